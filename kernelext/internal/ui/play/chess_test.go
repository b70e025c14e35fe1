package play_test

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/play"
)

func TestATypedChessMoveIsReadOrExplained(t *testing.T) {
	for fen, answers := range map[string]map[string]string{
		"4k3/P7/8/8/1b6/2p5/1P1B4/N3K1NR w K - 0 1": {
			"bxc3": "bxc3", "Bxc3": "Bxc3", "nf3": "Nf3", "G1 F3": "Nf3", "g1-f3": "Nf3", "a8=n": "a8=N", "a7a8q": "a8=Q+",
			"a8":   `"a8" does not say what the pawn becomes. Choose one of a8=B, a8=N, a8=Q+, a8=R+.`,
			"a7a8": `"a7a8" does not say what the pawn becomes.`,
			"0-0":  "You cannot castle on that side now.",
			"b4a3": "You have no piece on b4.",
			"a1a2": "The piece on a1 cannot go to a2. Its moves are Nb3, Nc2.",
			"Qh5":  `"Qh5" is not a legal move here.`,
			"":     `"" is not a legal move here.`,
			"ñ♞":   `"ñ♞" is not a legal move here.`,
		},
		"4k3/4r3/8/8/8/5N2/4B3/1N2K2R w K - 0 1": {
			"o-o": "O-O", "Nbd2": "Nbd2",
			"nd2":  `"nd2" could be more than one move. Choose one of Nbd2, Nfd2.`,
			"e2d3": "The piece on e2 has no legal move now.",
		},
		"4k3/4r3/8/8/8/8/P7/4K3 w - - 0 1": {"a3": `You cannot play "a3": your king is in check. Your moves are Kd1, Kd2, Kf1, Kf2.`},
	} {
		s, err := chess.Game{}.Parse(fen)
		if err != nil {
			t.Fatal(err)
		}
		for typed, want := range answers {
			if m, err := play.ParseMove(s, typed); err == nil && game.MoveName(s, m) != want {
				t.Errorf("%q is read as %s, want %s", typed, game.MoveName(s, m), want)
			} else if err != nil && !strings.HasPrefix(message.English.Explain(err), want) {
				t.Errorf("%q is answered with %q, want %q", typed, message.English.Explain(err), want)
			}
		}
	}
}
