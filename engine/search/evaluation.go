package search

import (
	"time"

	"github.com/samuel/samuel/engine/game"
)

// An Evaluation guesses how good an unfinished position is for the side to move.
type Evaluation func(game.State) (float64, error)

// Sure is the value of a won game beside guesses, which are held to half of it.
const Sure = 1e9

// Judge is the game's own evaluation, or 0 in a game that has none.
func Judge(s game.State) (float64, error) {
	if judged, ok := s.(game.Judged); ok {
		return judged.Judge(), nil
	}
	return 0, nil
}

// The limits of a search that is given none.
const (
	DefaultNodes = 3_000_000
	DefaultTime  = 10 * time.Second
)

// A meter counts a search's nodes, and says when it must stop.
type meter struct {
	nodes, limit int
	deadline     time.Time
	spent        bool
	// err is the evaluation's first error, which also stops the search.
	err error
}

func newMeter(nodes int, limit time.Duration) meter {
	if nodes <= 0 {
		nodes = DefaultNodes
	}
	if limit <= 0 {
		limit = DefaultTime
	}
	return meter{limit: nodes, deadline: time.Now().Add(limit)}
}

// visit counts a node, and reports whether the search may go on.
func (m *meter) visit() bool {
	if !m.spent {
		m.nodes++
		m.spent = m.nodes > m.limit || m.nodes%64 == 0 && time.Now().After(m.deadline)
	}
	return !m.spent
}

func (m *meter) guess(evaluate Evaluation, s game.State) float64 {
	value, err := evaluate(s)
	if err != nil {
		m.err, m.spent = err, true
	}
	return min(max(value, -Sure/2), Sure/2)
}
