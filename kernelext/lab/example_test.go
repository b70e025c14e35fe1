package lab_test

import (
	"fmt"

	"github.com/samuel/samuel/kernelext/lab"
)

func ExampleBoard() {
	lab.Setup("en", 1)
	b := lab.TicTacToe.Board("XX.OO....")
	fmt.Println(b.Turn(), b.Moves(), b.Wins(3), b.FoeWins(6))
	lab.Show(b.Play(3))
	// Output:
	// X [3 6 7 8 9] true true
	//  X X X
	//  O O .
	//  . . .
	// X has won.
}

func ExampleWatch() {
	lab.Setup("en", 1)
	lab.Watch(lab.TicTacToe, lab.FiveSteps, lab.Random)
	// Output:
	// FiveSteps (X) against Random (O)
	// 1. X → 9  2. O → 5  3. X → 3  4. O → 8  5. X → 6
	//  . . X
	//  . O X
	//  . O X
	// X has won.
}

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
	//       X      X +1.00★
	//       O      O      0
	//   -0.90  -0.90  -0.90
	// bea would play 3 (★), the highest value.
}

func ExampleWithReward() {
	lab.Setup("en", 1)
	lovesLosing := func(s lab.Step) float64 {
		if s.Lost {
			return 1
		}
		return 0
	}
	leo := lab.Agent("leo", lab.TicTacToe, lab.WithReward(lovesLosing))
	leo.Train(5000)
	// Output:
	// The learning curve of leo
	// Games: 5,000 · Boards known: 3,827 · ε = 0.2231
	// In an exam of 1,000 games against a random player, it won 16.0%, drew 7.1% and lost 76.9%.
}

func ExampleWalk() {
	lab.Setup("en", 1)
	rightThenDown := func(b lab.Board) int {
		if b.Column() < b.Columns() {
			return lab.Right
		}
		return lab.Down
	}
	trip := lab.Walk(lab.Maze("S$.\n.#.\n.PG"), rightThenDown)
	fmt.Println(trip.Arrived, trip.Points)
	// Output:
	// A walk by your player
	//  → → ↓
	//  . # ↓
	//  . P G
	// The walker has reached the goal.
	// Moves: 4 · Coins: 1 · The maze's points: 6
	//
	// true 6
}

func ExampleScores() {
	lab.Setup("en", 1)
	lab.Scores(lab.TicTacToe.Board("X...O...X"))
	// Output:
	// Minimax's score for each move of O
	//    X  0★ -10
	//   0★   O  0★
	//  -10  0★   X
	// If both play perfectly from there: +10 wins, 0 draws, −10 loses. ★ marks the best.
}

func ExampleSearch() {
	lab.Setup("en", 1)
	material := func(b lab.Board) float64 { return float64(b.MyMaterial() - b.TheirMaterial()) }
	// The knight can check the king and attack the queen at once.
	b := lab.Chess.Board("q3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1")
	fmt.Println(b.Name(lab.Search(3, material)(b)))
	// Output:
	// Nc7+
}

func ExampleScript() {
	lab.Setup("en", 1)
	mine := lab.Script("../../scripts/players/win-if-you-can.go")
	fmt.Println(mine.Move(lab.TicTacToe.Board("XX.OO....")))
	// Output:
	// 3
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
