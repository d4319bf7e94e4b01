// Package sdlio owns SDL's start-up and its event queue: keys, pads and the
// speaker. Only the speaker may be used off the main goroutine.
//
// What it reads from the kernel about input devices and sound cards needs no
// SDL, and is there without cgo too.
package sdlio
