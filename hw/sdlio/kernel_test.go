package sdlio

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestSoundCards(t *testing.T) {
	root := fstest.MapFS{"proc/asound/cards": {Data: []byte(` 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
10 [sndrpihifiberry]: RPi-simple - snd_rpi_hifiberry_dac
                      snd_rpi_hifiberry_dac
`)}}
	if got, want := SoundCards(root), []string{"Headphones", "vc4hdmi0", "sndrpihifiberry"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if got := SoundCards(fstest.MapFS{"proc/asound/cards": {Data: []byte("--- no soundcards ---\n")}}); got != nil {
		t.Errorf("got %v from no cards", got)
	}
}

func TestRankCards(t *testing.T) {
	pi4 := []string{"Headphones", "vc4hdmi0", "vc4hdmi1"}
	for _, c := range []struct {
		name, connector, named string
		cards, want            []string
	}{
		{"first port", "HDMI-A-1", "", pi4, []string{"vc4hdmi0", "Headphones", "vc4hdmi1"}},
		{"second port", "HDMI-A-2", "", pi4, []string{"vc4hdmi1", "Headphones", "vc4hdmi0"}},
		{"one port", "HDMI-A-1", "", []string{"Headphones", "vc4hdmi"}, []string{"vc4hdmi", "Headphones"}},
		{"a panel and a USB speaker", "DSI-1", "", []string{"Headphones", "vc4hdmi0", "Device"}, []string{"Device", "Headphones", "vc4hdmi0"}},
		{"not a Pi", "eDP-1", "", []string{"PCH", "NVidia"}, []string{"PCH", "NVidia"}},
		{"named", "HDMI-A-1", "Headphones", pi4, []string{"Headphones"}},
	} {
		if got := rankCards(c.cards, c.connector, c.named); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

// lockedFS refuses to open one file.
type lockedFS struct {
	fs.FS
	locked string
}

func (l lockedFS) Open(name string) (fs.File, error) {
	if name == l.locked {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
	}
	return l.FS.Open(name)
}

func TestInputDevices(t *testing.T) {
	root := fstest.MapFS{"proc/bus/input/devices": {Data: []byte(`I: Bus=0019 Vendor=0001 Product=0001 Version=0100
N: Name="pwr_button"
H: Handlers=kbd event0
B: KEY=10000000000000 0

I: Bus=0003 Vendor=046d Product=c31c Version=0110
N: Name="USB Keyboard"
H: Handlers=sysrq kbd leds event1
B: KEY=1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe

I: Bus=0003 Vendor=0079 Product=0006 Version=0110
N: Name="DragonRise Inc.   Generic   USB  Joystick  "
H: Handlers=event12 js0
B: KEY=fff00000000 0 0 0 0

I: Bus=0018 Vendor=0000 Product=0000 Version=0000
N: Name="Touch screen"
H: Handlers=mouse0 event4
B: KEY=400 0 0 0 0 0

`)}}
	want := []InputDevice{
		{Name: "USB Keyboard", ID: "046d:c31c", Keyboard: true},
		{Name: "DragonRise Inc. Generic USB Joystick", ID: "0079:0006", Joystick: true, Denied: true},
	}
	if diff := cmp.Diff(want, InputDevices(lockedFS{root, "dev/input/event12"})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
