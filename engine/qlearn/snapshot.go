package qlearn

import (
	"errors"
	"math"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A Snapshot is all that an agent has learned, as plain data. It is the body of
// an agent file, so its JSON form must stay readable by every later version.
type Snapshot struct {
	Settings Settings `json:"settings"`
	Episodes int      `json:"episodes"`
	Epsilon  float64  `json:"epsilon"`
	Curve    []Point  `json:"curve,omitempty"`
	// Playing holds the moves of the half-played game.
	Playing []savedStep   `json:"playing,omitempty"`
	Latest  []savedUpdate `json:"latest,omitempty"`
	Rows    []savedRow    `json:"rows"`
	// Next is the move that SARSA has chosen, and Earned the points towards the next exam.
	Next     game.Move `json:"next,omitempty"`
	Explores bool      `json:"explores,omitempty"`
	Earned   float64   `json:"earned,omitempty"`
}

// A savedRow holds only the moves that have been tried from its position.
type savedRow struct {
	Board  string      `json:"board"`
	Moves  []game.Move `json:"moves"`
	Values []float64   `json:"values"`
	Tries  []int       `json:"tries"`
}

type savedStep struct {
	Move   game.Move `json:"move"`
	After  string    `json:"after"`
	Reward float64   `json:"reward"`
}

type savedUpdate struct {
	Before string `json:"before"`
	savedStep
	Future float64 `json:"future"`
	Old    float64 `json:"old"`
	New    float64 `json:"new"`
	Swept  int     `json:"swept,omitempty"`
}

// Snapshot copies out the agent. A custom reward, being a function, is not part of it.
func (a *Agent) Snapshot() Snapshot {
	s := Snapshot{Settings: a.settings, Episodes: a.episodes, Epsilon: a.epsilon, Curve: slices.Clone(a.curve)}
	if s.Earned = a.earned; a.next.cell != nil {
		s.Next, s.Explores = a.next.move, a.next.explored
	}
	for _, t := range a.path {
		s.Playing = append(s.Playing, savedStep{t.move, t.to.state.String(), t.reward})
	}
	for _, u := range a.latest {
		step := savedStep{u.Move, u.After.String(), u.Reward}
		s.Latest = append(s.Latest, savedUpdate{u.Before.String(), step, u.Future, u.Old, u.New, u.Swept})
	}
	s.Rows = make([]savedRow, len(a.table.order))
	for i, r := range a.table.order {
		n := len(r.cells)
		saved := savedRow{r.state.String(), make([]game.Move, 0, n), make([]float64, 0, n), make([]int, 0, n)}
		for _, c := range r.cells {
			if c.tries > 0 {
				saved.Moves = append(saved.Moves, c.move)
				saved.Values = append(saved.Values, c.value)
				saved.Tries = append(saved.Tries, c.tries)
			}
		}
		s.Rows[i] = saved
	}
	return s
}

var errSnapshot = errors.New("the snapshot contradicts itself or the rules")

// Restore returns the agent of g that s was taken from.
func Restore(g game.Game, s Snapshot) (*Agent, error) {
	a, err := New(g, s.Settings)
	if err != nil {
		return nil, err
	}
	if s.Episodes < 0 || s.Epsilon < 0 || s.Epsilon > 1 || len(s.Curve) > maxPoints {
		return nil, errSnapshot
	}
	a.episodes, a.epsilon, a.curve = s.Episodes, s.Epsilon, slices.Clone(s.Curve)
	for _, saved := range s.Rows {
		if err := a.restoreRow(saved); err != nil {
			return nil, err
		}
	}
	for _, saved := range s.Playing {
		after, err := g.Parse(saved.After)
		c := a.at.cell(saved.Move)
		if err != nil || c == nil || game.Over(after) {
			return nil, errSnapshot
		}
		a.at = a.table.row(after)
		a.path = append(a.path, turn{cell: c, to: a.at, reward: saved.Reward})
	}
	a.next, a.earned = plan{a.at.cell(s.Next), s.Explores}, s.Earned
	for _, u := range s.Latest {
		before, err1 := g.Parse(u.Before)
		after, err2 := g.Parse(u.After)
		if err1 != nil || err2 != nil || game.Check(before, u.Move) != nil {
			return nil, errSnapshot
		}
		step := game.Step{Before: before, Move: u.Move, After: after, Reward: u.Reward}
		a.latest = append(a.latest, Update{step, u.Future, u.Old, u.New, u.Swept})
	}
	return a, nil
}

func (a *Agent) restoreRow(saved savedRow) error {
	state, err := a.game.Parse(saved.Board)
	if err != nil || len(saved.Values) != len(saved.Moves) || len(saved.Tries) != len(saved.Moves) {
		return errSnapshot
	}
	r := a.table.row(state)
	for i, m := range saved.Moves {
		c := r.cell(m)
		if c == nil || saved.Tries[i] < 1 || math.Abs(saved.Values[i]) > MaxReward*MaxReward {
			return errSnapshot
		}
		c.set(saved.Values[i])
		a.count(c, saved.Tries[i])
	}
	return nil
}

// ErrOtherTable is returned for settings under which an agent's values would mean something else.
var ErrOtherTable = errors.New("the table was learned with other ingredients")

// Retune returns a copy of the agent that goes on under other settings, with the built-in reward.
func (a *Agent) Retune(s Settings) (*Agent, error) {
	if a.episodes > 0 && (s.Negamax != a.settings.Negamax || s.Symmetry != a.settings.Symmetry) {
		return nil, ErrOtherTable
	}
	snapshot := a.Snapshot()
	snapshot.Settings, snapshot.Epsilon = s, s.EpsilonAfter(a.episodes)
	if err := s.check(a.game); err != nil {
		return nil, err
	}
	return Restore(a.game, snapshot)
}
