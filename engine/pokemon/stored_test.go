package pokemon_test

import (
	"compress/gzip"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// Weights that anyone has trained must open, and answer alike, in every later release. So the files
// in testdata are never written again: a change that fails here needs a second layout beside the first.

// A reading is what the first release made of one of the scenes.
type reading struct {
	Inputs []float32
	Tags   []int
	Output neural.Output
}

func firstReadings(t *testing.T) (readings []reading) {
	file, err := os.Open("testdata/layout1.json.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }() // it was only read
	z, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.NewDecoder(z).Decode(&readings); err != nil || len(readings) != sceneCount {
		t.Fatal(len(readings), err)
	}
	return readings
}

const (
	sceneCount = 40
	// The scenes draw from these effects.
	firstConditions = "Stealth Rock,Spikes,Toxic Spikes,Sticky Web,Reflect,Light Screen,Aurora Veil,Tailwind,Safeguard,Wish,Future Move,Healing Wish"
	firstVolatiles  = "confusion,Taunt,Encore,Disable,partiallytrapped,lockedmove,Perish Song,Yawn,Magnet Rise,Heal Block," +
		"Throat Chop,mustrecharge,twoturnmove,Substitute,Leech Seed,Salt Cure,Curse,Attract,trapped,No Retreat,Focus Energy," +
		"Destiny Bond,Glaive Rush,Smack Down,Charge,Flash Fire,paradox,booster,Unburden"
)

// scenes are set up and not played, so that they do not depend on the order in which the model rolls its dice.
func scenes(t *testing.T) (all []feature.Position) {
	text, err := os.ReadFile("testdata/teams.txt")
	if err != nil {
		t.Fatal(err)
	}
	teams, err := team.ParseAll(string(text))
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range sceneCount {
		s := battle.New([2]dex.Team{teams[0].Team, teams[1].Team})
		if i > 0 {
			s.Phase = [...]battle.Phase{battle.Moving, battle.Moving, battle.Moving, battle.Pivot, battle.Replace}[i%5]
			s.Field = battle.Field{
				Weather: battle.Weather(rng.IntN(5)), Terrain: battle.Terrain(rng.IntN(5)),
				WeatherTurns: 3, TerrainTurns: 2, TrickRoom: uint8(3 * (rng.IntN(4) / 3)),
			}
			wear(&s.Sides[0], rng)
			wear(&s.Sides[1], rng)
			s.Sides[i/2%2].MustSwitch = s.Phase != battle.Moving
		}
		all = append(all, feature.Of(&s, i%2))
	}
	return all
}

// wear gives a side some of all that a battle can do to it.
func wear(s *battle.Side, rng *rand.Rand) {
	sometimes := func(most int) uint8 { return uint8(rng.IntN(4) / 3 * (1 + rng.IntN(most))) }
	out := rng.IntN(int(s.Size))
	for slot := range int(s.Size) {
		p := &s.Team[slot]
		p.HP, p.Status, p.PP[slot%4] = int16(1+rng.IntN(int(p.HP))), dex.Status(sometimes(6)), uint8(1+rng.IntN(8))
		if p.Status == dex.Sleep {
			p.Sleep = 2
		}
		if sometimes(1) > 0 {
			p.Item = 0
		}
		if sometimes(1) > 0 && slot != out {
			p.HP = 0
		}
	}
	s.UsedTera = sometimes(1) > 0
	s.Team[out].Terastallized = s.UsedTera
	s.SendOut(out)
	for _, name := range strings.Split(firstConditions, ",") {
		c, _ := battle.ConditionNamed(name)
		s.Conditions[c] = sometimes(1)
	}
	a := &s.Active
	for stat := dex.Atk; stat <= dex.Accuracy; stat++ {
		raised, lowered := sometimes(2), sometimes(2)
		a.Boosts[stat] = int8(raised) - int8(lowered)
	}
	for range 2 {
		names := strings.Split(firstVolatiles, ",")
		v, _ := battle.VolatileNamed(names[rng.IntN(len(names))])
		a.Volatiles.Add(v)
	}
	a.Last, a.Toxic, a.Protects, a.Actions = s.Out().Moves[rng.IntN(4)], sometimes(4), sometimes(1), sometimes(2)
	if sometimes(1) > 0 {
		a.Choice = a.Last
	}
}

func read(p *feature.Position) (r reading) {
	room := func(n int) []float32 {
		r.Inputs = append(r.Inputs, make([]float32, n)...)
		return r.Inputs[len(r.Inputs)-n:]
	}
	input.Field(&p.Inputs, room(input.FieldInputs))
	for i := range 12 {
		own := input.Member(&p.Inputs, i/6, i%6, room(input.MemberInputs))
		r.Tags = append(r.Tags, own[:]...)
		for place := range 4 {
			r.Tags = append(r.Tags, input.Move(&p.Inputs, i/6, i%6, place, room(input.MoveInputs)))
		}
	}
	return r
}

func within(margin float64) func(a, b float32) bool {
	return func(a, b float32) bool { return math.Abs(float64(a-b)) <= margin }
}

func TestEveryInputMeansWhatItDidInTheFirstRelease(t *testing.T) {
	if got, want := input.Layout(), "gen9-1-44c7a449"; got != want {
		t.Fatalf("the layout is %s, so all the weights and examples of %s are refused", got, want)
	}
	first := firstReadings(t)
	for i, p := range scenes(t) {
		// A processor that rounds otherwise may move an input by one step.
		if got := read(&p); !slices.Equal(got.Tags, first[i].Tags) || !slices.EqualFunc(got.Inputs, first[i].Inputs, within(1.0/64)) {
			t.Fatalf("the inputs of scene %d have changed, so stored weights would misread them", i)
		}
	}
}

func TestWeightsTrainedByTheFirstReleaseAnswerAsTheyDid(t *testing.T) {
	file, err := os.Open("testdata/version1.weights")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }() // it was only read
	net, err := neural.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	got, near := make([]neural.Output, sceneCount), within(0.005)
	net.Evaluator().Evaluate(scenes(t), got)
	for i, want := range firstReadings(t) {
		if !near(got[i].Value, want.Output.Value) || !slices.EqualFunc(got[i].Policy[:], want.Output.Policy[:], near) {
			t.Fatalf("scene %d: it says %v, and said %v", i, got[i], want.Output)
		}
	}
}
