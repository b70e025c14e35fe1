package connect4

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
	"github.com/samuel/samuel/engine/games/connect4/internal/bitboard"
	"github.com/samuel/samuel/engine/internal/marks"
)

func TestKeepsThePromisesOfAGame(t *testing.T) {
	if err := gametest.Check(Game{}); err != nil {
		t.Fatal(err)
	}
}

// The counts are sequence A212693 of the On-Line Encyclopedia of Integer Sequences.
func TestPositionsAfterEachMove(t *testing.T) {
	level := map[game.State]bool{Board{}: true}
	for ply, want := range []int{7, 49, 238, 1120, 4263, 16422, 54859, 184275} {
		next := map[game.State]bool{}
		for s := range level {
			for _, m := range s.Moves() {
				next[s.Play(m)] = true
			}
		}
		if level = next; len(level) != want {
			t.Fatalf("%d positions after %d moves, want %d", len(level), ply+1, want)
		}
	}
}

// linesOf finds the squares in lines of four the slow way, from the text of a board.
func linesOf(text string) []int {
	var squares []int
	for start := range text {
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			var line []int
			for x, y := start%7, start/7; len(line) < 4 && x >= 0 && x < 7 && y < 6 && text[7*y+x] == text[start]; x, y = x+step[0], y+step[1] {
				line = append(line, 7*y+x+1)
			}
			if len(line) == 4 && text[start] != '.' {
				squares = append(squares, line...)
			}
		}
	}
	slices.Sort(squares)
	return slices.Compact(squares)
}

func TestRulesAgreeWithPlainLoops(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b, mirror Board
		for played := ""; !game.Over(b); {
			for _, m := range b.Moves() {
				text := []byte(b.String())
				text[b.Target(m)-1] = "XO"[b.Turn().Other()]
				threat := b.discs[b.Turn().Other()].Threats()&b.taken().Landings()&bitboard.Column(int(m)) != 0
				if want := len(linesOf(string(text))) > 0; b.FoeWins(m) != want || threat != want {
					t.Fatalf("after %s, the foe wins in column %d: %v and %v, want %v", played, m, b.FoeWins(m), threat, want)
				}
			}
			m := rapid.SampledFrom(b.Moves()).Draw(t, "column")
			b, mirror, played = b.Play(m).(Board), mirror.Play(8-m).(Board), played+strconv.Itoa(int(m))
			if want := linesOf(b.String()); !slices.Equal(b.Line(), want) {
				t.Fatalf("after %s the line is %v, want %v", played, b.Line(), want)
			}
			if b.Canonical() != mirror.Canonical() || b.Judge() != mirror.Judge() {
				t.Fatalf("%s differs from its mirror image", played)
			}
			for _, text := range []string{played, b.String()} {
				if read, err := (Game{}).Parse(text); read != b {
					t.Fatalf("%s is read as %v, %v", text, read, err)
				}
			}
		}
	})
}

func TestParseNamesTheFlaw(t *testing.T) {
	low := func(rows string) string { return strings.Repeat(".", 42-len(rows)) + rows }
	for text, want := range map[string]game.Flaw{
		"408":                                  noSuchColumn,
		"44a":                                  noSuchColumn,
		"position":                             noSuchColumn,
		".X?":                                  marks.UnknownSymbol,
		"4444444":                              fullColumn,
		"12121212":                             marks.PlayedOn,
		"X...O....":                            marks.WrongLength,
		low("X......."):                        floating,
		low("XX....."):                         marks.WrongCounts,
		low("OOOO..." + "XXXX..."):             marks.BothWon,
		low("OOO...." + "XXXX..O"):             marks.PlayedOn,
		low("X......" + "OOXO..." + "XXXX.OO"): marks.PlayedOn,
	} {
		_, err := Game{}.Parse(text)
		if e, ok := errors.AsType[*game.PositionError](err); !ok || e.Flaw != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestParseAcceptsOnlyWhatItCanWrite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringMatching(`[0-8 ,]{0,50}`), rapid.StringMatching(`\.{35}[XO.]{7}`)).Draw(t, "text")
		if s, err := (Game{}).Parse(text); err == nil {
			if again, err := (Game{}).Parse(s.String()); again != s {
				t.Fatalf("%q is written as %s, which gives %v, %v", text, s, again, err)
			}
		}
	})
}
