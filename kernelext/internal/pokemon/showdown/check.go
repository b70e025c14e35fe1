package showdown

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
)

//go:embed check.cjs
var checkScript string

// A Check holds package battle to Showdown. Showdown plays games of random legal actions, and
// the model plays the same actions with the same draws of chance. The model keeps its own state
// from turn to turn, and takes Showdown's only to go on after a disagreement.
type Check struct {
	Games int
	Seed  uint64
	// Deal gives a team for each side of each game.
	Deal func(*rand.Rand) dex.Team
	// Examples is how many disagreements to keep.
	Examples int
	// OnGame, unless nil, is called after each game.
	OnGame func()
}

// A Conformance is the result of a [Check].
type Conformance struct {
	Games int `json:"games"`
	// Turns counts the leads' entry with the first turn, and pivots and replacements with theirs.
	Turns    int `json:"turns"`
	Agreeing int `json:"agreeing"`
	// Unsupported counts the turns that involve something the model does not know, none of which
	// count as agreeing. Unknown counts them by the name of that move, item or ability.
	Unsupported int            `json:"unsupported"`
	Unknown     map[string]int `json:"unknown"`
	// Disagreements are the first ones that nothing unsupported accounts for.
	Disagreements []Disagreement `json:"disagreements"`
}

// A Disagreement is a part of a turn after which the model was wrong, with what each simulator said of it.
type Disagreement struct {
	Game        int          `json:"game"`
	Turn        int          `json:"turn"`
	Differences []Difference `json:"differences"`
	Model       []string     `json:"model"`
	Showdown    []string     `json:"showdown"`
}

// A recording is a game as Showdown played it.
type recording struct {
	// Genders includes those that Showdown chose.
	Genders [2][]string
	Opening []string
	Steps   []step
}

// A step is what follows one pair of choices.
type step struct {
	Actions [2]battle.Action
	// Tie is the side that wins the turn's speed ties.
	Tie   int
	Draws []draw
	Log   []string
	After snapshot
}

// Check plays the games. The same check gives the same result.
func (i Installation) Check(ctx context.Context, c Check) (*Conformance, error) {
	p, err := i.Run(ctx, checkScript)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	result := newConformance()
	for game := range c.Games {
		rng := rand.New(rand.NewPCG(c.Seed, uint64(game)))
		teams := [2]dex.Team{c.Deal(rng), c.Deal(rng)}
		r, err := record(p, teams, rng)
		if err != nil {
			return nil, err
		}
		result.add(r.start(teams), r, c.Examples)
		if c.OnGame != nil {
			c.OnGame()
		}
	}
	return result, nil
}

func newConformance() *Conformance {
	return &Conformance{Unknown: map[string]int{}, Disagreements: []Disagreement{}}
}

func record(p *Process, teams [2]dex.Team, rng *rand.Rand) (r *recording, err error) {
	// The games' own generator, gen5, is far quicker in Showdown than its default.
	seed := func() string { return fmt.Sprintf("gen5,%016x", rng.Uint64()) }
	err = p.Ask(request{
		"seed": seed(), "chooser": seed(), "teams": []string{team.Pack(teams[0]), team.Pack(teams[1])}, "maxTurns": match.DefaultMaxTurns,
	}, &r)
	return r, err
}

// start is the model's state before the game's first step.
func (r *recording) start(teams [2]dex.Team) battle.State {
	for n := range teams {
		teams[n] = slices.Clone(teams[n])
		for i := range teams[n] {
			teams[n][i].Gender = r.Genders[n][i]
		}
	}
	return battle.New(teams)
}

// add has the model follow a recording from a state, and counts its turns.
func (c *Conformance) add(s battle.State, r *recording, examples int) {
	c.Games++
	agrees, unknown := true, map[string]bool{}
	for i := range r.Steps {
		step, turn := &r.Steps[i], max(s.Turn, 1)
		for _, name := range s.Unsupported(step.Actions) {
			unknown[name] = true
		}
		log, wrong := step.replay(&s)
		for _, name := range s.Unsupported([2]battle.Action{battle.ActionCount, battle.ActionCount}) { // of one that was dragged in
			unknown[name] = true
		}
		if len(wrong) > 0 && agrees && len(unknown) == 0 && len(c.Disagreements) < examples {
			c.Disagreements = append(c.Disagreements, Disagreement{c.Games, int(turn), wrong, exactLines(log), exactLines(step.Log)})
		}
		if agrees = agrees && len(wrong) == 0; s.Turn > turn || i == len(r.Steps)-1 {
			c.count(agrees, unknown)
			agrees, unknown = true, map[string]bool{}
		}
	}
}

func (c *Conformance) count(agrees bool, unknown map[string]bool) {
	c.Turns++
	for name := range unknown {
		c.Unknown[name]++
	}
	if len(unknown) > 0 {
		c.Unsupported++
	} else if agrees {
		c.Agreeing++
	}
}

// replay plays the step on the model, and leaves Showdown's state in s if the two then differ.
func (st *step) replay(s *battle.State) (log []string, wrong []Difference) {
	dice := &recordedDice{tie: st.Tie, draws: slices.Clone(st.Draws)}
	sim := battle.Simulator{Dice: dice, Log: func(line string) { log = append(log, line) }}
	sim.Play(s, st.Actions)
	truth := st.After.translate(s)
	wrong = append(dice.differences(), compareStates(s, &truth, &st.After)...)
	if len(wrong) > 0 {
		*s = truth
	}
	return log, wrong
}

// exactLines keeps, of each line that a log gives twice, the one with exact HP.
func exactLines(log []string) (lines []string) {
	for i := 0; i < len(log); i++ {
		switch line := log[i]; {
		case strings.HasPrefix(line, "|split|") && i+2 < len(log):
			lines = append(lines, log[i+1])
			i += 2
		case line != "|" && !strings.HasPrefix(line, "|t:|"):
			lines = append(lines, line)
		}
	}
	return lines
}
