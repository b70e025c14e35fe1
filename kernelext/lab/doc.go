// Package lab is the one package that students use.
//
// A player is a plain function from a [Board] to a move:
//
//	func Move(b lab.Board) int { return b.Random() }
//
// [Duel], [Audit], [Watch] and [Play] try it out. An [Agent] learns to play by
// itself, and shows what it has learned. Squares count from 1. Nothing returns an
// error: a mistake stops the cell with a sentence that says what to change.
//
// Every cell is a new process, so lab keeps the language, the dice and the agents
// in a folder that lasts as long as the kernel. It is for one goroutine.
package lab
