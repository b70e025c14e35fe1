package matrix

import "github.com/samuel/samuel/engine/game"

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
// Neither player sees the other's move until both have chosen. A player's error, or a
// [*MoveError], ends the series.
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
