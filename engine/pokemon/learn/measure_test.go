package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

var tiny = neural.Config{Width: 2, Blocks: 1, Heads: 1}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-4 }

func TestCalibrateRecoversKnownCoefficients(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	examples := make([]feature.Example, 30_000)
	for i := range examples {
		e, lead := &examples[i], 3*rng.Float64()-1.5
		switch e.Lead = float32(lead); {
		case i%5 == 0: // no winner, so it must not count
		case rng.Float64() < 1/(1+math.Exp(-(0.3+1.2*lead+0.4*lead*lead*lead))):
			e.Result = 1
		default:
			e.Result = -1
		}
	}
	got, want := Calibrate(examples), Calibration{0.3, 1.2, 0.4}
	if !slices.EqualFunc(got[:], want[:], func(a, b float64) bool { return math.Abs(a-b) < 0.1 }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCalibrateStaysFiniteWithLittleToGoOn(t *testing.T) {
	for _, examples := range [][]feature.Example{nil, {{Position: feature.Position{Lead: 3}, Result: 1}}} {
		if c := Calibrate(examples); !(math.Abs(c[0])+math.Abs(c[1])+math.Abs(c[2]) < 30) {
			t.Errorf("%d examples give %v", len(examples), c)
		}
	}
}

// A new net's value is tanh(Lead), a chance of 0.8 for a lead of ln 2, and its policy is even.
// The rules here give every position a chance of 0.6.
func TestMeasureGivesTheScoresWorkedByHand(t *testing.T) {
	preview := play(t, SelfPlay{maxTurns: 1}, 1, 0, 1)[0].Position
	example := func(game uint32, lead float64, result int8, legal battle.Mask, policy [14]float32) feature.Example {
		e := feature.Example{Position: preview, Policy: policy, Result: result, Game: game}
		e.Lead, e.Legal = float32(lead), legal<<8
		return e
	}
	s := Measure(neural.New(tiny, 1), Calibration{math.Log(1.5)}, []feature.Example{
		example(1, math.Ln2, 1, 0b11, [14]float32{8: 1}),
		example(1, -math.Ln2, -1, 0b1111, [14]float32{9: 1}),
		example(2, math.Ln2, -1, 0b1, [14]float32{8: 1}), // no choice
		example(3, math.Ln2, 0, 0b11, [14]float32{}),     // no labels
	})
	// The net loses -ln 0.8 twice and -ln 0.2; the rules -ln 0.6, and -ln 0.4 twice.
	// The gain by game is 0.98083 in two positions, and -0.69315 in one. Each is 0.78904 from its share of the mean, 0.09589.
	const margin = 1.96 * 0.78904 * math.Sqrt2 / 3
	got := []float64{s.Net.Loss, s.Net.Accuracy, s.Rules.Loss, s.Rules.Accuracy, s.Gain[0], s.Gain[1], s.PolicyLoss, s.Agreement}
	want := []float64{0.68524, 2.0 / 3, 0.78114, 1.0 / 3, 0.09589 - margin, 0.09589 + margin, 1.5 * math.Ln2, 0.5}
	if s.Games != 2 || s.Positions != 3 || !slices.EqualFunc(got, want, near) {
		t.Errorf("%d games and %d positions give\n%v, want\n%v", s.Games, s.Positions, got, want)
	}
	if s := Measure(neural.New(tiny, 1), Calibration{}, nil); s != (Scores{}) {
		t.Errorf("no examples give %+v", s)
	}
}
