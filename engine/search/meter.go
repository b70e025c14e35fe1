package search

import (
	"time"

	"github.com/samuel/samuel/engine/game"
)

// DefaultNodes limits a search that is given no budget of nodes. One that is given no time either has ten seconds.
// A search that is given nodes and no time never looks at the clock, so it repeats on any machine.
const DefaultNodes = 3_000_000

const defaultTime = 10 * time.Second

// A meter counts a search's nodes, and says when it must stop.
type meter struct {
	nodes, limit int
	deadline     time.Time
	spent        bool
	// dice is set in a game that has them.
	dice bool
	// err is the evaluation's first error, which also stops the search.
	err error
}

func newMeter(nodes int, limit time.Duration) meter {
	if nodes <= 0 {
		nodes = DefaultNodes
	} else if limit <= 0 {
		return meter{limit: nodes}
	}
	if limit <= 0 {
		limit = defaultTime
	}
	return meter{limit: nodes, deadline: time.Now().Add(limit)}
}

// visit counts a node, and reports whether the search may go on.
func (m *meter) visit() bool {
	if !m.spent {
		m.nodes++
		m.spent = m.nodes > m.limit || m.nodes%64 == 0 && !m.deadline.IsZero() && time.Now().After(m.deadline)
	}
	return !m.spent
}

// win is what it is worth, beside guesses, to win so many moves ahead.
func (m *meter) win(ply int) float64 {
	if m.dice {
		return WinWithDice
	}
	return Sure - float64(ply)
}

func (m *meter) guess(evaluate Evaluation, s game.State) float64 {
	value, err := evaluate(s)
	if err != nil {
		m.err, m.spent = err, true
	}
	if m.dice {
		return belowWin(value)
	}
	return min(max(value, -Sure/2), Sure/2)
}
