// Package names has the character names that belong to others, so that each
// can be changed in one place.
package names

// The names, as they stand in a sentence.
const (
	Rival   = "Kodu"
	Catcher = "Brutus"
	Pennant = "Michigan"
)
