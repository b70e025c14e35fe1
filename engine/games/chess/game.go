// Package chess holds the rules of chess, on bitboards, its notations FEN, SAN and UCI,
// and a strong player.
//
// A [Position] is what a FEN says. A [Board] adds the past that the rule of repetition
// needs, and is the [game.State] that every algorithm takes. [Engine] is alpha-beta tuned
// for chess; it lives here because its speed comes from reading the bitboards themselves.
// Package pgn, below this one, reads and writes whole games.
package chess

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// Game is chess as a [game.Game]. White is First.
type Game struct{}

// Name returns "chess".
func (Game) Name() string { return "chess" }

// Players returns 2.
func (Game) Players() int { return 2 }

// Start returns the usual [Board].
func (Game) Start() game.State { return NewBoard(Start()) }

// Vast makes chess a [game.Vast]: a thousand random games fill a Q-table with a gigabyte of boards.
func (Game) Vast() {}

// Unprovable is true: there are too many positions.
func (Game) Unprovable() bool { return true }

// Openings returns [Openings].
func (Game) Openings() []game.Record { return Openings() }

// Parse reads a FEN, with or without the moves that [Board.String] adds.
func (Game) Parse(text string) (game.State, error) {
	fen, moves, _ := strings.Cut(text, trailWord)
	last, err := ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	b, ok := retrace(last, strings.Fields(moves))
	if !ok {
		return nil, &game.PositionError{Text: text, Flaw: WrongTrail}
	}
	return b, nil
}
