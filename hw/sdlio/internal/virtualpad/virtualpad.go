//go:build cgo

// Package virtualpad gives tests SDL's virtual joysticks, which the Go binding
// lacks and a test file may not call C for.
package virtualpad

// #cgo pkg-config: sdl2
// #include <SDL.h>
import "C"

// Pad is a virtual device with six axes, fifteen buttons and a hat.
type Pad struct{ joystick *C.SDL_Joystick }

// Attach plugs in a gamepad that SDL maps, or a joystick that it does not. It
// returns nil on failure.
func Attach(mapped bool) *Pad {
	const axes, buttons, hats = 6, 15, 1
	kind := C.SDL_JoystickType(C.SDL_JOYSTICK_TYPE_ARCADE_STICK)
	if mapped {
		kind = C.SDL_JOYSTICK_TYPE_GAMECONTROLLER
	}
	joystick := C.SDL_JoystickOpen(C.SDL_JoystickAttachVirtual(kind, axes, buttons, hats))
	if joystick == nil {
		return nil
	}
	return &Pad{joystick: joystick}
}

// Unit is SDL's instance ID for it.
func (p *Pad) Unit() int32 { return int32(C.SDL_JoystickInstanceID(p.joystick)) }

// Button sets a button to 1 or 0.
func (p *Pad) Button(index, value int) {
	C.SDL_JoystickSetVirtualButton(p.joystick, C.int(index), C.Uint8(value))
}

// Axis moves an axis.
func (p *Pad) Axis(index, value int) {
	C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(index), C.Sint16(value))
}

// Hat sets the hat's direction bits.
func (p *Pad) Hat(value int) { C.SDL_JoystickSetVirtualHat(p.joystick, 0, C.Uint8(value)) }

// Detach unplugs it.
func (p *Pad) Detach() {
	unit := C.SDL_JoystickInstanceID(p.joystick)
	C.SDL_JoystickClose(p.joystick)
	for index := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(index) == unit {
			C.SDL_JoystickDetachVirtual(index)
			return
		}
	}
}
