package lab

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// maxRivals is how many lines a chart can tell apart.
const maxRivals = 6

// Compare draws which of some agents learns best. It trains new copies of each for so many games, several times
// over, so the agents themselves do not change. It returns how each did in the second half of its training: the
// points for each walk in a maze, or else the percentage of the points against a random player.
func Compare(games int, agents ...Learner) []float64 {
	if must(game.CheckRange("games", games, 1, qlearn.MaxEpisodes)); len(agents) == 0 || len(agents) > maxRivals {
		refuse("lab.compare.count", maxRivals)
	}
	c, panel := view.Comparison{Alone: agents[0].game.open().Players() == 1, Runs: 3}, newPanel()
	if c.Alone {
		c.Runs = 20
	}
	var results []float64
	for _, l := range agents {
		if l.game.open().Players() != agents[0].game.open().Players() {
			refuse("lab.compare.mixed")
		}
		rival := view.Rival{Name: l.name}
		for run := range c.Runs {
			a := l.newborn()
			must(a.UseReward(rewardOf(a.Game(), l.options)))
			must(a.Sketch(games, dice(), func(int) error {
				panel.progress(func() view.View { return sentence("lab.compare.progress", l.name, run+1, c.Runs) })
				return nil
			}))
			rival.Curves = append(rival.Curves, a.Curve())
		}
		c.Rivals, results = append(c.Rivals, rival), append(results, c.Result(rival))
	}
	panel.show(painter().Comparison(c), false)
	return results
}

// Vary compares new copies of this agent, as [Compare] does. Each copy has one of the values for a setting:
// "alpha", "gamma" or "epsilon".
func (l Learner) Vary(games int, setting string, values ...float64) []float64 {
	options := map[string]func(float64) Option{"alpha": WithAlpha, "gamma": WithGamma, "epsilon": WithEpsilon}
	name := strings.NewReplacer("α", "alpha", "alfa", "alpha", "γ", "gamma", "ε", "epsilon", "é", "e").Replace(strings.ToLower(setting))
	if options[name] == nil {
		refuse("lab.compare.setting", setting, slices.Sorted(maps.Keys(options)))
	}
	var copies []Learner
	for _, value := range values {
		letter := map[string]string{"alpha": "α", "gamma": "γ", "epsilon": "ε"}[name]
		copies = append(copies, Agent(fmt.Sprint(letter, " = ", value), l.game, append(slices.Clip(l.options), options[name](value))...))
	}
	return Compare(games, copies...)
}
