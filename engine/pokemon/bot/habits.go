package bot

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// habits counts the kinds of choice that the foe has made. The solution of a matrix is safe
// against anyone, but gains nothing from a foe that always does the same.
type habits struct {
	counts [choiceKinds]float64
	// foreseen is what a net expected those counts to be, and forecast what it expects of this turn.
	foreseen, forecast [choiceKinds]float64
	// before is a guess at the position in which the foe made its choice of this turn.
	before battle.State
	turn   int
}

type choiceKind int

const (
	hardestAttack choiceKind = iota
	otherAttack
	statusMove
	switchOut
	choiceKinds
)

// expect notes the position, to judge the foe's choice by once that is known.
func (h *habits) expect(v *observe.View, w *world) {
	if v.Phase != battle.Moving {
		return
	}
	h.before, h.turn, h.forecast = w.state, v.Turn, [choiceKinds]float64{}
	if w.encoder != nil {
		kinds := kindsOf(w)
		for j, a := range w.columns {
			h.forecast[kinds[j]] += float64(w.policies[1][a])
		}
	}
}

func (h *habits) learn(v *observe.View) {
	for i := len(v.History) - 1; i >= 0 && h.turn > 0 && v.History[i].Turn >= h.turn; i-- {
		deed := v.History[i]
		switch {
		case deed.Side != observe.Foe || deed.Turn != h.turn:
			continue
		case deed.Kind == observe.Switched:
			h.counts[switchOut]++
		case deed.Kind == observe.Moved:
			h.counts[kindOf(&h.before, deed.Move)]++
		default:
			continue
		}
		h.turn = 0
		for kind, chance := range h.forecast {
			h.foreseen[kind] += chance
		}
	}
}

func kindOf(s *battle.State, move dex.MoveID) choiceKind {
	if move.Data().Category == dex.NoDamage {
		return statusMove
	}
	harm := func(move dex.MoveID) float64 {
		damage, chance := s.Expected(1, move)
		return min(damage, float64(s.Sides[0].Out().HP)) * chance
	}
	dealt := harm(move)
	for a := range (s.Legal(1) & battle.PlainMoves).All() {
		if dealt < 0.8*harm(s.MoveFor(1, a)) {
			return otherAttack
		}
	}
	return hardestAttack
}

// trust grows as the foe is watched, and never reaches 1. A net has watched many foes already.
func (h *habits) trust(advised bool) float64 {
	const mostTrust, netTrust = 0.75, 0.8
	if advised {
		return netTrust
	}
	seen := 2.0
	for _, n := range h.counts {
		seen += n
	}
	return mostTrust * seen / (seen + 3)
}

func kindsOf(w *world) (kinds [battle.ActionCount]choiceKind) {
	for j, a := range w.columns {
		if kinds[j] = switchOut; !a.Switches() && w.state.Phase == battle.Moving {
			kinds[j] = kindOf(&w.state, w.state.MoveFor(1, a))
		}
	}
	return kinds
}

// predict fills a world's habit. Without a net, each kind of choice is as likely as it has been so far.
// With one, the net's chances are scaled by how far this foe has departed from them.
func (h *habits) predict(w *world) {
	prior := [choiceKinds]float64{1.5, 0.4, 0.6, 0.5}
	kinds, advised := kindsOf(w), w.policies[1] != [battle.ActionCount]float32{}
	var sizes [choiceKinds]float64
	for j, a := range w.columns {
		if !a.Terastallizes() {
			sizes[kinds[j]]++
		}
	}
	sum := 0.0
	for j, a := range w.columns {
		switch kind := kinds[j]; {
		case advised:
			w.habit[j] = float64(w.policies[1][a]) * (h.counts[kind] + 2) / (h.foreseen[kind] + 2)
		case !a.Terastallizes():
			w.habit[j] = (prior[kind] + h.counts[kind]) / sizes[kind]
		}
		sum += w.habit[j]
	}
	for j := range w.columns {
		w.habit[j] /= sum
	}
}
