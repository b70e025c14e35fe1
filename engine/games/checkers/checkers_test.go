package checkers

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
)

var perftDepth = flag.Int("perft", 9, "the depth to which the published counts are checked, up to 12")

func parse(t testing.TB, text string) Board {
	t.Helper()
	s, err := Game{}.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return s.(Board)
}

func names(b Board) []string {
	var list []string
	for _, m := range b.Moves() {
		list = append(list, b.MoveName(m))
	}
	slices.Sort(list)
	return list
}

func TestContract(t *testing.T) {
	if err := gametest.Check(Game{}); err != nil {
		t.Fatal(err)
	}
}

// textbook hides the tuned count, so that the moves go through their codes.
type textbook struct{ game.State }

func (s textbook) Play(m game.Move) game.State { return textbook{s.State.Play(m)} }

func TestPerftMatchesThePublishedCounts(t *testing.T) {
	table, err := os.ReadFile("testdata/perft_start.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(string(table), "\n")[:*perftDepth] {
		var depth int
		var want uint64
		if _, err := fmt.Sscan(line, &depth, &want); err != nil {
			t.Fatal(err)
		}
		if got, err := game.Perft(t.Context(), Game{}.Start(), depth); got != want || err != nil {
			t.Errorf("depth %d: %d, %v; want %d", depth, got, err, want)
		}
	}
}

func TestRules(t *testing.T) {
	for _, c := range []struct{ rule, position, moves, after string }{
		{"a man steps forward", "B:W32:B14", "14-17 14-18", "W:W32:B17"},
		{"a king steps both ways", "B:W32:BK14", "14-10 14-17 14-18 14-9", "W:W32:BK10:H1"},
		{"a capture is forced", "W:W22,32:B1,18", "22x15", "B:W15,32:B1"},
		{"a man does not capture backwards", "W:W15:B18", "15-10 15-11", "B:W10:B18"},
		{"a capture goes on, and the shorter may be chosen", "W:W22:B10,17,18", "22x13 22x15x6", "B:W13:B10,18"},
		{"crowning ends the move", "W:W11:B6,7", "11x2", "B:WK2:B6"},
		{"a king goes on from the far row", "W:WK11:B6,7,20:H9", "11x2x9", "B:WK9:B20"},
		{"a king may come full circle", "B:W14,15,22,23:BK10", "10x17x26x19x10 10x19x26x17x10", "W:W:BK10"},
		{"a captured king leaves no crown", "B:WK18,32:B14", "14x23", "W:W32:B23"},
		{"a man's move restarts the count", "B:WK32:B4:H79", "4-8", "W:WK32:B8"},
	} {
		b := parse(t, c.position)
		if got := strings.Join(names(b), " "); got != c.moves {
			t.Fatalf("%s: moves %s, want %s", c.rule, got, c.moves)
		}
		if m, _ := b.ReadMove(names(b)[0]); b.Play(m) != parse(t, c.after) {
			t.Errorf("%s: reached %s, want %s", c.rule, b.Play(m), c.after)
		}
	}
}

func TestEndings(t *testing.T) {
	for position, want := range map[string]game.Outcome{
		"W:W:B1": game.FirstWins, "B:W32:B28": game.SecondWins, "B:W32:B28:H80": game.SecondWins,
		"B:WK32:BK1:H79": game.Ongoing, "B:WK32:BK1:H80": game.Drawn,
	} {
		if got := parse(t, position).Outcome(); got != want {
			t.Errorf("%s: outcome %d, want %d", position, got, want)
		}
	}
}

func TestReadMove(t *testing.T) {
	b := parse(t, "B:W6,7,14,15,16:B2")
	for text, want := range map[string]string{"2x9x18": "2x9x18", "2 11 18": "2x11x18", "2-20": "2x11x20", "2x18": "", "2x11": "", "": ""} {
		if m, ok := b.ReadMove(text); ok != (want != "") || ok && b.MoveName(m) != want {
			t.Errorf("%q is read as %d, %v; want %q", text, m, ok, want)
		}
	}
	if m, _ := (Game{}).Start().(Board).ReadMove("11-15"); m != 1115 {
		t.Errorf("the code of 11-15 is %d", m)
	}
}

func TestParse(t *testing.T) {
	if b := parse(t, " b:B1-12: w21-32."); b != (Game{}).Start() {
		t.Errorf("the start is read as %s", b)
	}
	for text, want := range map[string]game.Flaw{
		"": badForm, "B::": badForm, "B:W5:W6": badForm, "B:W5:B6:H81": badForm, "B:W33:B1": badSquare, "B:WK:B1": badSquare,
		"B:W9:B9": repeated, "B:W1:B9": uncrowned, "B:W32:B1-13": badCounts, "B:W:B1": badCounts,
	} {
		_, err := Game{}.Parse(text)
		if e, ok := errors.AsType[*game.PositionError](err); !ok || e.Flaw != want {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		s, err := Game{}.Parse(rapid.StringMatching(`[BWñ]?(:[BWHñ]?(K?[0-3]?[0-9][,-]?){0,3}){1,3}`).Draw(t, "text"))
		if err != nil {
			return
		}
		if again, err := (Game{}).Parse(s.String()); again != s {
			t.Fatalf("%s is read back as %v, %v", s, again, err)
		}
	})
}

// scattered draws boards with more kings and longer captures than games have.
func scattered(t *rapid.T) Board {
	b := Board{turn: game.Side(rapid.IntRange(0, 1).Draw(t, "turn")), quiet: uint8(rapid.IntRange(0, quietLimit-1).Draw(t, "quiet"))}
	dice := game.NewDice(rapid.Uint64().Draw(t, "seed"), 0)
	for i, n := range dice.Perm(Squares)[:2+dice.IntN(22)] {
		if b.pieces[i%2] |= only(n + 1); dice.IntN(2) == 0 || only(n+1)&homes[1-i%2] != 0 {
			b.kings |= only(n + 1)
		}
	}
	return b
}

// byCoordinates finds the moves on rows and columns, sharing nothing with the bitboards.
func byCoordinates(b Board) []string {
	number := func(row, column int) int { return row*4 + column/2 + 1 }
	free := func(row, column, from int) bool {
		return min(row, column) >= 0 && max(row, column) < 8 && (b.At(number(row, column)).Symbol == 0 || number(row, column) == from)
	}
	var steps, jumps []string
	var walk func(from, row, column int, name string, taken []int)
	walk = func(from, row, column int, name string, taken []int) {
		ended := len(taken) > 0
		for _, d := range [][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			if !b.crowned(from) && d[0] != 1-2*int(b.turn) {
				continue
			}
			over, r, c := number(row+d[0], column+d[1]), row+2*d[0], column+2*d[1]
			if free(row+d[0], column+d[1], from) {
				steps = append(steps, fmt.Sprint(name, "-", over))
			} else if free(r, c, from) && b.At(over).Side != b.turn && !slices.Contains(taken, over) {
				ended = false
				walk(from, r, c, fmt.Sprint(name, "x", number(r, c)), append(slices.Clone(taken), over))
			}
		}
		if ended {
			jumps = append(jumps, name)
		}
	}
	for n := range Squares {
		if p := b.At(n + 1); p.Symbol != 0 && p.Side == b.turn {
			walk(n+1, n/4, n%4*2+1-n/4%2, fmt.Sprint(n+1), nil)
		}
	}
	if jumps == nil {
		jumps = steps
	}
	slices.Sort(jumps)
	return jumps
}

func TestAnyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := scattered(t)
		if got, want := names(b), byCoordinates(b); !slices.Equal(got, want) {
			t.Fatalf("%s: moves %v, want %v", b, got, want)
		}
		if back, err := (Game{}).Parse(b.String()); back != b {
			t.Fatalf("%s is read back as %v, %v", b, back, err)
		}
		for _, p := range b.plies(nil) {
			if m, _ := b.ReadMove(b.MoveName(p.code())); decode(m) != p {
				t.Fatalf("%s: %s does not survive its code and its name", b, b.MoveName(p.code()))
			}
		}
		if want, _ := game.Perft(t.Context(), textbook{b}, 3); b.Perft(3) != want {
			t.Fatalf("%s: perft %d, want %d", b, b.Perft(3), want)
		}
	})
}

func BenchmarkPerft(b *testing.B) {
	for name, s := range map[string]game.State{"tuned": Game{}.Start(), "textbook": textbook{Game{}.Start()}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := game.Perft(b.Context(), s, 8); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
