package learn

import (
	"math"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/stats"
)

// HeldOut reports whether a game is kept out of training, as one in twenty is. The positions of one game
// are nearly alike, so a net that had seen any of them would seem better than it is on the rest.
func HeldOut(game uint32) bool { return game*0x9e3779b1>>16%20 == 0 }

// A Forecast says how well the winners of some games were foretold.
type Forecast struct {
	// Loss is the cross-entropy in nats, of which a coin has 0.693. Accuracy is the share called rightly.
	Loss, Accuracy float64
}

// Scores set a net beside the calibrated rules.
type Scores struct {
	// Games and Positions count those that had a winner.
	Games, Positions int
	Net, Rules       Forecast
	// Gain is a 95% interval, over whole games, for how much lower the net's loss is.
	Gain [2]float64
	// PolicyLoss is the cross-entropy of the net's policy, and Agreement how often its first choice is the example's.
	PolicyLoss, Agreement float64
}

func (f *Forecast) add(chance float64, result int8) (loss float64) {
	if result < 0 {
		chance = 1 - chance
	}
	if chance > 0.5 {
		f.Accuracy++
	}
	loss = -math.Log(max(chance, 1e-4))
	f.Loss += loss
	return loss
}

// Measure scores a net on examples, which should be of games that it was not trained on.
func Measure(net *neural.Net, rules Calibration, examples []feature.Example) (s Scores) {
	var games []stats.Cluster
	places, choices := map[uint32]int{}, 0
	evaluator := net.Evaluator()
	positions, outputs := make([]feature.Position, 64), make([]neural.Output, 64)
	for batch := range slices.Chunk(examples, len(positions)) {
		for i := range batch {
			positions[i] = batch[i].Position
		}
		evaluator.Evaluate(positions[:len(batch)], outputs[:len(batch)])
		for i := range batch {
			e := &batch[i]
			if e.Legal.Count() > 1 && s.addPolicy(e.Policy[:], outputs[i].Policy[:]) {
				choices++
			}
			if e.Result == 0 {
				continue
			}
			if _, seen := places[e.Game]; !seen {
				places[e.Game], games = len(games), append(games, stats.Cluster{})
			}
			g := &games[places[e.Game]]
			g.Sum += s.Rules.add(rules.chance(e), e.Result) - s.Net.add(float64(1+outputs[i].Value)/2, e.Result)
			g.Count++
			s.Positions++
		}
	}
	n := float64(max(s.Positions, 1))
	s.Games, s.Net, s.Rules = len(games), Forecast{s.Net.Loss / n, s.Net.Accuracy / n}, Forecast{s.Rules.Loss / n, s.Rules.Accuracy / n}
	s.PolicyLoss, s.Agreement = s.PolicyLoss/float64(max(choices, 1)), s.Agreement/float64(max(choices, 1))
	s.Gain = stats.Clustered(s.Rules.Loss-s.Net.Loss, games)
	return s
}

// addPolicy counts one choice, unless the example has none.
func (s *Scores) addPolicy(wanted, given []float32) bool {
	most := slices.Max(wanted)
	if most == 0 {
		return false
	}
	if first := slices.Index(given, slices.Max(given)); first >= 0 && wanted[first] == most {
		s.Agreement++
	}
	for a, p := range wanted {
		s.PolicyLoss -= float64(p) * math.Log(max(float64(given[a]), 1e-6))
	}
	return true
}
