package qlearn

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A savedAgent is all that an agent has learned, as plain data. It is the body of
// an agent file, so its JSON form must stay readable by every later version.
type savedAgent struct {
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

// Snapshot returns the agent as JSON, from which [Restore] makes one that goes on exactly as
// this one would. A custom reward, being a function, is not part of it. Package agentfile
// adds what a file needs besides: the game, a version and a checksum.
func (a *Agent) Snapshot() ([]byte, error) { return json.Marshal(a.save()) }

func (a *Agent) save() savedAgent {
	s := savedAgent{Settings: a.settings, Episodes: a.episodes, Epsilon: a.epsilon, Curve: slices.Clone(a.curve)}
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

// Restore returns the agent of g that a snapshot was taken from. It fails if the snapshot does not fit g.
func Restore(g game.Game, snapshot []byte) (*Agent, error) {
	var s savedAgent
	if err := json.Unmarshal(snapshot, &s); err != nil {
		return nil, err
	}
	return restore(g, s)
}

func restore(g game.Game, s savedAgent) (*Agent, error) {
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
