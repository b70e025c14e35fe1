package lab

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
)

// The limits of the positions that the bot may look at for one choice.
const (
	usualPositions = 5000
	maxPositions   = 1_000_000
)

// An entrant is a Pokémon player as the engine sees it.
type entrant struct {
	badge
	enter match.Entrant
}

// entrantOf finds out who plays for a function.
func entrantOf(player func(Battle) int) entrant {
	if player == nil {
		refuse("stadium.no-player")
	}
	e := choosing(yours(player), func(s *scripted.Sight, dice game.Dice) (action int, err error) {
		err = attempt(dice, func() { action = player(battleOf(s)) })
		return action, err
	})
	if isAmong(player, rostered{}.choose, advised{}.choose, Network{}.Choose, ScriptFile{}.Choose) {
		player(Battle(bridge.BattleProbe(&e)))
	}
	return e
}

func entrants(a, b func(Battle) int) (first, second entrant) {
	first, second = entrantOf(a), entrantOf(b)
	tellApart(&first.badge, &second.badge)
	return first, second
}

func (e entrant) player() match.Player {
	p, err := e.enter(seed())
	must(err)
	return p
}

func choosing(b badge, choose scripted.Choose) entrant {
	return entrant{b, func(seed uint64) (match.Player, error) { return choose.Player(seed), nil }}
}

// answer fills in a probe, and reports whether b was one.
func (e entrant) answer(b Battle) bool {
	into, ok := bridge.Battle(b).Probe().(*entrant)
	if ok {
		*into = e
	}
	return ok
}

// A rostered is one of the engine's players.
type rostered struct {
	name, kind string
	options    roster.Options
	judges     []func(Battle) float64
}

// Trainer is a built-in Pokémon player: "random", "max-power", "simple", "simple-repaired", "heuristic", which is the [Bot],
// or "hybrid" and "neural", which are the bot with the [ShippedNet]. The last three have the same budget.
func Trainer(name string) func(Battle) int {
	return rostered{name: name, kind: name, options: roster.Options{Nodes: usualPositions}}.choose
}

// Bot is the Pokémon player that solves each turn as a matrix, and draws from its mix. It looks at about
// so many positions for a choice. If you give it an evaluation, it scores them with that: from -1, lost, to 1, won.
func Bot(positions int, judge ...func(Battle) float64) func(Battle) int {
	return rostered{"Bot", "heuristic", roster.Options{Nodes: positions}, judge}.choose
}

// LikeliestBot is a [Bot] that rolls no dice: it plays the likeliest action of its mix.
func LikeliestBot(positions int, judge ...func(Battle) float64) func(Battle) int {
	return rostered{"LikeliestBot", "heuristic", roster.Options{Nodes: positions, Likeliest: true}, judge}.choose
}

func (p rostered) entrant() entrant {
	within(p.options.Nodes, 1, maxPositions, "stadium.range.positions")
	enter, err := roster.Open(p.kind, p.options)
	must(err)
	switch {
	case len(p.judges) == 0:
		return entrant{badge{p.name, fmt.Sprintf("%s(%d)", p.name, p.options.Nodes)}, enter}
	case len(p.judges) > 1 || p.judges[0] == nil:
		refuse("stadium.one-judge")
	}
	judge := judgeOf(p.judges[0])
	judged := badge{lang().Text("stadium.judged", p.name), fmt.Sprintf("%s(%d, %s)", p.name, p.options.Nodes, cmp.Or(nameOf(p.judges[0]), "…"))}
	return entrant{judged, func(seed uint64) (match.Player, error) { return judge.Player(p.kind, p.options, seed) }}
}

func judgeOf(judge func(Battle) float64) scripted.Judge {
	d := game.NewDice(seed(), 0)
	return func(s *scripted.Sight) (score float64, err error) {
		err = attempt(d, func() { score = judge(battleOf(s)) })
		return score, err
	}
}

// choose answers a probe. Otherwise a student's player has asked what this one would do.
func (p rostered) choose(b Battle) int {
	e := p.entrant()
	if e.answer(b) {
		return 0
	}
	player := e.player()
	action := player.Choose(b.view())
	if f, ok := player.(match.Fallible); ok {
		must(f.Err())
	}
	return int(action) + 1
}

// Choose is the script's Pokémon player.
func (f ScriptFile) Choose(b Battle) int {
	script := f.open("Choose")
	if choosing(badge{name: filepath.Base(f.path)}, script.Choose).answer(b) {
		return 0
	}
	action, err := script.Choose(b.open(), dice())
	must(err)
	return action
}

// Judge is the script's opinion of a battle, for a [Bot].
func (f ScriptFile) Judge(b Battle) float64 {
	score, err := f.open("Judge").Judge(b.open())
	must(err)
	return score
}
