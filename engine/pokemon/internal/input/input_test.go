package input_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/team"
)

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
	input.Field(&p.Inputs, room(input.FieldInputs))
	for i := range 12 {
		own := input.Member(&p.Inputs, i/6, i%6, room(input.MemberInputs))
		tags = append(tags, own[:]...)
		for place := range 4 {
			tags = append(tags, input.Move(&p.Inputs, i/6, i%6, place, room(input.MoveInputs)))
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
		if !(slices.Min(inputs) >= -4 && slices.Max(inputs) <= 4) || slices.Min(tags) < 0 || slices.Max(tags) >= input.Tags {
			t.Fatalf("position %d has inputs from %v to %v", i, slices.Min(inputs), slices.Max(inputs))
		}
		out := int(s.Sides[1].Active.Slot)
		if s.Phase == battle.Preview {
			out = -1
		}
		if input.Out(&p.Inputs, 0) != out || p.Legal != s.Legal(1) || p.Lead != -feature.Of(&s, 0).Lead {
			t.Fatalf("position %d has %d in battle, and not %d, or the wrong actions or lead", i, input.Out(&p.Inputs, 0), out)
		}
		for slot, member := range s.Sides[0].Team {
			input.Member(&p.Inputs, 1, slot, inputs)
			if share := float64(member.HP) / float64(member.Stats[dex.HP]); input.Standing(&p.Inputs, 1, slot) != (share > 0) || math.Abs(float64(inputs[0])-share) > 1.0/127 {
				t.Fatalf("position %d gives %v for an HP of %v", i, inputs[0], share)
			}
		}
	}
}

func TestInputsSurviveStorage(t *testing.T) {
	for i, s := range states(t) {
		want := feature.Of(&s, 0).Inputs
		var got input.Packed
		if data := input.Append(nil, &want); len(data) != input.Size || !input.Decode(&got, [input.Size]byte(data)) || got != want {
			t.Fatalf("position %d came back changed from %d bytes", i, len(data))
		}
	}
}

func TestAnyBytesAreRefusedOrSafeToRead(t *testing.T) {
	rng, refused := rand.New(rand.NewPCG(1, 1)), 0
	for range 500 {
		var data [input.Size]byte
		for range 200 {
			data[rng.IntN(len(data))] = byte(rng.Uint32())
		}
		var p feature.Position
		if !input.Decode(&p.Inputs, data) {
			refused++
		} else if _, tags := numbers(&p); slices.Max(tags) >= input.Tags {
			t.Fatalf("the tag %d is out of range", slices.Max(tags))
		}
	}
	if refused == 0 || refused == 500 {
		t.Errorf("%d of 500 were refused", refused)
	}
}
