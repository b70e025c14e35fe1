package qlearn

import "github.com/samuel/samuel/engine/game"

// A table is the Q-table: a row for each position met, a cell for each move.
//
// Training never asks the rules the same question twice. A cell remembers the
// row that its move leads to and a row remembers its best value, so a game
// between known positions is a walk along pointers.
type table struct {
	rows  map[game.State]*row
	order []*row // the rows that have been updated, oldest first
	// shared holds, under Symmetry, the cells that lead to each canonical position. Each side has its own:
	// with extra turns both may move to one position, which is as good for one as it is bad for the other.
	shared *[2]map[game.State]*twins
}

type row struct {
	state game.State
	cells []cell
	best  float64 // the highest value among cells; 0 when the game is over
	// ties counts the cells that have that value, and top is the first of them.
	ties, top uint16
	turn      game.Side
	outcome   game.Outcome
	known     bool // some cell has been updated from this very position
	// arrivals are the tried moves that lead here. They are kept only for Sweep.
	arrivals []*cell
}

type cell struct {
	row   *row
	move  game.Move
	value float64
	tries int
	next  *row // nil until the move is played, and always if chance has a say in it
	twins *twins
}

// twins are cells that hold one value between them.
type twins struct {
	cells []*cell
	tries int
}

// row returns the row of s, and adds it if it is new.
func (t *table) row(s game.State) *row {
	if r := t.rows[s]; r != nil {
		return r
	}
	moves := s.Moves()
	r := &row{state: s, cells: make([]cell, len(moves)), turn: s.Turn(), outcome: s.Outcome()}
	for i, m := range moves {
		r.cells[i] = cell{row: r, move: m}
		if t.shared != nil {
			t.share(&r.cells[i])
		}
	}
	r.refresh()
	t.rows[s] = r
	return r
}

func (t *table) share(c *cell) {
	key := leadsTo(c.row.state, c.move)
	if key == nil {
		return
	}
	if c.twins = t.shared[c.row.turn][key]; c.twins == nil {
		c.twins = &twins{}
		t.shared[c.row.turn][key] = c.twins
	} else {
		c.value = c.twins.cells[0].value
	}
	c.twins.cells = append(c.twins.cells, c)
}

// leadsTo is the canonical position after a move, or nil if that is up to the dice.
func leadsTo(s game.State, m game.Move) game.State {
	if game.Rolls(s, m) {
		return nil
	}
	return game.Canonical(s.Play(m))
}

func (r *row) refresh() {
	for i := range r.cells {
		if value := r.cells[i].value; i == 0 || value > r.best {
			r.best, r.top, r.ties = value, uint16(i), 1
		} else if value == r.best {
			r.ties++
		}
	}
}

// cell returns the cell of m, or nil if m is not legal.
func (r *row) cell(m game.Move) *cell {
	for i := range r.cells {
		if r.cells[i].move == m {
			return &r.cells[i]
		}
	}
	return nil
}

func (c *cell) set(value float64) {
	for _, twin := range c.group() {
		twin.value = value
		twin.row.refresh()
	}
}

// group returns the cells that share c's value, c among them.
func (c *cell) group() []*cell {
	if c.twins == nil {
		return []*cell{c}
	}
	return c.twins.cells
}

// visits counts the tries of c and of its twins.
func (c *cell) visits() int {
	if c.twins != nil {
		return c.twins.tries
	}
	return c.tries
}

// An Entry is what the table holds for one move.
type Entry struct {
	Move  game.Move
	Value float64
	// Tries counts the times the move was learned from. At 0, Value means nothing yet.
	Tries int
}

// entries reads the row of s without adding it.
func (t *table) entries(s game.State) []Entry {
	if r := t.rows[s]; r != nil {
		entries := make([]Entry, len(r.cells))
		for i := range r.cells {
			entries[i] = Entry{r.cells[i].move, r.cells[i].value, r.cells[i].visits()}
		}
		return entries
	}
	moves := s.Moves()
	entries := make([]Entry, len(moves))
	for i, m := range moves {
		entries[i].Move = m
		if t.shared == nil {
			continue
		}
		if tw := t.shared[s.Turn()][leadsTo(s, m)]; tw != nil {
			entries[i].Value, entries[i].Tries = tw.cells[0].value, tw.tries
		}
	}
	return entries
}

// Best lists the moves with the highest value.
func Best(entries []Entry) []game.Move {
	moves := make([]game.Move, 0, len(entries))
	var best float64
	for i, e := range entries {
		if i == 0 || e.Value > best {
			best, moves = e.Value, moves[:0]
		}
		if e.Value == best {
			moves = append(moves, e.Move)
		}
	}
	return moves
}
