package lab

import (
	"fmt"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
)

// A chessDuel starts its games from the first board until one is a repeat. Such players
// would go on repeating it, so that game and the rest start from openings instead.
type chessDuel struct {
	a, b game.Player
	dice game.Dice
	seen map[string]bool
	// openings are in the order of play, once they are needed.
	openings []game.Record
}

// play plays game number i, from 0. Each opening serves for two games, with the seats swapped.
func (d *chessDuel) play(i int) arena.Result {
	seat := game.Side(i % 2)
	if d.openings == nil {
		r := arena.Play(chess.Game{}, d.a, d.b, seat, d.dice)
		if key := fmt.Sprint(seat, r.Moves); r.Fault != nil || !d.seen[key] {
			d.seen[key] = true
			return r
		}
		d.openings = chess.Openings()
		game.NewDice(seed(), 0).Shuffle(len(d.openings), func(i, j int) { d.openings[i], d.openings[j] = d.openings[j], d.openings[i] })
	}
	book := d.openings[i/2%len(d.openings)].Moves
	byTheBook := func(p game.Player) game.PlayerFunc {
		return func(s game.State, dice game.Dice) (m game.Move, err error) {
			if len(book) == 0 {
				return p.Move(s, dice)
			}
			m, book = book[0], book[1:]
			return m, nil
		}
	}
	return arena.Play(chess.Game{}, byTheBook(d.a), byTheBook(d.b), seat, d.dice)
}
