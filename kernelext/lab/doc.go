// Package lab is the one package that students use. A notebook imports it for you.
//
// A player is a plain function from a [Board] to a move:
//
//	func Move(b lab.Board) int { return b.Random() }
//
// Give it to a call, and the call draws what happened:
//
//	lab.Play(lab.TicTacToe, Move)                  // play against it
//	lab.Duel(lab.TicTacToe, Move, lab.Random, 100) // measure it
//	lab.Audit(lab.TicTacToe, Move)                 // look for a way to beat it
//
// Squares count from 1. Nothing returns an error: a mistake stops the cell with a
// sentence that says what to change.
//
// # Where to start
//
//   - Games: [TicTacToe], [MNK], [ConnectFour], [Checkers], [Chess], [Maze], [GameNamed], and your own with [NewGame].
//   - Trying a player: [Play], [Watch], [Duel], [Audit] and [League].
//   - Learning: an [Agent] fills a Q-table, [Samuel] learns checkers, and a [Net] learns Pokémon.
//   - Looking ahead: [Minimax], [Search] and [Tree].
//   - Choosing at once: a [Matrix], and [Pokemon].
//   - Teaching: an [Exercise] checks an answer and gives hints.
//
// # Cells
//
// Every cell is a new process, so lab keeps the language and the dice for as long as
// the kernel lasts, and the agents in a folder beside the notebook: see [Restore].
// It is for one goroutine. Outside a notebook it writes each view as text.
//
// # What may change
//
// Structs may gain fields, so write a literal with the fields' names, as in
// lab.Rules{Name: "nim"}. A [Board], a [Step] and the results that hold only
// numbers and texts will always be comparable with ==. The wording of views may change.
package lab
