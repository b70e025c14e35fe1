package chess_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	oracle "github.com/corentings/chess/v2"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
)

var oracleGames = flag.Int("oracle-games", 40, "the number of random games to hold against corentings/chess")

// oracleFEN names an en passant square only if the oracle finds the capture legal. Its own FEN names
// one after every double step, and so it misses the repetitions of such a position.
func oracleFEN(g *oracle.Game) string {
	fields := strings.Fields(g.FEN())
	if !slices.ContainsFunc(g.ValidMoves(), func(m oracle.Move) bool { return m.HasTag(oracle.EnPassant) }) {
		fields[3] = "-"
	}
	return strings.Join(fields, " ")
}

// oracleEnding claims a draw as soon as it can. It counts repetitions in seen, from the oracle's FENs.
func oracleEnding(g *oracle.Game, seen map[string]int) chess.Ending {
	placement := strings.Join(strings.Fields(oracleFEN(g))[:4], " ")
	seen[placement]++
	switch {
	case g.Method() == oracle.Checkmate:
		return chess.Checkmate
	case g.Method() == oracle.Stalemate:
		return chess.Stalemate
	case g.Method() == oracle.InsufficientMaterial:
		return chess.InsufficientMaterial
	case slices.Contains(g.EligibleDraws(), oracle.FiftyMoveRule):
		return chess.FiftyMoves
	case seen[placement] == 3:
		return chess.Threefold
	}
	return chess.Unfinished
}

// oracleAfter begins a new game from the oracle's own FEN, because the oracle slows down with every move that it remembers.
func oracleAfter(t *testing.T, g *oracle.Game, move string) *oracle.Game {
	t.Helper()
	if err := g.PushNotationMove(move, oracle.UCINotation{}, nil); err != nil {
		t.Fatalf("%s in %s: %v", move, g.FEN(), err)
	}
	start, err := oracle.FEN(g.FEN())
	if err != nil {
		t.Fatal(err)
	}
	return oracle.NewGame(start)
}

func TestRandomGamesAgreeWithAnotherLibrary(t *testing.T) {
	endings, plies := map[chess.Ending]int{}, 0
	for i := range *oracleGames {
		dice, seen := game.NewDice(7, uint64(i)), map[string]int{}
		ours, theirs := chess.NewBoard(chess.Start()), oracle.NewGame()
		for ; ; plies++ {
			p := ours.Position()
			if fen, ending := oracleFEN(theirs), oracleEnding(theirs, seen); p.FEN() != fen || ours.Ending() != ending {
				t.Fatalf("game %d: we have %s, ending %q; they have %s, ending %q", i, ours, ours.Ending(), fen, ending)
			}
			agreeOnMoves(t, p, theirs)
			if game.Over(ours) {
				break
			}
			m := game.Pick(ours.Moves(), dice)
			ours, theirs = ours.Play(m).(chess.Board), oracleAfter(t, theirs, chess.Move(m).UCI())
		}
		endings[ours.Ending()]++
	}
	t.Logf("%d games, %d plies, endings %v", *oracleGames, plies, endings)
}

// agreeOnMoves compares the legal moves, by their names in both UCI and SAN.
func agreeOnMoves(t *testing.T, p chess.Position, theirs *oracle.Game) {
	t.Helper()
	var got, want []string
	for _, m := range p.Moves() {
		got = append(got, m.UCI()+" "+p.SAN(m))
	}
	for _, m := range theirs.ValidMoves() {
		fresh := &m
		// In the oracle's list, a promotion inherits the check of the one before it. Read afresh, it does not.
		if m.Promo() != oracle.NoPieceType {
			var err error
			if fresh, err = (oracle.UCINotation{}).Decode(theirs.Position(), m.String()); err != nil {
				t.Fatal(err)
			}
		}
		want = append(want, m.String()+" "+oracle.AlgebraicNotation{}.Encode(theirs.Position(), fresh))
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Fatalf("%s:\nwe have   %q\nthey have %q", p.FEN(), got, want)
	}
}
