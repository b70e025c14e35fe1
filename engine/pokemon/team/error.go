package team

import (
	"fmt"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// An Error says why a text is not a team.
type Error struct {
	// Line counts from 1, and is 0 where the whole text is at fault.
	Line int
	Flaw Flaw
	// Text is the part at fault, and Near a known name that is much like it, if there is one.
	Text, Near string
	// Pokemon is the species of the set at fault, if that has been read.
	Pokemon string
}

func (e *Error) Error() string { return fmt.Sprintf("team: line %d: %s %q", e.Line, e.Flaw, e.Text) }

// A Flaw is a kind of mistake in a team's text.
type Flaw string

// The flaws.
const (
	UnknownSpecies Flaw = "unknown-species"
	UnknownMove    Flaw = "unknown-move"
	UnknownItem    Flaw = "unknown-item"
	UnknownAbility Flaw = "unknown-ability"
	UnknownNature  Flaw = "unknown-nature"
	UnknownType    Flaw = "unknown-type"
	UnknownLabel   Flaw = "unknown-label" // before a colon
	UnknownLine    Flaw = "unknown-line"
	BadLevel       Flaw = "bad-level"
	BadEVs         Flaw = "bad-evs"
	BadIVs         Flaw = "bad-ivs"
	Repeated       Flaw = "repeated" // a move or a label, within one set
	NoSpecies      Flaw = "no-species"
	NoAbility      Flaw = "no-ability"
	NoMoves        Flaw = "no-moves"
	TooManyMoves   Flaw = "too-many-moves"
	TooManyPokemon Flaw = "too-many-pokemon"
	SeveralTeams   Flaw = "several-teams"
	Empty          Flaw = "empty"
)

func unknown(flaw Flaw, text string) *Error {
	return &Error{Flaw: flaw, Text: text, Near: nearest(text, namesFor(flaw))}
}

// namesFor lists what could have been meant.
func namesFor(flaw Flaw) (names []string) {
	switch flaw {
	case UnknownSpecies:
		for _, s := range dex.AllSpecies() {
			names = append(names, s.Name)
		}
	case UnknownNature:
		for _, n := range dex.AllNatures() {
			names = append(names, n.Name)
		}
	case UnknownMove:
		return namesBelow[dex.MoveID](dex.MaxMoves)
	case UnknownItem:
		return namesBelow[dex.ItemID](dex.MaxItems)
	case UnknownAbility:
		return namesBelow[dex.AbilityID](dex.MaxAbilities)
	case UnknownType:
		return namesBelow(dex.TypeCount)
	case UnknownLabel:
		return []string{"Ability", "Tera Type", "Level", "EVs", "IVs", "Shiny"}
	}
	return names
}

func namesBelow[ID interface {
	~uint8 | ~uint16
	fmt.Stringer
}](end ID) (names []string) {
	for id := ID(1); id < end && id.String() != ""; id++ {
		names = append(names, id.String())
	}
	return names
}

// nearest returns the name that typed abbreviates or differs least from, or "" if none is close.
func nearest(typed string, names []string) (best string) {
	const shortest, longest = 3, 40
	typed = dex.ID(typed)
	if len(typed) < shortest || len(typed) > longest {
		return ""
	}
	least := len(typed)/3 + 1
	for _, name := range names {
		edits := editDistance(typed, dex.ID(name))
		if len(typed) > shortest && strings.HasPrefix(dex.ID(name), typed) { // "Landorus-T"
			edits = 0
		}
		if edits < least {
			best, least = name, edits
		}
	}
	return best
}

// editDistance counts the letters to add, drop, change or swap with a neighbour to turn a into b.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-2][j-2])
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
