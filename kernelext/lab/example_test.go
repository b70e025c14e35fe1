package lab_test

import (
	"fmt"

	"github.com/samuel/samuel/kernelext/lab"
)

func ExampleDuel() {
	lab.Setup("en", 1)
	winIfYouCan := func(b lab.Board) int {
		for _, m := range b.Moves() {
			if b.Wins(m) {
				return m
			}
		}
		return b.Random()
	}
	score := lab.Duel(lab.TicTacToe, winIfYouCan, lab.Random, 100)
	fmt.Println(score.Low > 0.5)
	// Output:
	// Your player against Random: 100 games, taking turns to start
	// 71 wins, 2 draws, 27 losses
	// Your player took 72.0% of the points (a draw is half a point). With 95% confidence, its true share is between 62.5% and 79.9%.
	// Your player is the stronger: the whole interval is above 50%, so luck does not explain it.
	// Your player lost this game, playing O
	// 1. X → 3  2. O → 7  3. X → 9  4. O → 4  5. X → 6
	//  . . X
	//  O . X
	//  O . X
	//
	// true
}

func ExampleAudit() {
	lab.Setup("en", 1)
	verdict := lab.Audit(lab.TicTacToe, lab.Minimax)
	fmt.Println(verdict.Unbeatable)
	// Output:
	// ✓ Proved: Minimax is unbeatable
	// Playing X, it never loses.
	// Playing O, it never loses.
	// The audit tried the opponent's moves against every choice of the player, on 5,700 boards.
	//
	// true
}

func ExampleAgent() {
	lab.Setup("en", 1)
	bea := lab.Agent("bea", lab.TicTacToe, lab.Fast())
	bea.TrainUntilUnbeatable(2000)
	bea.Heatmap("XX.OO....")
	// Output:
	// ✓ bea is proved unbeatable after 380 games.
	//
	// What bea thinks of each move, playing X
	//       X      X +1.00*
	//       O      O      0
	//   -0.90  -0.90  -0.90
	// bea would play 3 (★), the highest value.
}

func ExampleExercise() {
	lab.Setup("en", 1)
	centre := lab.Exercise{
		Name:  "centre",
		Title: "Start in the centre",
		Hints: []string{"The centre is square 5."},
		Test: func(t lab.Trial, player func(lab.Board) int) {
			if b := lab.TicTacToe.Start(); t.Plays(player, b) != 5 {
				t.FailAt(b, "The centre is free.")
			}
		},
	}
	centre.Check(func(lab.Board) int { return 1 })
	centre.Check(func(lab.Board) int { return 5 })
	// Output:
	// ✗ Not yet: Start in the centre
	//  1 2 3
	//  4 5 6
	//  7 8 9
	// X to move.
	// The centre is free.
	//
	// ✓ Done: Start in the centre
}

func ExampleNewGame() {
	lab.Setup("en", 1)
	// Take one match or two. Whoever takes the last one wins.
	nim := lab.NewGame(lab.Rules{
		Name:  "nim",
		Start: []int{7},
		Moves: func(heap []int, _ int) []int { return []int{1, 2}[:min(heap[0], 2)] },
		Play:  func(heap []int, _, take int) []int { return []int{heap[0] - take} },
	})
	b := nim.Start()
	fmt.Println(b.Play(lab.Minimax(b)).Numbers())
	// Output:
	// [6]
}

func ExampleMatrix_Solve() {
	lab.Setup("en", 1)
	solution := lab.Penalties.Solve()
	fmt.Printf("%.1f\n", solution.Row)
	// Output:
	// Penalties (goals in 100 kicks)
	// Keeper →
	//    Kicker  Left  Right  How often
	//      Left   +60    +90        60%
	//     Right   +85    +40        40%
	// How often   67%    33%
	// The value of the game is +70. With these mixes, the kicker averages at least that, and the keeper gives away no more, whatever the other does.
	//
	// [0.6 0.4]
}

func ExamplePokemon() {
	lab.Setup("en", 1)
	hardestHit := func(b lab.Battle) int {
		best, most := b.Random(), 0.0
		for _, m := range b.Moves() {
			if damage := b.Power(m) * b.Effect(m); damage > most {
				best, most = m, damage
			}
		}
		return best
	}
	// With one team for both, only the players differ.
	lab.Pokemon("red").Duel(hardestHit, lab.Trainer("random"), 20)
	// Output:
	// Your player against random: 20 battles, swapping teams and sides
	// 20 wins, 0 draws, 0 losses
	// Your player took 100.0% of the points (a draw is half a point). With 95% confidence, its true share is between 83.9% and 100.0%.
	// Your player is the stronger: the whole interval is above 50%, so luck does not explain it.
	// Referee: SAMUEL's own model of the rules, not Pokémon Showdown.
}
