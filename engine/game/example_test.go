package game_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
	"github.com/samuel/samuel/engine/search"
)

// Chomp is played on a bar of chocolate. A move eats a square, with all that is
// below it and to its right. Square 1, at the top left, is poisoned.
type Chomp struct{}

const columns, rows = 4, 3

func (Chomp) Name() string      { return "chomp" }
func (Chomp) Players() int      { return 2 }
func (Chomp) Start() game.State { return Bar{left: [rows]int{columns, columns, columns}} }

// Parse reads what String writes, and refuses a bar that no bites can leave.
func (Chomp) Parse(text string) (game.State, error) {
	var b Bar
	_, err := fmt.Sscanf(text, "%1d%1d%1d/%d", &b.left[0], &b.left[1], &b.left[2], &b.turn)
	steps := columns >= b.left[0] && b.left[0] >= b.left[1] && b.left[1] >= b.left[2]
	if err != nil || !steps || b.turn != game.First && b.turn != game.Second {
		return nil, &game.PositionError{Text: text, Flaw: game.Unreadable}
	}
	return b, nil
}

// A Bar is a position. It holds an array and not a slice, so that bars compare with ==.
type Bar struct {
	left [rows]int // the squares left in each row
	turn game.Side
}

func (Bar) Game() game.Game   { return Chomp{} }
func (b Bar) Turn() game.Side { return b.turn }

func (b Bar) String() string {
	return fmt.Sprintf("%d%d%d/%d", b.left[0], b.left[1], b.left[2], b.turn)
}

func (b Bar) Moves() (moves []game.Move) {
	for row, left := range b.left {
		for column := range left {
			moves = append(moves, game.Move(row*columns+column+1))
		}
	}
	return moves
}

// Play is given a copy of the bar, so it may change it.
func (b Bar) Play(m game.Move) game.State {
	for row := int(m-1) / columns; row < rows; row++ {
		b.left[row] = min(b.left[row], int(m-1)%columns)
	}
	b.turn = b.turn.Other()
	return b
}

func (b Bar) Outcome() game.Outcome {
	if b.left[0] == 0 { // the other side has just eaten the poison
		return game.WinFor(b.turn)
	}
	return game.Ongoing
}

// Size and At are optional. They make a Bar a [game.Grid], which is drawn as a board.
func (Bar) Size() (int, int) { return columns, rows }

func (b Bar) At(square int) game.Piece {
	if (square-1)%columns < b.left[(square-1)/columns] {
		return game.Piece{Symbol: '#'}
	}
	return game.Piece{}
}

// A new game needs only its rules. Every algorithm can then check it, solve it and play it.
func Example() {
	if err := gametest.Check(Chomp{}); err != nil {
		log.Fatal(err)
	}

	var perfect search.Minimax
	best, err := perfect.Choices(Chomp{}.Start())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the best first bite:", best)

	verdict, err := audit.Run(context.Background(), Chomp{}, &perfect)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("it can lose going first:", verdict.Seats[game.First].LosingLines > 0)
	fmt.Println("it can lose going second:", verdict.Seats[game.Second].LosingLines > 0)
	// Output:
	// the best first bite: [7]
	// it can lose going first: false
	// it can lose going second: true
}
