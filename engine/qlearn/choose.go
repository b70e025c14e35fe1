package qlearn

import "github.com/samuel/samuel/engine/game"

// choose picks a training move. With chance epsilon it explores; otherwise it
// plays the best move that it knows.
func (a *Agent) choose(r *row, dice game.Dice) (c *cell, explored bool) {
	if !chance(a.epsilon, dice) {
		return r.greedy(dice), false
	}
	if a.settings.LeastTried {
		return r.leastTried(dice), true
	}
	return &r.cells[roll(len(r.cells), dice)], true
}

func chance(p float64, dice game.Dice) bool {
	const faces = 1 << 30
	return float64(dice.IntN(faces)) < p*faces
}

// roll, like [game.Pick], leaves the dice alone when there is no choice.
func roll(n int, dice game.Dice) int {
	if n == 1 {
		return 0
	}
	return dice.IntN(n)
}

// greedy picks one of the cells with the highest value.
func (r *row) greedy(dice game.Dice) *cell {
	i := r.top
	for skip := roll(int(r.ties), dice); skip > 0; {
		if i++; r.cells[i].value == r.best {
			skip--
		}
	}
	return &r.cells[i]
}

// leastTried picks one of the cells that have been learned from least often.
func (r *row) leastTried(dice game.Dice) *cell {
	var room [16]*cell
	ties := room[:0]
	for i := range r.cells {
		c := &r.cells[i]
		if len(ties) > 0 && c.visits() < ties[0].visits() {
			ties = ties[:0]
		}
		if len(ties) == 0 || c.visits() == ties[0].visits() {
			ties = append(ties, c)
		}
	}
	return ties[roll(len(ties), dice)]
}
