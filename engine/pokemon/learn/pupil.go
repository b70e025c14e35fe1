package learn

import (
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A pupil is a bot that takes notes.
type pupil struct {
	bot   *bot.Bot
	rng   *rand.Rand
	notes []note
}

type note struct {
	// guess is the battle as the player believed it to be, and never the true one.
	guess    battle.State
	legal    battle.Mask
	policy   [battle.ActionCount]float32
	value    float64
	whimsied bool
}

func (p *pupil) Choose(v *observe.View) battle.Action {
	action := p.bot.Choose(v)
	thought := p.bot.Last()
	n := note{guess: p.bot.Belief().Sample(v, p.rng), legal: v.Legal, value: thought.Value}
	for i, row := range thought.Rows {
		n.policy[row] = float32(thought.Mix[i])
	}
	if p.rng.Float64() < whim {
		action = v.Legal.Nth(p.rng.IntN(v.Legal.Count()))
		n.whimsied = n.policy[action] == 0
	}
	p.notes = append(p.notes, n)
	return action
}

// review labels the notes, now that the game is over, and adds some of them to the examples.
func (p *pupil) review(examples []feature.Example, outcome int8, lambda float64, game uint32) []feature.Example {
	values := blended(p.notes, outcome, lambda)
	kept := p.rng.Perm(len(p.notes))[:min(len(p.notes), mostKept)]
	slices.Sort(kept)
	for _, i := range kept {
		n := &p.notes[i]
		e := feature.Example{Position: feature.Of(&n.guess, 0), Policy: n.policy, Result: outcome, Game: game}
		if e.Legal = n.legal; outcome != 0 {
			e.Value = float32(values[i])
		}
		examples = append(examples, e)
	}
	return examples
}

// blended gives each note its value to learn, working back from the outcome.
func blended(notes []note, outcome int8, lambda float64) []float64 {
	values, value := make([]float64, len(notes)), float64(outcome)
	for i, n := range slices.Backward(notes) {
		if value = lambda*value + (1-lambda)*n.value; n.whimsied && lambda < 1 {
			value = n.value // what came after was the whim's fault
		}
		values[i] = value
	}
	return values
}
