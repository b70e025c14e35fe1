package message

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
)

func TestEveryFlawOfAFENHasItsSentence(t *testing.T) {
	for _, flaw := range []game.Flaw{
		chess.WrongFields, chess.WrongRanks, chess.WrongTurn, chess.WrongRights, chess.WrongCounters, chess.WrongKings, chess.WrongPawns,
		chess.TooManyPieces, chess.WrongCheck, chess.WrongCheckers, chess.WrongCastling, chess.WrongPassant, chess.WrongTrail,
	} {
		if got := Spanish.Explain(&game.PositionError{Text: "8/8", Flaw: flaw}); !strings.Contains(got, "«8/8»") {
			t.Errorf("%s: %s", flaw, got)
		}
	}
}
