package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// parseChess reads SAN or UCI, whatever the spaces and capitals. As typed comes first, since bxc3 is not Bxc3.
func parseChess(s game.State, text string) (game.Move, error) {
	b := s.(chess.Board)
	position, typed := b.Position(), strings.Join(strings.Fields(text), "")
	lower := strings.ToLower(typed)
	spellings := []string{typed, lower, strings.ToUpper(typed)}
	if n := len(lower); n > 1 {
		spellings = append(spellings, strings.ToUpper(lower[:1])+lower[1:], lower[:n-1]+strings.ToUpper(lower[n-1:]))
	}
	for _, spelling := range spellings {
		m, err := position.ReadMove(spelling)
		if err == nil {
			return game.Move(m), nil
		}
		if squares := squaresIn(lower); errors.Is(err, chess.ErrAmbiguous) {
			return 0, message.Refusal("chessboard.slip.ambiguous", text, chessMoves(b, func(san, uci string) bool {
				return san[0] == spelling[0] && uci[2:4] == squares[len(squares)-1]
			}))
		}
	}
	return 0, chessSlip(b, text, lower)
}

// chessSlip says why text, which is lower when tidied, names no legal move.
func chessSlip(b chess.Board, text, lower string) error {
	position, squares, all := b.Position(), squaresIn(lower), chessMoves(b, func(_, _ string) bool { return true })
	if m, err := position.ReadMove(lower + "Q"); err == nil {
		return message.Refusal("chessboard.slip.promotion", text, chessMoves(b, func(_, uci string) bool { return uci[:4] == m.UCI()[:4] }))
	}
	castling := slices.Contains([]string{"oo", "ooo"}, strings.NewReplacer("-", "", "0", "o").Replace(lower))
	switch {
	case position.InCheck() && (castling || squares != nil):
		return message.Refusal("chessboard.slip.check", text, all)
	case castling:
		return message.Refusal("chessboard.slip.castling")
	case len(squares) != 2:
		return message.Refusal("chessboard.slip.unread", text, all)
	}
	from := squares[0]
	if piece := b.At(int('8'-from[1])*8 + int(from[0]-'a') + 1); piece.Symbol == 0 || piece.Side != b.Turn() {
		return message.Refusal("chessboard.slip.empty", from)
	}
	if own := chessMoves(b, func(_, uci string) bool { return uci[:2] == from }); own != nil {
		return message.Refusal("chessboard.slip.reach", from, squares[1], own)
	}
	return message.Refusal("chessboard.slip.stuck", from)
}

// squaresIn lists the names of squares in a text.
func squaresIn(text string) (squares []string) {
	for i := 1; i < len(text); i++ {
		if 'a' <= text[i-1] && text[i-1] <= 'h' && '1' <= text[i] && text[i] <= '8' {
			squares = append(squares, text[i-1:i+1])
		}
	}
	return squares
}

// chessMoves lists in SAN, in order, the legal moves that are wanted.
func chessMoves(b chess.Board, wanted func(san, uci string) bool) (names []string) {
	for _, m := range b.Moves() {
		if san := b.MoveName(m); wanted(san, chess.Move(m).UCI()) {
			names = append(names, san)
		}
	}
	slices.Sort(names)
	return names
}
