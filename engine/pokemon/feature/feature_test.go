package feature_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/team"
)

func Example() {
	alone := func(species, move string) dex.Team {
		return dex.Team{{Species: dex.SpeciesNamed(species), Level: 100, Moves: [4]dex.MoveID{dex.MoveNamed(move)}}}
	}
	state := battle.New([2]dex.Team{alone("Garchomp", "Earthquake"), alone("Heatran", "Flamethrower")})
	position := feature.Of(&state, 0)
	inputs := make([]float32, feature.MoveInputs)
	tag := position.Move(0, 0, 0, inputs)
	fmt.Println(dex.MoveID(tag), "knocks out:", inputs[2] >= 1)
	fmt.Println("ahead:", position.Lead > 0)
	// Output:
	// Earthquake knocks out: true
	// ahead: true
}

// states returns the positions of a few random games, in every phase.
func states(t *testing.T) (all []battle.State) {
	for seed := range uint64(5) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g, err := match.NewGame(match.NewModel(), match.Setup{Seed: seed, MaxTurns: 40, Teams: [2]dex.Team{team.Compose(rng, "OU"), team.Compose(rng, "OU")}})
		if err != nil {
			t.Fatal(err)
		}
		beliefs := [2]*belief.Belief{belief.New(), belief.New()}
		g.OnDecision = func(seat int, v *observe.View, _ battle.Action) { all = append(all, beliefs[seat].Sample(v, rng)) }
		if _, err := g.Play([2]match.Player{control.Random(seed), control.Simple(seed)}); err != nil {
			t.Fatal(err)
		}
	}
	if len(all) < 100 {
		t.Fatalf("only %d positions", len(all))
	}
	return all
}

// numbers returns all that a net reads of a position.
func numbers(p *feature.Position) (inputs []float32, tags []int) {
	room := func(n int) []float32 {
		inputs = append(inputs, make([]float32, n)...)
		return inputs[len(inputs)-n:]
	}
	p.Field(room(feature.FieldInputs))
	for i := range 12 {
		own := p.Member(i/6, i%6, room(feature.MemberInputs))
		tags = append(tags, own[:]...)
		for place := range 4 {
			tags = append(tags, p.Move(i/6, i%6, place, room(feature.MoveInputs)))
		}
	}
	return inputs, tags
}

func TestAPositionIsTheSameFromEitherSeat(t *testing.T) {
	for i, s := range states(t) {
		if s.Sides[0].Out().HP == 0 && s.Sides[1].Out().HP == 0 {
			continue // the rules guess side 0's replacement first, and then side 1's answer to it
		}
		swapped := s
		swapped.Sides[0], swapped.Sides[1] = s.Sides[1], s.Sides[0]
		for side := range 2 {
			a, b := feature.Of(&s, side), feature.Of(&swapped, 1-side)
			these, theseTags := numbers(&a)
			those, thoseTags := numbers(&b)
			near := func(x, y float32) bool { return math.Abs(float64(x-y)) <= 1.0/64 } // sums in another order may round to the next step
			if a.Legal != b.Legal || math.Abs(float64(a.Lead-b.Lead)) > 1e-4 || !slices.Equal(theseTags, thoseTags) || !slices.EqualFunc(these, those, near) {
				t.Fatalf("position %d differs for side %d, with leads of %v and %v", i, side, a.Lead, b.Lead)
			}
		}
	}
}

func TestAPositionKeepsTheFactsAndStaysInRange(t *testing.T) {
	for i, s := range states(t) {
		p := feature.Of(&s, 1)
		inputs, tags := numbers(&p)
		if !(slices.Min(inputs) >= -4 && slices.Max(inputs) <= 4) || slices.Min(tags) < 0 || slices.Max(tags) >= feature.Tags {
			t.Fatalf("position %d has inputs from %v to %v", i, slices.Min(inputs), slices.Max(inputs))
		}
		out := int(s.Sides[1].Active.Slot)
		if s.Phase == battle.Preview {
			out = -1
		}
		if p.Out(0) != out || p.Legal != s.Legal(1) || p.Lead != -feature.Of(&s, 0).Lead {
			t.Fatalf("position %d has %d in battle, and not %d, or the wrong actions or lead", i, p.Out(0), out)
		}
		for slot, member := range s.Sides[0].Team {
			p.Member(1, slot, inputs)
			if share := float64(member.HP) / float64(member.Stats[dex.HP]); p.Standing(1, slot) != (share > 0) || math.Abs(float64(inputs[0])-share) > 1.0/127 {
				t.Fatalf("position %d gives %v for an HP of %v", i, inputs[0], share)
			}
		}
	}
}

func TestAnExampleSurvivesStorage(t *testing.T) {
	for i, s := range states(t) {
		want := feature.Example{Position: feature.Of(&s, 0), Policy: [14]float32{3: 0.25, 13: 0.75}, Value: -0.5, Result: -1, Game: 1<<31 + uint32(i)}
		data, _ := want.AppendBinary(nil)
		var got feature.Example
		if err := got.UnmarshalBinary(data); err != nil || got != want || len(data) != feature.ExampleSize {
			t.Fatalf("example %d came back changed from %d bytes: %v", i, len(data), err)
		}
		if got.UnmarshalBinary(data[1:]) == nil {
			t.Fatal("a short example was read")
		}
	}
}

func TestAnyBytesAreRefusedOrSafeToRead(t *testing.T) {
	valid, _ := new(feature.Example).AppendBinary(nil)
	rng, refused := rand.New(rand.NewPCG(1, 1)), 0
	for range 500 {
		data := slices.Clone(valid)
		for range 200 {
			data[rng.IntN(len(data))] = byte(rng.Uint32())
		}
		var e feature.Example
		if e.UnmarshalBinary(data) != nil {
			refused++
		} else if _, tags := numbers(&e.Position); slices.Max(tags) >= feature.Tags {
			t.Fatalf("the tag %d is out of range", slices.Max(tags))
		}
	}
	if refused == 0 || refused == 500 {
		t.Errorf("%d of 500 were refused", refused)
	}
}
