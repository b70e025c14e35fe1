package chess_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
)

func Example() {
	s := chess.Game{}.Start()
	for _, name := range []string{"f3", "e5", "g2g4", "Qh4"} {
		m, ok := s.(chess.Board).ReadMove(name)
		if !ok {
			log.Fatal(name, " is not legal")
		}
		fmt.Println(game.MoveName(s, m))
		s = s.Play(m)
	}
	fmt.Println(s.(chess.Board).Ending())
	// Output:
	// f3
	// e5
	// g4
	// Qh4#
	// checkmate
}

func ExampleEngine_Think() {
	p, err := chess.ParseFEN("kbK5/pp6/1P6/8/8/8/8/R7 w - -")
	if err != nil {
		log.Fatal(err)
	}
	var e chess.Engine
	thought := e.Think(context.Background(), chess.NewBoard(p), chess.Limits{Nodes: 50_000}, nil)
	fmt.Println(p.SAN(thought.Line[0]), "mates in", thought.Mate)
	// Output:
	// Ra6 mates in 2
}
