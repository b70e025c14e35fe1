package game

import "math/rand/v2"

// Dice are a player's only source of chance. Because of that, an audit can hand
// a player loaded dice and follow every choice it might make.
type Dice interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// NewDice returns fair dice. Each stream of a seed is a separate, repeatable sequence.
func NewDice(seed, stream uint64) *rand.Rand {
	// PCG starts badly from small, similar numbers, which is what people choose.
	return rand.New(rand.NewPCG(scramble(seed), scramble(scramble(seed)^stream)))
}

// scramble is the SplitMix64 mixing function.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Pick returns one of moves, which must not be empty, at random. With a single
// move it does not roll, so an audit has nothing to follow.
func Pick(moves []Move, dice Dice) Move {
	if len(moves) == 1 {
		return moves[0]
	}
	return moves[dice.IntN(len(moves))]
}
