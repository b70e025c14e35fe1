package tictactoe

import "github.com/samuel/samuel/engine/game"

// mirror swaps the left and right columns.
func (s squares) mirror() squares { return s&0o222 | s&0o111<<2 | s&0o444>>2 }

// transpose swaps rows and columns.
func (s squares) transpose() squares {
	return s&0o421 | s&0o042<<2 | s&0o210>>2 | s&0o004<<4 | s&0o100>>4
}

// Canonical returns the least of the board's eight images. Mirroring and
// transposing in turn visits them all.
func (b board) Canonical() game.State {
	least := b
	for i := range 7 {
		if i%2 == 0 {
			b = board{b[0].mirror(), b[1].mirror()}
		} else {
			b = board{b[0].transpose(), b[1].transpose()}
		}
		if b[0] < least[0] || b[0] == least[0] && b[1] < least[1] {
			least = b
		}
	}
	return least
}
