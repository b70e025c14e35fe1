package ntuple

import "github.com/samuel/samuel/engine/game"

const (
	// Epsilon is the share of training moves that explore.
	Epsilon = 1.0 / exploreEvery
	// Lambda is how much a board learns from the rest of its game, and not only from the next board.
	Lambda = 0.6
	// alpha is the step of all a board's weights together, while they are new.
	alpha = 4

	exploreEvery = 10
	// A training game begins with up to so many random moves.
	longestOpening = 6
)

// A step is one board of a training game.
type step struct {
	board game.State
	// best is the value of the best move there, and explored says that a random one was played instead.
	best     float64
	explored bool
}

// Train plays so many games against itself, and learns from each when it ends.
func (n *Network) Train(games int, dice game.Dice) {
	sc := n.scanners.Get().(*scanner)
	defer n.scanners.Put(sc)
	for range games {
		sc.learn(sc.play(dice))
		n.games++
	}
}

// play returns the boards of a game, and its result for the first side.
func (sc *scanner) play(dice game.Dice) ([]step, float64) {
	s, opening, steps := sc.game.Start(), dice.IntN(longestOpening+1), make([]step, 0, 64)
	for limit := game.MoveLimit(sc.game); !game.Over(s) && len(steps) < limit; {
		moves, value := best(s, sc.value)
		explore := len(steps) < opening || dice.IntN(exploreEvery) == 0
		if explore {
			moves = s.Moves()
		}
		steps = append(steps, step{s, value, explore})
		s, _ = game.Advance(s, game.Pick(moves, dice), dice)
	}
	return steps, float64(s.Outcome().For(game.First))
}

// learn is TD(λ). It goes back through a game, and moves each board's value
// towards a target: a blend of the later boards' values and of the result.
func (sc *scanner) learn(steps []step, result float64) {
	target := result
	for i := len(steps) - 1; i >= 0; i-- {
		if steps[i].explored {
			target = steps[i].best // what followed a random move says nothing of this board
		}
		guess := sc.value(steps[i].board)
		sc.nudge(steps[i].board.Turn(), target-guess)
		target = float64(Lambda*target) + float64((1-Lambda)*guess)
	}
}

// A weight sets its own rate, by temporal coherence (Beal and Smith, 1999). Drift is the sum of its
// recent surprises, and churn the sum of their sizes. It moves fast while they agree, and settles when they cancel out.
type weight struct {
	value        int32
	drift, churn int16
}

const (
	// heaviest bounds a weight, so that no sum is squashed to a certain win.
	heaviest = 64 * one
	// A surprise of 1 counts as fullSurprise, and old ones are halved when churn passes maxChurn.
	fullSurprise = 64
	maxChurn     = 8000
	// A network with fewer sights than this shares alpha out as if it had so many, or its steps would overshoot.
	fewestSights = 64
)

// nudge shares a surprise out among the weights of the board that the scanner is on.
func (sc *scanner) nudge(turn game.Side, surprise float64) {
	weights := sc.half(turn)
	share, felt := int32(surprise*alpha*one/float64(max(len(sc.places), fewestSights))), int16(surprise*fullSurprise)
	for _, place := range sc.places {
		w := &weights[place]
		w.value += share * (int32(max(w.drift, -w.drift)) + 1) / (int32(w.churn) + 1)
		w.value = min(max(w.value, -heaviest), heaviest)
		if w.drift, w.churn = w.drift+felt, w.churn+max(felt, -felt); w.churn > maxChurn {
			w.drift, w.churn = w.drift/2, w.churn/2
		}
	}
}
