package bot

import (
	"math"
	"time"

	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/internal/judge"
)

const (
	maxDepth = 6
	// maxPly leaves room for the pivots and replacements between turns.
	maxPly = 4 * maxDepth
	// inner is the most actions of a side past the root, where nobody Terastallizes.
	inner = 10
)

// A search finds what a position of one world is worth to side 0.
type search struct {
	sim    battle.Simulator
	dice   usualDice
	solver matrix.Solver
	judge  *judge.Judge
	custom func(*battle.State) float64
	plies  [maxPly + 1]ply

	nodes, nodeLimit int
	deadline         time.Time
	// spent says that the budget has run out, so the values since then mean nothing.
	spent bool
}

func (s *search) limit(o Options) {
	s.sim.Dice = &s.dice
	s.nodes, s.nodeLimit, s.deadline, s.spent = 0, o.Nodes, time.Time{}, false
	if o.MoveTime > 0 { // the margin is for the last solving
		s.deadline = time.Now().Add(o.MoveTime - min(o.MoveTime/10, 2*time.Millisecond))
	}
}

func (s *search) late() bool { return !s.deadline.IsZero() && time.Now().After(s.deadline) }

// play puts in the child of a ply the position that follows two actions.
func (s *search) play(from *battle.State, actions [2]battle.Action, at int) *battle.State {
	child := &s.plies[at].child
	*child = *from
	s.sim.Play(child, actions)
	if s.count(1); (s.custom != nil || s.nodes%128 == 0) && s.late() {
		s.spent = true
	}
	return child
}

func (s *search) count(nodes int) {
	if s.nodes += nodes; s.nodeLimit > 0 && s.nodes >= s.nodeLimit {
		s.spent = true
	}
}

func (s *search) evaluate(state *battle.State) float64 {
	if s.custom == nil {
		return s.judge.Evaluate(state)
	}
	value := s.custom(state)
	if math.IsNaN(value) {
		return 0
	}
	return bounded(value)
}

// value searches so many turns ahead. Pivots and replacements do not count as turns.
func (s *search) value(state *battle.State, depth, at int) float64 {
	switch {
	case state.Phase == battle.Over: // a near end counts for a little more than a far one
		return float64(1-2*state.Winner) * (1 - 0.002*float64(at))
	case s.spent && (s.custom != nil || depth > 0):
		return 0
	case depth == 0 && state.Phase != battle.Pivot, at == maxPly:
		return s.evaluate(state)
	}
	p := &s.plies[at]
	for side := range p.actions {
		p.actions[side] = listed(p.actions[side], state.Legal(side)&^battle.TeraMoves)
	}
	next := depth
	if state.Phase == battle.Moving {
		next--
	}
	value := s.glance(state, at)
	if next == 0 {
		return value
	}
	// Look further only at the actions that the glance favoured.
	width := 2
	if state.Phase == battle.Moving && depth == 2 {
		width = 3
	}
	p.keepBest(0, width)
	p.keepBest(1, 2)
	p.small = p.small[:0]
	for _, r := range p.chosen[0] {
		for _, c := range p.chosen[1] {
			p.small = append(p.small, s.after(state, r, c, next, at))
		}
	}
	return sooner(value, s.solver.Value(p.small, len(p.chosen[0]), len(p.chosen[1])))
}

const haste = 0.2

// sooner mixes a little of a shallow value into a deep one. Of two lines that end alike, the one that
// gains first then comes out ahead, and the bot does not put off for ever what it could do now.
func sooner(shallow, deep float64) float64 { return haste*shallow + (1-haste)*deep }

// listed puts a mask's actions in a list. A side that only waits gets one action, which is ignored.
func listed(list []battle.Action, legal battle.Mask) []battle.Action {
	list = list[:0]
	for legal = max(legal, 1); legal != 0; legal &= legal - 1 {
		list = append(list, legal.Nth(0))
	}
	return list
}

func (s *search) after(state *battle.State, r, c, depth, at int) float64 {
	p := &s.plies[at]
	s.dice.reset(false, -1)
	return s.value(s.play(state, [2]battle.Action{p.actions[0][r], p.actions[1][c]}, at), depth, at+1)
}

// glance solves a position's matrix one step deep, by double oracle: it solves a small part, adds each
// side's best answer to that solution, and stops when neither has a better one. Most cells are never filled.
func (s *search) glance(state *battle.State, at int) (value float64) {
	const mostRounds = 3
	p := &s.plies[at]
	p.open()
	cell := func(r, c int) float64 {
		if math.IsNaN(p.payoffs[r][c]) {
			p.payoffs[r][c] = s.after(state, r, c, 0, at)
		}
		return p.payoffs[r][c]
	}
	var mixes [2][mostRounds + 1]float64
	for round := 0; ; round++ {
		p.small = p.small[:0]
		for _, r := range p.chosen[0] {
			for _, c := range p.chosen[1] {
				p.small = append(p.small, cell(r, c))
			}
		}
		value = s.solver.Value(p.small, len(p.chosen[0]), len(p.chosen[1]))
		if round == mostRounds {
			return value
		}
		rowMix, colMix := s.solver.Mixes()
		copy(mixes[0][:], rowMix)
		copy(mixes[1][:], colMix)
		p.worth = [2][inner]float64{}
		for i, c := range p.chosen[1] {
			for r := 0; r < len(p.actions[0]) && mixes[1][i] > 0; r++ {
				p.worth[0][r] += mixes[1][i] * cell(r, c)
			}
		}
		for i, r := range p.chosen[0] {
			for c := 0; c < len(p.actions[1]) && mixes[0][i] > 0; c++ {
				p.worth[1][c] -= mixes[0][i] * cell(r, c)
			}
		}
		if mine, theirs := p.improve(0, value), p.improve(1, -value); !mine && !theirs {
			return value
		}
	}
}
