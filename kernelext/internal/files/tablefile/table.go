// Package tablefile is a student's own table of values, and the three ways in which it is written:
// whole, as a .table file; as a journal of changes; and packed into one line of a script.
// It knows a board only as text.
package tablefile

import (
	"errors"
	"maps"
	"slices"
)

// The limits keep a table, and its copy on the way to a file, within a worker's memory.
const (
	MaxValues = 250_000
	// MaxText is the bytes that all its boards may take.
	MaxText = 20 << 20
)

// ErrFull is returned for a value past [MaxValues] or [MaxText].
var ErrFull = errors.New("the table is full")

// A Table has numbers for moves on boards. The zero Table is empty.
type Table struct {
	// Game names the game of its boards. An empty table has none.
	Game string
	// Symmetric says that each board stands for all its images, and for every move that leads to one.
	Symmetric bool
	// Updates counts the values that have been set, new or not.
	Updates int

	rows         map[string][]cell
	values, text int
}

type cell struct {
	move  int
	value float64
}

// A Place is where a table keeps one value.
type Place struct {
	Board string
	Move  int
}

// Len counts the values.
func (t *Table) Len() int { return t.values }

// Get returns a value, or 0 and false if none has been set.
func (t *Table) Get(at Place) (value float64, known bool) {
	for _, c := range t.rows[at.Board] {
		if c.move == at.Move {
			return c.value, true
		}
	}
	return 0, false
}

// Set stores a finite value.
func (t *Table) Set(at Place, value float64) error {
	row, text := t.rows[at.Board], t.text
	if i := slices.IndexFunc(row, func(c cell) bool { return c.move == at.Move }); i >= 0 {
		row[i].value = value
		t.Updates++
		return nil
	}
	if row == nil {
		text += len(at.Board)
	}
	if t.values >= MaxValues || text > MaxText {
		return ErrFull
	}
	if t.rows == nil {
		t.rows = map[string][]cell{}
	}
	t.rows[at.Board] = append(row, cell{at.Move, value})
	t.values, t.text, t.Updates = t.values+1, text, t.Updates+1
	return nil
}

// Clone returns a copy that shares nothing with t.
func (t *Table) Clone() *Table {
	clone := *t
	clone.rows = maps.Clone(t.rows)
	for board, row := range clone.rows {
		clone.rows[board] = slices.Clone(row)
	}
	return &clone
}
