package main

import (
	"fmt"
	"runtime"

	"picab/cmd/picab/internal/bench"
)

type benchCmd struct{}

func (benchCmd) Help() string {
	return `Example:
  picab bench

It needs no display, stores nothing, and can run beside the service.`
}

func (benchCmd) Run(g *globals) error {
	fmt.Fprintf(g.stdout, "picab %s, %s/%s\n\n", version, runtime.GOOS, runtime.GOARCH)
	return bench.Print(g.stdout, bench.Run(catalogue))
}
