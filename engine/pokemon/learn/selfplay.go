// Package learn trains a Pokémon net: on the games of others, on those of the rule-based
// search, and then on its own. [Run] is the whole loop, and its parts can be used alone.
package learn

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// SelfPlay has the bot play itself, and turns both sides' decisions into examples.
type SelfPlay struct {
	// Referee is the Go model if nil. Either way a player sees only its own channel.
	Referee match.Referee
	// Teams meet at random. With none, each game composes its own.
	Teams []dex.Team
	// Bot should have a budget of nodes and no clock, so that the games repeat.
	Bot bot.Options
	// Lambda blends the value to learn. At 1 it is the game's result. Below 1, each decision
	// back from the end swaps a share of 1-Lambda for what the search thought there, which is far less noisy.
	Lambda float64
	// MaxTurns cuts a game short, and Jobs is how many are played at once.
	MaxTurns, Jobs int
}

const (
	// whim is how often a player tries any action, so that the net also sees what follows a bad one.
	whim = 0.03
	// mostKept limits a side's examples from one game, lest long games swamp the rest.
	mostKept = 32
)

// Play plays so many games, numbered from first, and returns their examples in that order. A game
// depends only on the seed and its number. Played, unless nil, is called after each, one call at a time.
func (p SelfPlay) Play(ctx context.Context, seed uint64, first, games int, played func()) ([]feature.Example, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		next    atomic.Int64
		telling sync.Mutex
		tables  sync.WaitGroup
	)
	examples := make([][]feature.Example, games)
	for range max(p.Jobs, 1) {
		tables.Go(func() {
			for i := int(next.Add(1)) - 1; i < games && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				var err error
				if examples[i], err = p.game(seed, first+i); err != nil {
					stop(err)
				} else if played != nil {
					telling.Lock()
					played()
					telling.Unlock()
				}
			}
		})
	}
	tables.Wait()
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	return slices.Concat(examples...), nil
}

func (p SelfPlay) game(seed uint64, number int) ([]feature.Example, error) {
	rng := rand.New(rand.NewPCG(seed, uint64(number)))
	setup := match.Setup{Seed: rng.Uint64(), MaxTurns: cmp.Or(p.MaxTurns, 150), Teams: [2]dex.Team{p.deal(rng), p.deal(rng)}}
	referee := p.Referee
	if referee == nil {
		referee = match.NewModel()
	}
	g, err := match.NewGame(referee, setup)
	if err != nil {
		return nil, err
	}
	pupils := [2]*pupil{{bot: bot.New(p.Bot, rng.Uint64()), rng: rng}, {bot: bot.New(p.Bot, rng.Uint64()), rng: rng}}
	result, err := g.Play([2]match.Player{pupils[0], pupils[1]})
	if err != nil {
		return nil, err
	}
	var examples []feature.Example
	for seat, pupil := range pupils {
		var outcome int8
		if result.Winner != match.Draw {
			outcome = int8(1 - 2*(seat^result.Winner))
		}
		examples = pupil.review(examples, outcome, p.Lambda, uint32(seed>>32^seed)*0x9e3779b1+uint32(number))
	}
	return examples, nil
}

// deal takes one team in six from the lower tiers too, so that the net meets more species.
func (p SelfPlay) deal(rng *rand.Rand) dex.Team {
	switch {
	case len(p.Teams) > 0:
		return p.Teams[rng.IntN(len(p.Teams))]
	case rng.IntN(6) == 0:
		return team.Compose(rng, "OU", "UU", "RU")
	}
	return team.Compose(rng, "OU")
}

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
