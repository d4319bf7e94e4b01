package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestConfigCheckReadsEachSource(t *testing.T) {
	folder, emptyFolder := t.TempDir(), t.TempDir()
	path := filepath.Join(folder, "picab.toml")
	if err := os.WriteFile(path, []byte("[GPIO]\r\nup = \"pin 38\"\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, folder, file, stdin, prints, fault string }{
		{name: "the data folder", folder: folder, prints: "[gpio]\nup = 20\n"},
		{name: "no settings yet", folder: emptyFolder, prints: "[gpio]\nup = 17\n"},
		{name: "a file", folder: emptyFolder, file: path, prints: "[gpio]\nup = 20\n"},
		{name: "standard input", folder: folder, file: "-", stdin: "gpio.up = 21", prints: "[gpio]\nup = 21\n"},
		{name: "a missing file", folder: folder, file: path + ".old", fault: "picab.toml.old: there is no such file"},
		{name: "a fault", folder: folder, file: "-", stdin: "\ngpio.up = 99", fault: "standard input:2: there is no GPIO99"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Setenv("STATE_DIRECTORY", c.folder)
			var stdout, stderr strings.Builder
			command := configCheckCmd{File: c.file}
			err := command.Run(&globals{stdin: strings.NewReader(c.stdin), stdout: &stdout, stderr: &stderr})
			if c.fault == "" && (err != nil || !strings.Contains(stdout.String(), c.prints)) {
				t.Errorf("printed %q, error %v", &stdout, err)
			}
			if c.fault != "" && (err == nil || !strings.Contains(err.Error(), c.fault) || stdout.Len() > 0) {
				t.Errorf("printed %q, error %v", &stdout, err)
			}
		})
	}
}
