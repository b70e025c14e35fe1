package bot

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

const (
	// mostSwitches is how often in a row the bot switches by choice before it must use a move.
	mostSwitches = 4
	// A move that the foe is immune to is a bet that it will switch. The bot has so many bets, and one more for each switch that it sees.
	freeBets = 2
)

// candidates returns the actions that the bot will consider, and those of them that are bets.
func (b *Bot) candidates(v *observe.View) (actions, bets battle.Mask) {
	if actions = v.Legal; v.Phase != battle.Moving {
		return actions, 0
	}
	likeliest := b.belief.Sample(v, nil)
	for a := range (actions &^ battle.Switches).All() {
		if likeliest.Immune(0, v.MoveOf(a)) {
			bets = bets.With(a)
		}
	}
	if actions != bets && float64(b.bets) >= freeBets+b.habits.counts[switchOut] {
		actions &^= bets
	}
	if actions&^battle.Switches != 0 && switchesInARow(v) >= mostSwitches {
		actions &^= battle.Switches
	}
	return actions, bets
}

func switchesInARow(v *observe.View) (switches int) {
	for i := len(v.History) - 1; i >= 0; i-- {
		if deed := v.History[i]; deed.Side == observe.Me && deed.Kind == observe.Switched {
			switches++
		} else if deed.Side == observe.Me && deed.Kind != observe.Dragged {
			break
		}
	}
	return switches
}
