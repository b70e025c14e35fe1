package lab

import (
	"math"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/files/tablefile"
	"github.com/samuel/samuel/kernelext/internal/host"
)

// A Table is a Q-table that your own code fills: it has a value for each move on each board. [NewTable] makes one.
type Table struct {
	_         [0]func()
	id        agents.ID
	symmetric bool
	// scratch is set for an exercise's own table, which no other cell sees.
	scratch *openTable
}

// NewTable makes a table in which every value starts at 0. What you put in it is kept under its name, with
// the notebook, until [Setup] or Reset sets it aside. It serves the game of the first board that you set.
func NewTable(name string) Table { return Table{id: idOf(host.OwnTable, name)} }

// Symmetric gives the table one value for all the moves that reach the same board, turned or mirrored.
// It then has far less to learn. Write it where you declare the table: lab.NewTable("Eva").Symmetric().
func (t Table) Symmetric() Table {
	if t.symmetric = true; t.scratch != nil {
		t.scratch = &openTable{Table: &tablefile.Table{Symmetric: true}}
	}
	return t
}

// Get returns the value of a legal move on a board. It is 0 until you set it.
func (t Table) Get(b Board, move int) float64 {
	o := t.openFor(b)
	value, _ := o.Get(o.placeOf(b, move))
	return value
}

// Set changes the value of a legal move on a board.
func (t Table) Set(b Board, move int, value float64) {
	o := t.openFor(b)
	t.set(o, b, o.placeOf(b, move), value)
}

// GetBoard returns the value of a board itself, which is apart from those of its moves. It is 0 until you set it.
func (t Table) GetBoard(b Board) float64 {
	o := t.openFor(b)
	value, _ := o.Get(o.placeOfBoard(b))
	return value
}

// SetBoard changes the value of a board itself.
func (t Table) SetBoard(b Board, value float64) {
	o := t.openFor(b)
	t.set(o, b, o.placeOfBoard(b), value)
}

func (t Table) set(o *openTable, b Board, at tablefile.Place, value float64) {
	mustBeNumber(value, "table.not-number", t.id.Name, b.String())
	if o.Set(at, value) != nil {
		refuse("table.full", t.id.Name, o.Len())
	}
	if o.Game == "" {
		o.Game = b.position().Game().Name()
	}
	session().tableWrites++
	o.changed(at, value)
}

// openFor refuses a board of another game than the table's.
func (t Table) openFor(b Board) *openTable {
	o, g := t.open(), b.position().Game()
	if o.Game != "" && o.checked != g {
		if g.Name() != o.Game {
			refuse("table.other-game", t.id.Name)
		}
		o.checked = g
	}
	o.tick()
	return o
}

// These stand for a move in a table's places, beside the real ones, which count from 1.
const (
	boardItself = 0
	anyMoveTo   = -1
)

func (o *openTable) placeOf(b Board, move int) tablefile.Place {
	s := b.position()
	switch {
	case b.Over():
		refuse("table.over", s.String())
	case !b.legal(move):
		refuse("table.illegal", move, s.String())
	case !o.Symmetric:
		return tablefile.Place{Board: s.String(), Move: move}
	}
	branches := game.Branches(s, game.Move(move))
	if len(branches) > 1 || s.Game().Players() != 2 {
		refuse("lab.not-here", "Symmetric")
	}
	return tablefile.Place{Board: game.Canonical(branches[0].To).String(), Move: anyMoveTo}
}

func (o *openTable) placeOfBoard(b Board) tablefile.Place {
	s := b.position()
	if o.Symmetric {
		s = game.Canonical(s)
	}
	return tablefile.Place{Board: s.String(), Move: boardItself}
}

// entries returns the values of a position's moves. Those that were never set have no tries.
func (t Table) entries(s game.State) (entries []qlearn.Entry) {
	o := t.openFor(boardOf(s))
	for _, m := range s.Moves() {
		value, known := o.Get(o.placeOf(boardOf(s), int(m)))
		if entries = append(entries, qlearn.Entry{Move: m, Value: value}); known {
			entries[len(entries)-1].Tries = 1
		}
	}
	return entries
}

// Move is the table as a player: it takes the move with the highest value, or any of those that tie.
func (t Table) Move(b Board) int {
	t.openFor(b)
	best := game.Policy(func(s game.State) []game.Move { return qlearn.Best(t.entries(s)) })
	return contender{Player: best, badge: badge{name: t.id.Name}}.move(b)
}

// Heatmap shows the value of every move on a board, with ? for those that you have never set.
func (t Table) Heatmap(b Board) {
	mustBeNotebook("Heatmap")
	show(painter().HeatmapOf(t.id.Name, t.entries, b.position()))
}

// Size counts the values that you have set.
func (t Table) Size() int { return t.open().Len() }

// Updates counts how many times you have set a value, new or not.
func (t Table) Updates() int { return t.open().Updates }

// Status shows the table's size and its updates.
func (t Table) Status() {
	mustBeNotebook("Status")
	show(sentence("table.status", t.id.Name, t.Size(), t.Updates()))
}

// Reset empties the table. [Restore] brings back what it had.
func (t Table) Reset() { t.replace(&tablefile.Table{Symmetric: t.symmetric}) }

// String returns the table's name.
func (t Table) String() string { return t.id.Name }

// Chance is true with the given chance, from 0 for never to 1 for always. An audit follows both answers.
func Chance(chance float64) bool {
	if !(chance >= 0 && chance <= 1) {
		refuse("table.chance", withoutNoise(chance))
	}
	// It draws a number one binary digit at a time, until that is seen to be below the chance or
	// above it. One roll of a die with millions of faces would be too many for an audit to follow.
	const digits = 16
	for range digits {
		if chance == 0 || chance == 1 {
			break
		}
		digit, rest := math.Modf(2 * chance)
		if drawn := float64(dice().IntN(2)); drawn != digit {
			return drawn < digit
		}
		chance = rest
	}
	return chance >= 0.5
}
