package matrix

import (
	"math"

	"github.com/samuel/samuel/engine/game"
)

// A Round is what a player knows when a game is played again and again. Every
// player sees itself on the rows.
type Round struct {
	Game Game
	// Mine and Theirs are the moves of the earlier rounds, oldest first.
	Mine, Theirs []int
}

// A Player picks a row.
type Player func(Round, game.Dice) (int, error)

// Draw rolls the dice for a move of a mix.
func Draw(mix []float64, dice game.Dice) int {
	const faces = 1 << 30
	return Sample(mix, float64(dice.IntN(faces))/faces)
}

// Ask gets a player's move, and fails with a [*MoveError] if there is no such row.
func (r Round) Ask(p Player, dice game.Dice) (int, error) {
	move, err := p(r, dice)
	if err == nil && (move < 0 || move >= r.Game.rows) {
		err = &MoveError{Move: move, Moves: r.Game.rows}
	}
	return move, err
}

// Series plays so many rounds, and returns the row player's average payoff.
// Neither player sees the other's move until both have chosen.
func (g Game) Series(row, col Player, rounds int, dice game.Dice) (float64, error) {
	var rows, cols []int
	swapped, total := g.Swapped(), 0.0
	for range rounds {
		r, err := Round{g, rows, cols}.Ask(row, dice)
		if err != nil {
			return 0, err
		}
		c, err := Round{swapped, cols, rows}.Ask(col, dice)
		if err != nil {
			return 0, err
		}
		rows, cols, total = append(rows, r), append(cols, c), total+g.At(r, c)
	}
	return total / float64(max(1, rounds)), nil
}

// Interval gives the mean of the results of several series, and Student's 95%
// interval for it. Rounds will not do as results: where a player learns, each
// depends on those before. With fewer than two results the interval is endless.
func Interval(results []float64) (mean, low, high float64) {
	n, squares := float64(len(results)), 0.0
	for i, x := range results {
		miss := x - mean
		mean += miss / float64(i+1)
		squares += miss * (x - mean)
	}
	if n < 2 {
		return mean, math.Inf(-1), math.Inf(1)
	}
	reach := studentT(len(results)-1) * math.Sqrt(squares/(n-1)/n)
	return mean, mean - reach, mean + reach
}

// studentT is the 97.5th percentile of Student's t: from a table, and then from its series in 1/freedom.
func studentT(freedom int) float64 {
	if table := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365}; freedom <= len(table) {
		return table[freedom-1]
	}
	x := 1 / float64(freedom)
	return 1.959964 + x*(2.372271+x*(2.822499+x*2.555850))
}
