// Package dex is the data of Generation 9: species, moves, items, abilities, the type
// chart, and the sets that Pokémon Showdown deals in its own formats. The other Pokémon
// packages all speak in its terms.
//
// The files in data/ come from the pokemon-showdown package under the MIT licence kept
// beside them. To write them again, run "node export.cjs FOLDER" on that package's folder.
//
// Nothing is read until it is first needed. Names match as in Showdown, on their letters
// and digits alone, so "U-turn" and "uturn" are one move.
package dex

import "strings"

// ID reduces a name to its lower-case letters and digits.
func ID(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		case r >= 'A' && r <= 'Z':
			return r + 'a' - 'A'
		case r == 'é' || r == 'É': // Flabébé
			return 'e'
		}
		return -1
	}, name)
}

// A Stat indexes [Stats] and [Boosts].
type Stat uint8

// The stats. Accuracy and Evasion have stages only, and HP has none.
const (
	HP Stat = iota
	Atk
	Def
	SpA
	SpD
	Spe
	Accuracy
	Evasion
)

var statNames = [...]string{"hp", "atk", "def", "spa", "spd", "spe", "accuracy", "evasion"}

// String gives the name that Showdown's protocol uses.
func (s Stat) String() string { return statNames[s] }

// StatNamed finds a stat by the name that String gives.
func StatNamed(name string) (Stat, bool) { return named[Stat](statNames[:], name) }

// Stats holds a number for each stat from HP to Spe.
type Stats [6]int16

// Boosts holds stat stages, or changes to them.
type Boosts [8]int8

// A Status is a lasting ailment.
type Status uint8

// The statuses.
const (
	Healthy Status = iota
	Burn
	Paralysis
	Poison
	Toxic
	Sleep
	Freeze
)

var statusNames = [...]string{"", "brn", "par", "psn", "tox", "slp", "frz"}

// String gives the name that Showdown's protocol uses, which is empty for Healthy.
func (s Status) String() string { return statusNames[s] }

// StatusNamed finds a status by the name that String gives. Any other name is Healthy.
func StatusNamed(name string) Status {
	status, _ := named[Status](statusNames[:], name)
	return status
}

func named[N ~uint8](names []string, name string) (N, bool) {
	for i, known := range names {
		if strings.EqualFold(known, name) {
			return N(i), true
		}
	}
	return 0, false
}
