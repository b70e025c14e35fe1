package learn

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// spar plays a game in which nothing is hidden, and returns both sides' examples.
func (p SelfPlay) spar(teams [2]dex.Team, rng *rand.Rand, game uint32) (examples []feature.Example) {
	state, sim := battle.New(teams), battle.Simulator{Dice: battle.Fair(rng)}
	sparrer, lessons := bot.NewSparrer(p.Bot.Net), make([]bot.Lesson, 0, 2*mostKept)
	for state.Phase != battle.Over {
		if int(state.Turn) > cmp.Or(p.maxTurns, longestGame) {
			return nil
		}
		lessons = append(lessons, sparrer.Study(&state, rng))
		sim.Play(&state, lessons[len(lessons)-1].Actions)
	}

	// A position is worth what the look ahead found, plus a part of how much better than expected things then went.
	// Unlike a plain blend of the later values, that leaves out the luck of which actions were drawn.
	result := 1 - 2*state.Winner
	values, value := make([]float64, len(lessons)), float64(result)
	for i := range slices.Backward(lessons) {
		value = lessons[i].Value + p.Lambda*(value-lessons[i].Expected)
		values[i] = min(max(value, -1), 1)
	}
	for side, sign := range [...]int8{1, -1} {
		for _, i := range rng.Perm(len(lessons))[:min(len(lessons), mostKept)] {
			if l := &lessons[i]; l.Positions[side].Legal != 0 {
				examples = append(examples, feature.Example{
					Position: l.Positions[side], Policy: l.Policies[side], Value: float32(sign) * float32(values[i]), Result: sign * result, Game: game,
				})
			}
		}
	}
	p.anchor(examples)
	return examples
}

// anchor moves the examples' policies towards the shipped net's.
func (p SelfPlay) anchor(examples []feature.Example) {
	if p.Anchor == 0 {
		return
	}
	positions, outputs := make([]feature.Position, len(examples)), make([]neural.Output, len(examples))
	for i := range examples {
		positions[i] = examples[i].Position
	}
	neural.Shipped().Evaluator().Evaluate(positions, outputs)
	for i := range examples {
		for a, chance := range outputs[i].Policy {
			examples[i].Policy[a] += float32(p.Anchor) * (chance - examples[i].Policy[a])
		}
	}
}
