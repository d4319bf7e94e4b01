package main

import (
	"fmt"
	"runtime/debug"
)

// version is set by the packaging script, with -ldflags "-X main.version=...".
var version string

func init() {
	if version != "" {
		return
	}
	version = "dev"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		version = build.Main.Version
	}
}

type versionCmd struct{}

func (*versionCmd) Run(g *globals) error {
	_, err := fmt.Fprintln(g.stdout, "picab", version)
	return err
}
