package learn

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/parallel"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// SelfPlay has the bot play itself, and turns both sides' decisions into examples.
type SelfPlay struct {
	// Referee is the Go model if nil. Either way a player sees only its own channel.
	Referee match.Referee
	// Teams meet at random. With none, each game makes up its own.
	Teams []dex.Team
	// Bot should have a budget of nodes and no clock, so that the games repeat.
	Bot bot.Options
	// Lambda blends the value to learn. At 1 it is the game's result. Below 1, each decision
	// back from the end swaps a share of 1-Lambda for what the search thought there, which is far less noisy.
	Lambda float64
	// Open has a [bot.Sparrer] with Bot's net play both sides, on the Go model, with nothing hidden.
	Open bool
	// Anchor is the shipped net's part in the policy that an open game teaches. The bot uses a policy to
	// foretell its foe, and a player who sees everything is a poor guide to one who does not.
	Anchor float64
	// Jobs is how many games are played at once.
	Jobs int

	// maxTurns, unless zero, replaces [longestGame].
	maxTurns int
}

const (
	// whim is how often a player tries any action, so that the net also sees what follows a bad one.
	whim = 0.03
	// mostKept limits a side's examples from one game, lest long games swamp the rest.
	mostKept = 32
	// longestGame is the turn at which a game is cut short, with no winner.
	longestGame = 150
)

// Play plays so many games, numbered from first, and returns their examples in that order. A game
// depends only on the seed and its number. Played, unless nil, is called after each, one call at a time.
func (p SelfPlay) Play(ctx context.Context, seed uint64, first, games int, played func()) ([]feature.Example, error) {
	examples := make([][]feature.Example, games)
	play := func(_ context.Context, i int) ([]feature.Example, error) { return p.game(seed, first+i) }
	keep := func(i int, found []feature.Example) error {
		if examples[i] = found; played != nil {
			played()
		}
		return nil
	}
	if err := parallel.Each(ctx, games, p.Jobs, play, keep); err != nil {
		return nil, err
	}
	return slices.Concat(examples...), nil
}

func (p SelfPlay) game(seed uint64, number int) ([]feature.Example, error) {
	rng := rand.New(rand.NewPCG(seed, uint64(number)))
	setup := match.Setup{Seed: rng.Uint64(), MaxTurns: cmp.Or(p.maxTurns, longestGame), Teams: [2]dex.Team{p.deal(rng), p.deal(rng)}}
	id := uint32(seed>>32^seed)*0x9e3779b1 + uint32(number)
	if p.Open {
		return p.spar(setup.Teams, rng, id), nil
	}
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
		examples = pupil.review(examples, outcome, p.Lambda, id)
	}
	return examples, nil
}

func (p SelfPlay) deal(rng *rand.Rand) dex.Team {
	if len(p.Teams) > 0 {
		return p.Teams[rng.IntN(len(p.Teams))]
	}
	return team.Vary(rng)
}
