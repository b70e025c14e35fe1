package team

import (
	"fmt"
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
