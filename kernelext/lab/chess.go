package lab

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
)

// Chess is played on squares numbered row by row, from 1 at a8 to 64 at h1. White, which is "X", starts. Its
// Board reads a FEN, the line of text in which chess programs write a board.
var Chess = Game{openChess}

func openChess() (game.Game, error) { return chess.Game{}, nil }

func (b Board) chess(method string) chess.Board { return as[chess.Board](b, "lab.only-chess", method) }

// MyMaterial adds up the chess pieces of the side to move: king 900, queen 90, rook 50, bishop and knight 30, pawn 10.
func (b Board) MyMaterial() int { return b.chess("MyMaterial").Material(b.position().Turn()) }

// TheirMaterial adds up the opponent's chess pieces: king 900, queen 90, rook 50, bishop and knight 30, pawn 10.
func (b Board) TheirMaterial() int {
	return b.chess("TheirMaterial").Material(b.position().Turn().Other())
}

// MyMobility counts the moves of the side to move, in chess.
func (b Board) MyMobility() int { return b.chess("MyMobility").Mobility(b.position().Turn()) }

// TheirMobility counts the moves that the opponent would have if it were its turn, in chess.
func (b Board) TheirMobility() int {
	return b.chess("TheirMobility").Mobility(b.position().Turn().Other())
}

// InCheck reports whether the king of the side to move is attacked, in chess.
func (b Board) InCheck() bool {
	position := b.chess("InCheck").Position()
	return position.InCheck()
}

// MyPieces lists the squares on which the side to move has a kind of chess piece:
// "pawn", "knight", "bishop", "rook", "queen" or "king".
func (b Board) MyPieces(kind string) []int {
	return squaresOf(b.chess("MyPieces"), b.position().Turn(), kind)
}

// TheirPieces lists the squares on which the opponent has a kind of chess piece: "pawn", "knight", "bishop",
// "rook", "queen" or "king".
func (b Board) TheirPieces(kind string) []int {
	return squaresOf(b.chess("TheirPieces"), b.position().Turn().Other(), kind)
}

func squaresOf(b chess.Board, side game.Side, kind string) []int {
	kinds := []string{"pawn", "knight", "bishop", "rook", "queen", "king"}
	i := slices.Index(kinds, kind)
	if i < 0 {
		refuse("lab.chess.piece", kind)
	}
	return b.Squares(side, rune("PNBRQK"[i]))
}

// Square returns the number of the chess square with a name such as "e4".
func (b Board) Square(name string) int {
	b.chess("Square")
	n := strings.ToLower(name)
	if len(n) != 2 || n[0] < 'a' || n[0] > 'h' || n[1] < '1' || n[1] > '8' {
		refuse("lab.chess.square", name)
	}
	return 8*int('8'-n[1]) + int(n[0]-'a') + 1
}

// place returns a chess square's column and its row, counted from the back row of a side.
func (b Board) place(square int, side game.Side, method string) (column, row int) {
	if b.chess(method); square < 1 || square > 64 {
		refuse("lab.square", square, 64)
	}
	column, row = (square-1)%8+1, (square-1)/8+1
	if side == game.First {
		row = 9 - row
	}
	return column, row
}

// File returns a chess square's file, which is its column: from 1 for a to 8 for h.
func (b Board) File(square int) int {
	column, _ := b.place(square, game.First, "File")
	return column
}

// MyRank returns a chess square's rank, which is its row, as the side to move sees it: its pawns promote on 8.
func (b Board) MyRank(square int) int {
	_, row := b.place(square, b.position().Turn(), "MyRank")
	return row
}

// TheirRank returns a chess square's rank, which is its row, as the opponent sees it: its pawns promote on 8.
func (b Board) TheirRank(square int) int {
	_, row := b.place(square, b.position().Turn().Other(), "TheirRank")
	return row
}
