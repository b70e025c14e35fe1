package replay

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// A choice is an action in terms that do not depend on the order of a set's moves.
type choice struct {
	turn, slot int
	move       dex.MoveID
	tera       bool
}

func choiceOf(turn int, a battle.Action, move dex.MoveID) choice {
	if a.Switches() {
		return choice{turn: turn, slot: a.Place()}
	}
	return choice{turn, -1, move, a.Terastallizes()}
}

func TestLabelsAreWhatThePlayersToldTheReferee(t *testing.T) {
	referee := match.NewModel()
	found, made := 0, 0
	for seed := range uint64(12) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g, err := match.NewGame(referee, match.Setup{Seed: seed, MaxTurns: 60, Teams: [2]dex.Team{team.Compose(rng, "OU"), team.Compose(rng, "OU")}})
		if err != nil {
			t.Fatal(err)
		}
		chosen := [2]map[choice]bool{{}, {}}
		g.OnDecision = func(seat int, v *observe.View, a battle.Action) {
			if v.Legal.Count() > 1 {
				chosen[seat][choiceOf(v.Turn, a, v.MoveOf(a))] = true
			}
		}
		if _, err := g.Play([2]match.Player{control.Random(seed), control.Repaired(seed)}); err != nil {
			t.Fatal(err)
		}
		r, err := Parse(strings.Join(g.Log(0), "\n"))
		if err != nil {
			t.Fatal(err)
		}
		if other, err := Parse(strings.Join(g.Log(1), "\n")); err != nil || other.ID != r.ID {
			t.Errorf("seed %d: the players' copies are not one battle: %v", seed, err)
		}
		for seat := range 2 {
			h, guess := lookBack(r.lines, seat), belief.New()
			views, history := decisions(h.unmask(r.lines), seat)
			for _, v := range views {
				h.inform(v)
				s := guess.Sample(v, nil)
				if a, shown := taken(&s, history[len(v.History):]); shown && s.Legal(0).Count() > 1 {
					if c := choiceOf(v.Turn, a, s.MoveFor(0, a)); !chosen[seat][c] {
						t.Errorf("seed %d: seat %d never chose %+v", seed, seat, c)
					}
					found++
				}
			}
			made += len(chosen[seat])
		}
	}
	if t.Logf("%d of %d choices were recovered", found, made); found < made*8/10 {
		t.Fail()
	}
}
