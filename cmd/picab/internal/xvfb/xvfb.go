// Package xvfb gives a test its own X server, with a keyboard to press and a
// screen to look at.
package xvfb

import (
	"bufio"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// Server is a running Xvfb. It is stopped when its test ends.
type Server struct {
	t       testing.TB
	folder  string
	display string
	// Authority is the file that lets a client in.
	Authority string
}

// Start starts a server with a screen of the given size. Without Xvfb and
// xdotool it skips the test, or fails it if the CI variable is set.
func Start(t testing.TB, width, height int) *Server {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			if os.Getenv("CI") != "" {
				t.Fatalf("%s is missing, and CI may not skip this test", tool)
			}
			t.Skipf("%s is missing; scripts/test.sh installs it", tool)
		}
	}
	s := &Server{t: t, folder: t.TempDir()}
	s.Authority = filepath.Join(s.folder, "authority")
	s.must(os.WriteFile(s.Authority, authority(), 0o600))

	// Xvfb picks a free display and prints its number once it is ready.
	cmd := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
		"-fbdir", s.folder, "-auth", s.Authority, "-nolisten", "tcp", "-noreset", "-r")
	var complaints strings.Builder
	cmd.Stderr = &complaints
	ready, err := cmd.StdoutPipe()
	s.must(err)
	s.must(cmd.Start())
	stop := func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // It may have ended already.
		_ = cmd.Wait()
	}
	number, err := bufio.NewReader(ready).ReadString('\n')
	if err != nil {
		stop()
		t.Fatalf("Xvfb did not start: %s", &complaints)
	}
	t.Cleanup(stop)
	s.display = ":" + strings.TrimSpace(number)
	return s
}

// authority returns an Xauthority file with one new cookie for any display.
func authority() []byte {
	const anyAddress, cookieLength = 0xffff, 16
	file := binary.BigEndian.AppendUint16(nil, anyAddress)
	for _, field := range []string{"", "", "MIT-MAGIC-COOKIE-1", rand.Text()[:cookieLength]} {
		file = append(binary.BigEndian.AppendUint16(file, uint16(len(field))), field...)
	}
	return file
}

// Env returns the variables that put a program on this server, with SDL's own
// renderer, which is far cheaper than OpenGL without a GPU.
func (s *Server) Env() []string {
	return []string{
		"DISPLAY=" + s.display, "XAUTHORITY=" + s.Authority, "WAYLAND_DISPLAY=", "SDL_VIDEODRIVER=",
		"SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
	}
}

// Do runs xdotool, as in Do("key", "space") or Do("type", "hello").
func (s *Server) Do(args ...string) {
	s.t.Helper()
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), s.Env()...)
	if out, err := cmd.CombinedOutput(); err != nil {
		s.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
}

// Screenshot returns the whole screen, with the pointer if one is showing.
func (s *Server) Screenshot() *image.RGBA {
	s.t.Helper()
	// The fields of an XWD header, and the size of a colour map entry.
	const headerSize, width, height, bytesPerLine, colours, colourSize = 0, 4, 5, 12, 19, 12
	file, err := os.ReadFile(filepath.Join(s.folder, "Xvfb_screen0"))
	s.must(err)
	field := func(index int) int { return int(binary.BigEndian.Uint32(file[4*index:])) }
	pixels := file[field(headerSize)+field(colours)*colourSize:]
	shot := image.NewRGBA(image.Rect(0, 0, field(width), field(height)))
	for y := range shot.Rect.Dy() {
		row := shot.Pix[y*shot.Stride:][:shot.Stride]
		copy(row, pixels[y*field(bytesPerLine):])
		for i := 0; i < len(row); i += 4 {
			row[i], row[i+2], row[i+3] = row[i+2], row[i], 0xff
		}
	}
	return shot
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
