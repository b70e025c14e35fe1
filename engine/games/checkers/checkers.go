// Package checkers is English draughts, and the learner with which Arthur Samuel
// played it: a weighted sum of features, tuned by self-play.
//
// The dark squares are numbered 1 to 32. Black starts on 1 to 12 and moves first.
// A capture is compulsory, and goes on while the piece can jump again, unless a
// man reaches the far row: it is crowned there and the move ends. A side that
// cannot move loses. Forty moves each without a capture or a man's move are a
// draw, which also ends a repetition without the position having to hold its past.
package checkers

import "github.com/samuel/samuel/engine/game"

// Squares is the number of dark squares.
const Squares = 32

// quietLimit is the forty moves of each side that make a draw.
const quietLimit = 80

// Game is the rules.
type Game struct{}

// Name returns "checkers".
func (Game) Name() string { return "checkers" }

// Players returns 2.
func (Game) Players() int { return 2 }

// Unprovable is true: there are too many positions.
func (Game) Unprovable() bool { return true }

// Start returns twelve men a side, with Black to move.
func (Game) Start() game.State {
	return Board{pieces: [2]set{row1 | row2 | row3, row6 | row7 | row8}}
}

// A Board is a position: a [game.State] that is also [game.Moving], [game.Judged],
// [game.Counted], a [game.Notation] and a [game.MoveReader].
type Board struct {
	pieces [2]set
	kings  set
	turn   game.Side
	// quiet counts the moves since the last capture or move of a man.
	quiet uint8
}

// Game returns the rules.
func (Board) Game() game.Game { return Game{} }

// Turn is First for Black and Second for White.
func (b Board) Turn() game.Side { return b.turn }

// Moves lists the legal moves. A move's code is 100 times its first square plus its
// last, so 11-15 is 1115. A multiple capture has its route in the digits before those.
func (b Board) Moves() []game.Move {
	if b.quiet >= quietLimit {
		return nil
	}
	var room [usualMoves]ply
	plies := b.plies(room[:0])
	moves := make([]game.Move, len(plies))
	for i, p := range plies {
		moves[i] = p.code()
	}
	return moves
}

// Play returns the position after the legal move m.
func (b Board) Play(m game.Move) game.State { return b.after(decode(m)) }

// Outcome gives a blocked side's loss precedence over the forty-move draw.
func (b Board) Outcome() game.Outcome {
	switch {
	case b.steps(b.turn) == 0 && b.jumpers(b.turn) == 0:
		return game.WinFor(b.turn.Other())
	case b.quiet >= quietLimit:
		return game.Drawn
	}
	return game.Ongoing
}

// Size counts only the dark squares, so that the grid's numbers are those of the notation.
func (Board) Size() (columns, rows int) { return 4, 8 }

// At gives 'x' and 'o' for the men of Black and White, and 'X' and 'O' for their kings.
func (b Board) At(square int) game.Piece {
	for side, pieces := range b.pieces {
		switch at := only(square); {
		case pieces&b.kings&at != 0:
			return game.Piece{Side: game.Side(side), Symbol: rune("XO"[side])}
		case pieces&at != 0:
			return game.Piece{Side: game.Side(side), Symbol: rune("xo"[side])}
		}
	}
	return game.Piece{}
}

func (b Board) crowned(square int) bool { return b.kings&only(square) != 0 }

// Count returns how many men and kings a side has.
func (b Board) Count(side game.Side) (men, kings int) {
	return (b.pieces[side] &^ b.kings).count(), (b.pieces[side] & b.kings).count()
}

// Judge counts material and nothing else. As for Samuel, two kings are worth three men.
func (b Board) Judge() float64 {
	men, kings := b.Count(b.turn)
	foeMen, foeKings := b.Count(b.turn.Other())
	return float64(men-foeMen) + 1.5*float64(kings-foeKings)
}
