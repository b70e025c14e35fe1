package replay

import (
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// mostKept limits a side's examples from one battle, lest a stall of a thousand turns swamp the rest.
const mostKept = 64

// Examples returns p1's decisions and then p2's. The policy is the action taken, unless it stayed
// hidden, and the value is the result, unless there is none to trust. A decision with neither is left out.
func (r *Replay) Examples() (examples []feature.Example) {
	for seat := range 2 {
		h := lookBack(r.lines, seat)
		views, history := decisions(h.unmask(r.lines), seat)
		rng, guess, result := rand.New(rand.NewPCG(uint64(r.game), uint64(seat))), belief.New(), outcome(h.end)
		for _, v := range thinned(views) {
			h.inform(v)
			state := guess.Sample(v, rng)
			h.restat(&state.Sides[observe.Me])
			e := feature.Example{Position: feature.Of(&state, observe.Me), Value: float32(result), Result: result, Game: r.game}
			action, shown := taken(&state, history[min(len(v.History), len(history)):])
			if shown = shown && e.Legal.Has(action); shown {
				e.Policy[action] = 1
			}
			if e.Legal != 0 && (shown || result != 0) {
				examples = append(examples, e)
			}
		}
	}
	return examples
}

// decisions returns what a spectator knew each time that a seat had to choose, and all that was done in the battle.
func decisions(lines []string, seat int) (views []*observe.View, history []observe.Deed) {
	tracker := observe.Spectate(seat)
	// asked says that the seat has chosen who comes in, and the log has yet to show it. If the
	// foe is sending one in too, that may be shown first, but the seat chose without seeing it.
	asked := false
	for _, line := range lines {
		l := protocol.Parse(line)
		if l.Kind == "switch" || l.Kind == "-heal" && l.From().Name == "Revival Blessing" {
			if v := tracker.View(); !asked && (v.Phase == battle.Preview || v.Sides[observe.Me].MustSwitch) {
				views, asked = append(views, v), true
			}
			id, _ := protocol.ParseIdent(l.Arg(0))
			asked = asked && id.Seat != seat
		}
		if tracker.Hear(line); l.Kind == "turn" {
			views, asked = append(views, tracker.View()), false
		}
	}
	return views, tracker.View().History
}

// thinned keeps at most mostKept views, evenly spaced.
func thinned(views []*observe.View) []*observe.View {
	kept := make([]*observe.View, min(len(views), mostKept))
	for i := range kept {
		kept[i] = views[i*len(views)/len(kept)]
	}
	return kept
}

// taken finds the player's choice among the deeds that followed it. A Pokémon that
// faints, flinches or is dragged out before it can move takes its choice with it.
func taken(s *battle.State, later []observe.Deed) (action battle.Action, shown bool) {
	at := slices.IndexFunc(later, func(d observe.Deed) bool { return d.Side == observe.Me })
	if at < 0 || later[at].Turn != int(s.Turn) {
		return 0, false
	}
	deed, me := later[at], &s.Sides[observe.Me]
	switch deed.Kind {
	case observe.Led, observe.Replaced, observe.Revived:
		return battle.SwitchTo(deed.Slot), s.Phase != battle.Moving
	case observe.Switched:
		return battle.SwitchTo(deed.Slot), true
	case observe.Moved, observe.Continued:
		encored := slices.ContainsFunc(later[:at], func(d observe.Deed) bool { return d.Move.String() == "Encore" })
		if encored && deed.Move == me.Active.Last { // whatever had been chosen
			return 0, false
		}
		for a := range s.Legal(observe.Me).All() {
			if !a.Switches() && s.MoveFor(observe.Me, a) == deed.Move && a.Terastallizes() == deed.Tera {
				return a, true
			}
		}
	}
	return 0, false
}

// outcome is 1 for a win and -1 for a loss. People forfeit or let the clock run out when they are beaten,
// but also when dinner is ready. So that counts only if the loser had lost a Pokémon and had less HP in all.
func outcome(end *observe.View) int8 {
	if end.Winner == observe.Nobody {
		return 0
	}
	winner, loser := &end.Sides[end.Winner], &end.Sides[1-end.Winner]
	if loser.Left() > 0 && (loser.Faints == 0 || health(loser) >= health(winner)) {
		return 0
	}
	return int8(1 - 2*end.Winner)
}

func health(s *observe.Side) (total int) {
	for slot := range s.Size {
		total += s.Team[slot].Percent()
	}
	return total
}
