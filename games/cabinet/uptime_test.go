package cabinet

import (
	"reflect"
	"testing"

	"picab/games"
	"picab/games/lanes"
)

// counters returns each signed number in a struct, by name.
func counters(name string, v reflect.Value, found map[string]int64, seen map[uintptr]bool) map[string]int64 {
	switch v.Kind() {
	case reflect.Int, reflect.Int32:
		found[name] = v.Int()
	case reflect.Interface:
		counters(name, v.Elem(), found, seen)
	case reflect.Pointer:
		if !v.IsNil() && !seen[v.Pointer()] {
			seen[v.Pointer()] = true
			counters(name, v.Elem(), found, seen)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			counters(name+"."+field.Name, value, found, seen)
		}
	}
	return found
}

// A year is 1.9 billion ticks, which only just fits a 32-bit Pi's int. So
// nothing may count the ticks of an idle cabinet without wrapping or stopping.
func TestNoCounterGrowsWithUptime(t *testing.T) {
	const watched = 30 * 60 * games.Second
	r := newRig(t, memory{}, lanes.Info)
	r.wait(dozeAfter)
	r.clock, r.age = clockPeriod-watched/2, clockPeriod-watched/2
	read := func() map[string]int64 {
		return counters("cabinet", reflect.ValueOf(r.Cabinet), map[string]int64{}, map[uintptr]bool{})
	}
	before := read()
	for range watched / 1000 {
		r.wait(1000)
		r.picture()
	}
	// These wrap or stop after a day too, but cannot be wound forward from here.
	daily := map[string]bool{"cabinet.menu.clock": true, "cabinet.menu.age": true}
	for name, now := range read() {
		if grown := now - before[name]; grown >= watched/2 && !daily[name] {
			t.Errorf("%s grew by %d in %d ticks", name, grown, watched)
		}
	}
	if _, ok := before["cabinet.clock"]; !ok {
		t.Error("the search for counters missed the clock")
	}
}
