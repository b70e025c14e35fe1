// Package pgn reads and writes chess games in Portable Game Notation. It keeps a
// game's tags and its main line, and drops comments and variations. A null move
// ends the main line: commentators add one to show what was threatened.
package pgn

import (
	"strings"

	"github.com/samuel/samuel/engine/games/chess"
)

// A Game is one game of a file.
type Game struct {
	// Tags holds each tag's name and value, in order.
	Tags  [][2]string
	Start chess.Position
	Moves []chess.Move
	// Result is "1-0", "0-1", "1/2-1/2" or "*".
	Result string
	// Passed says that a null move ended the main line.
	Passed bool
}

// Tag returns the value of a tag, or "".
func (g *Game) Tag(name string) string {
	for _, tag := range g.Tags {
		if strings.EqualFold(tag[0], name) {
			return tag[1]
		}
	}
	return ""
}

// Last returns the position after the moves.
func (g *Game) Last() chess.Position {
	p := g.Start
	for _, m := range g.Moves {
		p = p.Play(m)
	}
	return p
}
