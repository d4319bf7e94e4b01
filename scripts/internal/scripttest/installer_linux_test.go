package scripttest

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// call runs shell code in dir, with the functions of one of the installer's libraries.
func call(t *testing.T, dir, library, code string) outcome {
	t.Helper()
	cmd := exec.Command("bash", "-euo", "pipefail", "-c", `. "$0"; `+code, script(t, "pi/"+library))
	cmd.Dir = dir
	return run(t, cmd)
}

// fakeSystemd answers each poll with the next line of ./polls: RUN STATE STATUS.
const fakeSystemd = `
exec 3<polls
systemctl() { read -r run state status <&3; printf 'InvocationID=%s\nActiveState=%s\nStatusText=%s\n' "$run" "$state" "$status"; }
sleep() { :; }
display_is_connected() { [ -e display ]; }
`

func TestATrialIsPassedOnlyByAVersionThatStaysUp(t *testing.T) {
	const (
		drawing = "a active drawing: picab 2.0, frame %d, 60 fps"
		waiting = "a active waiting for a display: picab 2.0"
		frozen  = "a active drawing: picab 2.0, frame 77, 60 fps"
	)
	// A service shows its first line for some polls, and its last one ever after.
	for name, c := range map[string]struct {
		first    string
		polls    int
		last     string
		noScreen bool
		status   int
		phrase   string
	}{
		"drawing":                  {last: drawing, phrase: "is drawing"},
		"a slow start":             {first: "a active starting: picab 2.0", polls: 60, last: drawing, phrase: "is drawing"},
		"no display":               {last: waiting, noScreen: true, phrase: "waiting for a display"},
		"a display left black":     {last: waiting, status: 1, phrase: "drew no moving picture"},
		"never past starting":      {last: "a active starting: picab 2.0", status: 1, phrase: "starting: picab 2.0"},
		"another version":          {last: "a active drawing: picab 2.0.1, frame %d", status: 1},
		"frozen after some frames": {first: drawing, polls: 8, last: frozen, status: 1},
		"a crash after some":       {first: drawing, polls: 8, last: "a activating", status: 1, phrase: "stopped"},
		"a restart between polls":  {first: drawing, polls: 8, last: "b" + drawing[1:], status: 1, phrase: "stopped"},
		"hung with no display":     {first: waiting, polls: 21, last: "a deactivating", noScreen: true, status: 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			var polls strings.Builder
			for poll := range 200 {
				line := c.last
				if poll < c.polls {
					line = c.first
				}
				fmt.Fprintln(&polls, strings.ReplaceAll(line, "%d", fmt.Sprint(poll/2)))
			}
			write(t, filepath.Join(dir, "polls"), polls.String())
			if !c.noScreen {
				write(t, filepath.Join(dir, "display"), "")
			}
			call(t, dir, "health.sh", fakeSystemd+"watch_service 2.0").expect(t, c.status, c.phrase)
		})
	}
}

func TestQuietBootIsUndoneExactly(t *testing.T) {
	const (
		stock     = "console=tty1 root=PARTUUID=1234-02 rootwait"
		allWords  = " quiet loglevel=3 logo.nologo vt.global_cursor_default=0 systemd.show_status=false\n"
		config    = "[pi4]\narm_boost=1\n"
		noSplash  = config + "# picab quiet boot\n[all]\ndisable_splash=1\n"
		ownSplash = config + "disable_splash=0\n"
		noEdit    = ":"
	)
	type files struct{ cmdline, config string }
	for name, c := range map[string]struct {
		before, quiet files
		edit          string
		after         files
	}{
		"stock":             {files{stock + "\n", config}, files{stock + allWords, noSplash}, noEdit, files{stock + "\n", config}},
		"no final newlines": {files{stock, config[:len(config)-1]}, files{stock + allWords, noSplash}, noEdit, files{stock + "\n", config}},
		"saved on Windows":  {files{stock + "\r\n", config}, files{stock + allWords, noSplash}, noEdit, files{stock + "\n", config}},
		"the owner's own choices": {
			files{"quiet loglevel=7 quietly\n", ownSplash},
			files{"quiet loglevel=7 quietly logo.nologo vt.global_cursor_default=0 systemd.show_status=false\n", ownSplash},
			noEdit,
			files{"quiet loglevel=7 quietly\n", ownSplash},
		},
		"edited since": {
			files{stock + "\n", config},
			files{stock + allWords, noSplash},
			`sed -i 's/$/ video=HDMI-A-1:1280x720/' cmdline.txt; echo dtparam=spi=on >>config.txt`,
			files{stock + " video=HDMI-A-1:1280x720\n", config + "[all]\ndtparam=spi=on\n"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			cmdlinePath, configPath := filepath.Join(dir, "cmdline.txt"), filepath.Join(dir, "config.txt")
			write(t, cmdlinePath, c.before.cmdline)
			write(t, configPath, c.before.config)
			twice := func(function string, want files) {
				for range 2 {
					call(t, dir, "quiet-boot.sh", function+" . record").expect(t, 0)
					if got := (files{read(t, cmdlinePath), read(t, configPath)}); got != want {
						t.Fatalf("after %s:\n got %q\nwant %q", function, got, want)
					}
				}
			}
			twice("quiet_boot_on", c.quiet)
			call(t, dir, "quiet-boot.sh", c.edit).expect(t, 0)
			twice("quiet_boot_off", c.after)
		})
	}
}
