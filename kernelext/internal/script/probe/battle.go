package probe

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
)

// tryBattles plays Pokémon against chance, on the Go model. A Judge is asked about each moment of random play.
func tryBattles(s *worker.Script, function string, dice game.Dice) (Trial, error) {
	const battles = 10
	choose := scripted.Choose(s.Choose)
	if function == "Judge" {
		choose = func(sight *scripted.Sight, dice game.Dice) (int, error) {
			imagined, actions := *sight, sight.Numbers(sight.Legal)
			imagined.Legal = 0
			_, err := s.Judge(&imagined)
			return actions[dice.IntN(len(actions))], err
		}
	}
	rng := rand.New(rand.NewPCG(uint64(dice.IntN(math.MaxInt32)), 0))
	for range battles {
		g, err := match.NewGame(match.NewModel(), match.Setup{Seed: rng.Uint64(), Teams: [2]dex.Team{team.Compose(rng), team.Compose(rng)}})
		if err != nil {
			return Trial{}, err
		}
		result, err := g.Play([2]match.Player{choose.Player(rng.Uint64()), control.Random(rng.Uint64())})
		if err = cmp.Or(err, result.Fault); err != nil {
			return Trial{}, err
		}
	}
	return Trial{Function: function, Battles: battles}, nil
}
