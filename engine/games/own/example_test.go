package own_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/search"
)

// Nim: take one, two or three of ten sticks. Whoever takes the last one wins.
func Example() {
	referee := func(q own.Question) (r own.Ruling, err error) {
		pile, turn := q.Position, q.Turn
		for take := 1; take <= min(3, pile[0]); take++ {
			r.Moves, r.Next = append(r.Moves, game.Move(take)), append(r.Next, []own.Result{{Position: []int{pile[0] - take}}})
		}
		if pile[0] == 0 {
			r.Outcome = game.WinFor(turn.Other())
		}
		return r, nil
	}
	nim := own.New("nim", []int{10}, own.Form{}, referee, nil)

	var perfect search.Minimax
	best, err := perfect.Choices(nim.Start())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("take", best, "and leave", nim.Start().Play(best[0]))
	// Output:
	// take [2] and leave 8 O
}
