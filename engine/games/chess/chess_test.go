package chess

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
)

var perftUpTo = flag.Uint64("perft-up-to", 1_000_000, "the largest perft count to check")

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// after plays moves from a FEN, or from the start, and returns the last position and those before it.
func after(t testing.TB, fen, moves string) (*Position, []Position) {
	t.Helper()
	p, err := Start(), error(nil)
	if fen != "" {
		if p, err = ParseFEN(fen); err != nil {
			t.Fatal(err)
		}
	}
	var earlier []Position
	for name := range strings.FieldsSeq(moves) {
		m, err := p.ReadMove(name)
		if err != nil {
			t.Fatalf("%s in %s: %v", name, p.FEN(), err)
		}
		earlier, p = append(earlier, p), p.Play(m)
	}
	return &p, earlier
}

func TestPerft(t *testing.T) {
	lines := []string{";D5 4865609", kiwipete + ";D4 4085603", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -;D5 674624", "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - -;D4 182838"}
	own := len(lines)
	suites, _ := filepath.Glob("../../../../shared/data/chess/perft/*.epd") // checked too, where they are beside the project
	for _, file := range suites {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lines = slices.AppendSeq(lines, strings.Lines(strings.TrimSpace(string(text))))
	}
	checked := 0
	for i, line := range lines {
		fields := strings.Split(line, ";")
		p, _ := after(t, fields[0], "")
		for _, field := range fields[1:] {
			var depth int
			var want uint64
			if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil {
				t.Fatalf("%q: %v", line, err)
			} else if i >= own && want > *perftUpTo {
				continue
			}
			checked++
			if got := NewBoard(*p).Perft(depth); got != want {
				t.Errorf("%s at depth %d: got %d, want %d", p.FEN(), depth, got, want)
			}
		}
	}
	t.Logf("%d counts", checked)
}

func TestPositionsAfterMoves(t *testing.T) {
	for _, c := range [][3]string{
		{"r3k3/8/8/8/8/8/8/R3K2R b KQq - 0 1", "a8a1", "4k3/8/8/8/8/8/8/r3K2R w K - 0 2"},
		{"4k3/8/8/8/7R/8/8/4K2R w K - 0 1", "h4b4", "4k3/8/8/8/1R6/8/8/4K2R b K - 1 1"},
		{"6k1/5p2/8/1K2P2r/8/8/8/8 b - - 0 1", "f5", "6k1/8/8/1K2Pp1r/8/8/8/8 w - - 0 2"},
		{"7k/2p5/8/3P4/1K6/8/8/8 b - - 0 1", "c5+ dxc6", "7k/8/2P5/8/1K6/8/8/8 b - - 0 2"},
		{"", "Nf3 Nf6 g3 g6 Bg2 Bg7 0-0 O-O!?", "rnbq1rk1/ppppppbp/5np1/8/8/5NP1/PPPPPPBP/RNBQ1RK1 w - - 4 5"},
	} {
		if p, _ := after(t, c[0], c[1]); p.FEN() != c[2] {
			t.Errorf("%s: got %s, want %s", c[1], p.FEN(), c[2])
		}
	}
}

func TestSAN(t *testing.T) {
	const knights = "7k/8/8/1N6/8/1N3N2/8/K7 w - - 0 1"
	for _, c := range [][3]string{
		{"4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1", "b1c3", "Nc3"}, {knights, "b3d4", "Nb3d4"}, {knights, "b5d4", "N5d4"}, {knights, "f3d4", "Nfd4"},
		{kiwipete, "e1c1", "O-O-O"}, {kiwipete, "f3f6", "Qxf6"}, {"3r3k/4P1pp/8/8/8/8/8/K7 w - -", "e7d8q", "exd8=Q#"},
	} {
		p, _ := after(t, c[0], "")
		if m, err := p.ReadMove(c[1]); err != nil || p.SAN(m) != c[2] {
			t.Errorf("%s: want %s, got move %d and %v", c[1], c[2], m, err)
		}
	}
	p, _ := after(t, knights, "")
	for text, want := range map[string]error{"Nbd4": ErrAmbiguous, "Nd4": ErrAmbiguous, "d4": ErrIllegal, "O-O": ErrIllegal, "": ErrIllegal} {
		if _, err := p.ReadMove(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		fen, moves string
		want       Ending
	}{
		{"", "f3 e5 g4 Qh4", Checkmate},
		{"7k/8/8/6Q1/8/8/8/K7 w - -", "Qg6", Stalemate},
		{"7k/8/8/8/8/8/1r6/K1N5 w - -", "Kxb2", InsufficientMaterial},
		{"5b1k/8/8/8/8/8/8/K1B5 w - -", "", InsufficientMaterial},
		{"4b2k/8/8/8/8/8/8/K1B5 w - -", "", Unfinished},
		{"7k/8/8/8/8/8/8/KNN5 w - -", "", Unfinished},
		{"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2", FiftyMoves},
		{"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", Checkmate},
		{"", "a4 Nc6 Nc3 Nb8 Nb1 Nc6 Nc3 Nb8", Unfinished},
		{"", "a4 Nc6 Nc3 Nb8 Nb1 Nc6 Nc3 Nb8 Nb1", Threefold},
		{"4r1k1/3p4/8/4P3/8/8/8/4K1N1 b - -", "d5 Nf3 Kh8 Ng1 Kg8 Nf3 Kh8 Ng1 Kg8", Threefold},
		{"3r2k1/3p4/8/4P3/8/8/8/4K1N1 b - -", "d5 Nf3 Kh8 Ng1 Kg8 Nf3 Kh8 Ng1 Kg8", Unfinished},
	} {
		if p, earlier := after(t, c.fen, c.moves); p.Ending(earlier) != c.want {
			t.Errorf("%s %s: got %q, want %q", c.fen, c.moves, p.Ending(earlier), c.want)
		}
	}
}

func TestImpossibleFENsAreRefusedByName(t *testing.T) {
	for fen, want := range map[string]game.Flaw{
		"": WrongFields, "7k/8/8/8/8/8/K7 w - -": WrongRanks, "7k/8/8/8/8/8/8/K8 w - -": WrongRanks,
		"7k/8/8/8/8/8/8/K7 x - -": WrongTurn, "7k/8/8/8/8/8/8/K7 w HAha -": WrongRights,
		"7k/8/8/8/8/1n6/2n5/K7 w - -": WrongCheckers, "r6k/6b1/8/8/8/8/8/K6r w - -": WrongCheckers,
		"7k/8/8/8/8/8/8/K7 w - - -1 1": WrongCounters, "8/8/8/8/8/8/8/K7 w - -": WrongKings, "7k/8/8/8/8/8/8/KP6 w - -": WrongPawns,
		"7k/8/8/8/8/P7/PPPPPPPP/K7 w - -": TooManyPieces, "7k/8/8/8/8/8/8/K6R w - -": WrongCheck,
		"6k1/8/8/8/8/8/8/K6R w K -": WrongCastling, "7k/8/8/8/8/8/8/K7 w - e6": WrongPassant,
	} {
		_, err := ParseFEN(fen)
		if e, ok := errors.AsType[*game.PositionError](err); !ok || e.Flaw != want {
			t.Errorf("%q: got %v, want %s", fen, err, want)
		}
	}
}

func readsBack(t *testing.T, p Position) {
	t.Helper()
	if again, err := ParseFEN(p.FEN()); err != nil || again != p {
		t.Fatalf("%s does not read back: %v", p.FEN(), err)
	}
	for _, m := range p.Moves() {
		for _, name := range []string{p.SAN(m), m.UCI()} {
			if again, err := p.ReadMove(name); again != m {
				t.Fatalf("%s in %s does not read back: %v", name, p.FEN(), err)
			}
		}
	}
}

func TestRandomGamesReadBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 15 {
		for p := Start(); p.Ending(nil) == Unfinished; {
			moves := p.Moves()
			p = p.Play(moves[dice.IntN(len(moves))])
			readsBack(t, p)
		}
	}
}

func FuzzFEN(f *testing.F) {
	f.Add(kiwipete)
	f.Add("7k/8/8/2pP4/1K6/8/8/8 w - c6")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := ParseFEN(text); err == nil {
			readsBack(t, p)
		}
	})
}
