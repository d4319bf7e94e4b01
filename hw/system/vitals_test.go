package system

import (
	"net"
	"testing"
	"testing/fstest"
)

func TestVitalsFindTheVoltageAlarmByName(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text + "\n")} }
	pi := fstest.MapFS{
		"sys/class/thermal/thermal_zone0/temp":   file("54730"),
		"sys/class/hwmon/hwmon0/name":            file("ups"),
		"sys/class/hwmon/hwmon0/in0_lcrit_alarm": file("1"),
		"sys/class/hwmon/hwmon3/name":            file("rpi_volt"),
	}
	for alarm, want := range map[string]bool{"0": false, "1": true} {
		pi["sys/class/hwmon/hwmon3/in0_lcrit_alarm"] = file(alarm)
		if v := ReadVitals(pi); v.Celsius != 55 || !v.HasTemperature || v.UnderVoltage != want {
			t.Errorf("alarm %s: %+v", alarm, v)
		}
	}
	if v := ReadVitals(fstest.MapFS{}); v.HasTemperature || v.HasVoltage {
		t.Errorf("with no sensors: %+v", v)
	}
}

func TestTheAddressShownCanBeReached(t *testing.T) {
	var addresses []net.Addr
	for _, step := range []struct{ added, want string }{
		{"127.0.0.1/8", ""}, {"fe80::1/64", ""}, {"2001:db8::7/64", "2001:db8::7"}, {"192.0.2.7/24", "192.0.2.7"},
	} {
		ip, network, _ := net.ParseCIDR(step.added)
		addresses = append(addresses, &net.IPNet{IP: ip, Mask: network.Mask})
		if got, ok := bestAddress(addresses); ok != (step.want != "") || ok && got.String() != step.want {
			t.Errorf("with %v: got %v", addresses, got)
		}
	}
}
