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
	// byHabit and byReply are the chances of each kind in this turn, if the foe follows its habits or makes the best reply.
	byHabit, byReply [choiceKinds]float64
	trust            trust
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
func (h *habits) expect(v *observe.View, worlds []world) {
	if v.Phase != battle.Moving {
		return
	}
	var none [choiceKinds]float64
	h.before, h.turn, h.forecast, h.byHabit, h.byReply = worlds[0].state, v.Turn, none, none, none
	each := 1 / float64(len(worlds))
	for n := range worlds {
		w := &worlds[n]
		for j, a := range w.columns {
			kind := w.kinds[j]
			h.forecast[kind] += each * float64(w.policies[1][a])
			h.byHabit[kind] += each * w.habit[j]
			h.byReply[kind] += each * w.reply[j]
		}
	}
}

func (h *habits) learn(v *observe.View) {
	for i := len(v.History) - 1; i >= 0 && h.turn > 0 && v.History[i].Turn >= h.turn; i-- {
		deed, kind := v.History[i], switchOut
		switch {
		case deed.Side != observe.Foe || deed.Turn != h.turn:
			continue
		case deed.Kind == observe.Switched:
		case deed.Kind == observe.Moved:
			kind = kindOf(&h.before, deed.Move)
		default:
			continue
		}
		h.turn = 0
		h.counts[kind]++
		h.trust.update(h.byHabit[kind], h.byReply[kind])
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
	w.kinds = kindsOf(w)
	kinds, advised := &w.kinds, w.policies[1] != [battle.ActionCount]float32{}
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
