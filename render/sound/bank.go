package sound

// A Bank holds the effects and tunes of one .snd file.
type Bank struct{}

// An Effect is a short sound.
type Effect struct{ name string }

// A Tune is a piece of music that repeats.
type Tune struct{ name string }

// MustBank reads the text of a .snd file.
func MustBank(string) *Bank { return &Bank{} }

// Effect returns the named effect.
func (*Bank) Effect(name string) *Effect { return &Effect{name} }

// Tune returns the named tune.
func (*Bank) Tune(name string) *Tune { return &Tune{name} }
