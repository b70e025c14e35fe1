package connect4

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4/internal/bitboard"
)

// What [Board.Judge] counts. A threat is a free square that would complete a line.
const (
	middleDisc   = 1    // a disc in the column through which most lines pass
	begunLine    = 2    // a line with two or three discs of one side and none of the other
	otherThreat  = 3    // a waiting threat on one of the opponent's rows
	ownRowThreat = 8    // a waiting threat on one of its owner's rows
	winInHand    = 1000 // a threat that the side to move can play, which outweighs all the rest
)

// ownRows are the rows that each side tends to get when the board fills up
// and both must play where they would rather not.
var ownRows = [2]bitboard.Squares{game.First: bitboard.OddRows, game.Second: bitboard.EvenRows}

// Judge guesses how good the board is for the side to move, by the lines that
// each side has begun and the threats that it has waiting.
func (b Board) Judge() float64 {
	mover := b.Turn()
	if b.threats(mover)&b.taken().Landings() != 0 {
		return winInHand
	}
	return float64(b.worth(mover) - b.worth(mover.Other()))
}

func (b Board) threats(side game.Side) bitboard.Squares { return b.discs[side].Threats() &^ b.taken() }

// worth adds up what one side has. A threat counts only while it waits for its column to fill.
// One that can be played is simply blocked, and a search that was paid for it would squander
// its lines on such threats. Nor does one count right on top of the opponent's, which comes first.
func (b Board) worth(side game.Side) int {
	discs := b.discs[side]
	waiting := b.threats(side) &^ b.taken().Landings() &^ b.threats(side.Other()).Raised()
	return middleDisc*(discs&bitboard.Column(4)).Count() +
		begunLine*discs.Begun(b.discs[side.Other()]) +
		otherThreat*(waiting&^ownRows[side]).Count() +
		ownRowThreat*(waiting&ownRows[side]).Count()
}
