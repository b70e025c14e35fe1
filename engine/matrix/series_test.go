package matrix_test

import (
	"testing"

	engine "github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/matrix"
)

func TestTheDetectiveFindsHabitsButNotChance(t *testing.T) {
	last := func(moves []int) int { return append([]int{0}, moves...)[len(moves)] }
	for name, c := range map[string]struct {
		move      func(matrix.Round, engine.Dice) int
		low, high float64
	}{
		"a favourite": {func(_ matrix.Round, d engine.Dice) int { return matrix.Draw([]float64{.6, .2, .2}, d) }, .3, .5},
		"a cycle":     {func(r matrix.Round, _ engine.Dice) int { return len(r.Mine) % 3 }, .9, 1},
		"a copycat":   {func(r matrix.Round, _ engine.Dice) int { return last(r.Theirs) }, .9, 1},
		"both moves":  {func(r matrix.Round, _ engine.Dice) int { return (last(r.Mine) + last(r.Theirs) + 1) % 3 }, .9, 1},
		"chance":      {func(_ matrix.Round, d engine.Dice) int { return d.IntN(3) }, -.1, .1},
	} {
		foe := func(r matrix.Round, d engine.Dice) (int, error) { return c.move(r, d), nil }
		got, err := matrix.RockPaperScissors().Series(matrix.Detective, foe, 600, engine.NewDice(1, 0))
		if err != nil || got < c.low || got > c.high {
			t.Errorf("against %s it earns %v (%v), want %v to %v", name, got, err, c.low, c.high)
		}
	}
}
