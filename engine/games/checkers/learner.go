package checkers

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/portable"
)

// playDepth is how many plies a [Learner] looks ahead when it plays.
const playDepth = 4

// UsualGames is a training after which the weights have settled.
const UsualGames = 2000

// Epsilon is the chance that a training move after the opening is random.
const Epsilon = 1.0 / explore

// How the learner trains.
const (
	practiceDepth = 3     // a ply less than in play learns as much in less than half the time
	openingPlies  = 4     // are random, so that the games differ
	explore       = 30    // after those, one move in so many is random
	lambda        = 0.7   // the share of a surprise that is passed back to the forecast before
	rate          = 0.004 // the size of the first steps
	halfway       = 1000  // the games after which the steps are half as big
)

// A Learner judges a board by a weighted sum of its features, and tunes the weights
// by playing against itself. The zero Learner is a newborn, with every weight at zero.
type Learner struct {
	Weights Vector
	Games   int
	// History has the weights at evenly spaced moments of the training.
	History []Moment
}

// A Moment is the weights after some games.
type Moment struct {
	Games   int
	Weights Vector
}

// Evaluate returns the weighted sum for the side to move.
func (l *Learner) Evaluate(b Board) float64 {
	v := b.Features()
	return v.dot(&l.Weights)
}

// Policy returns the player that looks four plies ahead with the weights as they are now.
// It must be given only positions of checkers.
func (l *Learner) Policy() game.Policy {
	weights := l.Weights
	return func(s game.State) []game.Move {
		if game.Over(s) {
			return nil
		}
		plies, _ := lookout{&weights}.best(s.(Board), playDepth)
		moves := make([]game.Move, len(plies))
		for i, p := range plies {
			moves[i] = p.code()
		}
		return moves
	}
}

// Train plays so many games against itself, and learns from each.
func (l *Learner) Train(games int, dice game.Dice) {
	for range games {
		l.learn(l.practise(dice))
		l.Games++
		l.record()
	}
}

// facing returns 1 for Black and -1 for White, to turn the mover's view into Black's.
func facing(side game.Side) float64 { return float64(1 - 2*side) }

// A forecast is the board that the search expected at one turn of a game.
type forecast struct {
	leaf Board
	// strayed is set if a random move was played instead, so that what followed says nothing about it.
	strayed bool
}

// practise plays one game. Its last forecast is the end itself.
func (l *Learner) practise(dice game.Dice) []forecast {
	var forecasts []forecast
	b := Game{}.Start().(Board)
	for b.Outcome() == game.Ongoing {
		plies, leaves := lookout{&l.Weights}.best(b, practiceDepth)
		i := dice.IntN(len(plies))
		move := plies[i]
		if len(forecasts) < openingPlies || dice.IntN(explore) == 0 {
			move = decode(game.Pick(b.Moves(), dice))
		}
		forecasts = append(forecasts, forecast{leaves[i], move != plies[i]})
		b = b.after(move)
	}
	return append(forecasts, forecast{leaf: b})
}

// learn is temporal-difference learning, TD-Leaf(λ). From the end of the game backwards,
// it moves each forecast towards those that came after it, which knew more.
// Values are Black's, from -1 for a loss to +1 for a win.
func (l *Learner) learn(forecasts []forecast) {
	step, before := rate*halfway/(halfway+float64(l.Games)), l.Weights
	var later float64
	for _, f := range slices.Backward(forecasts) {
		if game.Over(f.leaf) {
			later = float64(f.leaf.Outcome().For(game.First))
			continue
		}
		counts, sign := f.leaf.Features(), facing(f.leaf.turn)
		value := portable.Tanh(sign * counts.dot(&before))
		if f.strayed {
			later = value
		}
		surprise := (later - value) * (1 - value*value)
		for i, count := range counts {
			l.Weights[i] += step * surprise * sign * count / (traits[i].size * traits[i].size)
		}
		later = lambda*later + (1-lambda)*value
	}
}

// record adds to the history, and thins it out to keep it short.
func (l *Learner) record() {
	const most = 128
	gap := 1
	for l.Games > gap*most {
		gap *= 2
	}
	if l.Games%gap == 0 {
		l.History = slices.DeleteFunc(l.History, func(m Moment) bool { return m.Games%gap != 0 })
		l.History = append(l.History, Moment{l.Games, l.Weights})
	}
}
