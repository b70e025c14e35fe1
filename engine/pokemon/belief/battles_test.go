package belief_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// play has composed teams battle on the model, mostly with moves, and returns each of seat 0's views.
func play(t testing.TB, seed uint64) (views []*observe.View, foes dex.Team, log []string) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 3))
	teams := [2]dex.Team{team.Compose(rng), team.Compose(rng, "OU", "UU")}
	g, err := match.NewGame(match.NewModel(), match.Setup{Seed: seed, Teams: teams, MaxTurns: 60})
	for seat := 0; err == nil && !g.Over(); seat = 1 - seat {
		if !g.Waiting(seat) {
			continue
		}
		v := g.View(seat)
		if seat == 0 {
			views = append(views, v)
		}
		legal := v.Legal
		if legal&battle.PlainMoves != 0 && rng.IntN(3) > 0 {
			legal &= battle.PlainMoves
		}
		err = g.Choose(seat, legal.Nth(rng.IntN(legal.Count())))
	}
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return views, teams[1], g.Log(0)
}

func TestTheTruthGainsAsABattleGoesOn(t *testing.T) {
	// These are only of items that are still hidden, and of speeds, which always are.
	var item, width [2]float64
	var hidden, seen, inRange, sure, sureAndRight float64
	for seed := range uint64(30) {
		views, foes, _ := play(t, seed)
		first, last := views[0], views[len(views)*2/3]
		early, late := belief.New(), belief.New()
		for slot, set := range foes {
			p := last.Sides[observe.Foe].Team[slot]
			if !p.Seen {
				continue
			}
			before, _ := early.Summary(first, observe.Foe, slot)
			after, _ := late.Summary(last, observe.Foe, slot)
			seen++
			if speed := int(set.Stats()[dex.Spe]); speed >= after.Speed[0] && speed <= after.Speed[1] {
				inRange++
			}
			width[0] += float64(before.Speed[1] - before.Speed[0])
			width[1] += float64(after.Speed[1] - after.Speed[0])
			if p.BroughtKnown {
				continue
			}
			hidden++
			item[0] += chanceOf(before.Items, set.Item)
			item[1] += chanceOf(after.Items, set.Item)
			if top := after.Items[0]; top.P > 0.9 {
				if sure++; top.Of == set.Item {
					sureAndRight++
				}
			}
		}
	}
	t.Logf("true hidden item %.2f to %.2f; speed range %.0f to %.0f wide, and right %.2f; right when sure %.0f of %.0f",
		item[0]/hidden, item[1]/hidden, width[0]/seen, width[1]/seen, inRange/seen, sureAndRight, sure)
	if item[1] < item[0]+0.15*hidden || width[1] > 0.8*width[0] {
		t.Error("the belief has not narrowed")
	}
	if inRange < 0.9*seen || sureAndRight < 0.9*sure {
		t.Error("the belief is surer than it is right")
	}
}

// playOut checks that a state agrees with its view, and that the model can go on from it.
func playOut(t *testing.T, v *observe.View, state battle.State, rng *rand.Rand) {
	t.Helper()
	for side := range v.Sides {
		for slot := range v.Sides[side].Size {
			shown, p := &v.Sides[side].Team[slot], &state.Sides[side].Team[slot]
			// Exact HP out of another total than the guessed one may round to the next percentage.
			got, rescaled := protocol.Percent(int(p.HP), int(p.Stats[dex.HP])), shown.MaxHP != 100 && shown.MaxHP != int(p.Stats[dex.HP])
			if off := max(got-shown.Percent(), shown.Percent()-got); off > 1 || off == 1 && !rescaled {
				t.Fatalf("turn %d: %s has %d%% and is dealt %d%%", v.Turn, shown.Name, shown.Percent(), got)
			}
			for i, move := range shown.Moves {
				if move.ID != 0 && p.Moves[i] != move.ID && !v.Sides[side].Transformed {
					t.Fatalf("turn %d: %s has shown %v and is dealt %v", v.Turn, shown.Name, shown.Moves, p.Moves)
				}
			}
		}
	}
	sim := battle.Simulator{Dice: battle.Fair(rng)}
	for range 4 {
		var actions [2]battle.Action
		for side := range actions {
			if legal := state.Legal(side); legal != 0 {
				actions[side] = legal.Nth(rng.IntN(legal.Count()))
			}
		}
		sim.Play(&state, actions)
	}
}

func TestSamplesAgreeWithTheViewAndCanBePlayed(t *testing.T) {
	rng, b := rand.New(rand.NewPCG(1, 1)), belief.New()
	for seed := range uint64(20) {
		views, _, _ := play(t, seed)
		for _, v := range views {
			state := b.Sample(v, rng)
			if got := state.Legal(0); got&battle.PlainMoves != v.Legal&battle.PlainMoves || v.Phase != battle.Moving && got != v.Legal {
				t.Fatalf("seed %d, turn %d: the state allows %014b and the request %014b", seed, v.Turn, got, v.Legal)
			}
			playOut(t, v, state, rng)
		}
	}
}

func TestUpdatingInStepsIsUpdatingAtOnce(t *testing.T) {
	stepwise := belief.New()
	for seed := range uint64(4) {
		views, _, _ := play(t, seed)
		for _, v := range views {
			if !reflect.DeepEqual(stepwise.Sample(v, rand.New(rand.NewPCG(1, 1))), belief.New().Sample(v, rand.New(rand.NewPCG(1, 1)))) {
				t.Fatalf("seed %d: the samples differ in turn %d", seed, v.Turn)
			}
		}
	}
}

func TestASpectatorFillsInBothSides(t *testing.T) {
	_, _, log := play(t, 1)
	logs := []string{strings.Join(log, "\n")}
	replays, _ := filepath.Glob("../../../../shared/data/pokemon/replays/*.log") // checked too, where they are beside the project
	for _, path := range replays {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		logs = append(logs, string(data))
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, log := range logs {
		tr, b := observe.Spectate(1), belief.New()
		for line := range strings.Lines(log) {
			if !strings.HasPrefix(line, "|request|") {
				tr.Hear(line)
			}
			if strings.HasPrefix(line, "|turn|") {
				v := tr.View()
				playOut(t, v, b.Sample(v, rng), rng)
				playOut(t, v, b.Sample(v, nil), rng)
			}
		}
	}
}

func TestAMangledLogStillGivesAState(t *testing.T) {
	_, _, log := play(t, 2)
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 4))
		tr, b := observe.NewTracker(), belief.New()
		for _, line := range log {
			if rng.IntN(6) == 0 {
				line = log[rng.IntN(len(log)-1)]
			}
			if tr.Hear(line); rng.IntN(8) > 0 {
				continue
			}
			v := tr.View()
			state := b.Sample(v, rng)
			if s, ok := b.Summary(v, observe.Foe, rng.IntN(60)); ok && !(s.Items[0].P > 0) || int(state.Turn) != v.Turn {
				t.Fatalf("seed %d, turn %d: the items are %v", seed, v.Turn, s.Items)
			}
		}
	}
}

func BenchmarkUpdate(b *testing.B) {
	var views []*observe.View
	for seed := range uint64(10) {
		more, _, _ := play(b, seed)
		views = append(views, more...)
	}
	beliefs := belief.New()
	for i := 0; b.Loop(); i++ {
		beliefs.Update(views[i%len(views)])
	}
}

func BenchmarkSample(b *testing.B) {
	views, _, _ := play(b, 1)
	beliefs, rng := belief.New(), rand.New(rand.NewPCG(1, 1))
	beliefs.Update(views[10])
	for b.Loop() {
		beliefs.Sample(views[10], rng)
	}
}
