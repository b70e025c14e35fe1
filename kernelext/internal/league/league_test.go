package league

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host"
)

func entry(name, body string) Entry {
	return Entry{Name: name, Script: host.OneFile(name+".go", "var calls int\nfunc Move(b lab.Board) int {\n"+body+"\n}")}
}

const (
	anywhere   = "return b.Random()"
	ownChance  = "return b.Moves()[rand.Intn(len(b.Moves()))]"
	withMemory = "calls++; return b.Moves()[calls%len(b.Moves())]"
	bottomless = "return Move(b)"
)

func ticTacToe(tb testing.TB) game.Game {
	g, err := games.Open("tictactoe")
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func play(tb testing.TB, o Options, entries ...Entry) map[string]Standing {
	tb.Helper()
	table, err := Run(tb.Context(), ticTacToe(tb), entries, o)
	if err != nil {
		tb.Fatal(err)
	}
	byName := map[string]Standing{}
	for _, s := range table.Standings {
		if byName[s.Name] = s; s.Games() != o.Games*(len(entries)-1) {
			tb.Errorf("%s has %d games", s.Name, s.Games())
		}
	}
	return byName
}

func TestEveryPairMeetsOnceAndEachEntryInAFixedOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 25).Draw(t, "entries")
		pairs, met := schedule(n), make([][]pair, n)
		each(context.Background(), pairs, Options{Parallel: rapid.IntRange(1, 8).Draw(t, "cores")}, func(p pair) {
			met[p[0]], met[p[1]] = append(met[p[0]], p), append(met[p[1]], p)
		})
		for i := range n {
			want, foes := slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return p[0] != i && p[1] != i }), map[int]bool{i: true}
			for _, p := range want {
				foes[p[0]+p[1]-i] = true
			}
			if !slices.Equal(met[i], want) || len(want) != n-1 || len(foes) != n {
				t.Fatalf("%d met %v, of %v", i, met[i], want)
			}
		}
	})
}

func TestAMemoChangesNeitherMovesNorDice(t *testing.T) {
	start := ticTacToe(t).Start()
	rapid.Check(t, func(t *rapid.T) {
		most, seed := rapid.IntRange(0, 2*maxRolls).Draw(t, "rolls"), rapid.Uint64().Draw(t, "seed")
		script := func(_ game.State, dice game.Dice) (game.Move, error) {
			move := 1
			for i := 0; i < most && move%5 != 0; i++ {
				move = 3*move + dice.IntN(2+move%2)
			}
			return game.Move(move), nil
		}
		room := rapid.IntRange(0, 40).Draw(t, "room")
		m, plain, remembered := newMemo(room), game.NewDice(seed, 0), game.NewDice(seed, 0)
		for range 100 {
			want, _ := script(start, plain)
			if got, _ := m.move(start, remembered, script); got != want || len(m.answers) > room {
				t.Fatalf("got %d, want %d, with %d answers kept", got, want, len(m.answers))
			}
		}
	})
}

func TestTheTableDependsOnTheSeedAndNothingElse(t *testing.T) {
	entries := []Entry{entry("a", anywhere), entry("b", ownChance), entry("c", withMemory), entry("d", bottomless), entry("e", anywhere)}
	want := play(t, Options{Games: 10, Parallel: 1}, entries...)
	slices.Reverse(entries)
	if got := play(t, Options{Games: 10, Parallel: 4}, entries...); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if reflect.DeepEqual(play(t, Options{Games: 10, Seed: 1}, entries...), want) {
		t.Error("another seed gave the same games")
	}
}

func TestSeatsAlternate(t *testing.T) {
	// Between two that take the first free square, whoever starts wins.
	got := play(t, Options{Games: 6, FromStart: true}, entry("a", "return b.Moves()[0]"), entry("a", "return b.Moves()[0]"))
	if a, b := got["a"], got["a (2)"]; a.Wins != 3 || b.Wins != 3 || a.Rank != 1 || b.Rank != 1 || a.Won.Seat != game.First {
		t.Errorf("%+v", got)
	}
}

func TestFaultsCostOnlyTheirAuthors(t *testing.T) {
	got := play(t, Options{Games: 4},
		entry("sound", anywhere), entry("illegal", "return 10"), entry("runaway", bottomless), entry("typo", "retrun 1"),
		Entry{Name: "reward", Script: host.OneFile("", "func Reward(s lab.Step) float64 { return 0 }")}, Entry{Name: "unread", Problem: os.ErrPermission})
	if s := got["sound"]; s.Points() != 20 || s.Reason() != nil || s.Rank != 1 {
		t.Errorf("%+v", s)
	}
	for _, name := range []string{"typo", "reward", "unread"} {
		if s := got[name]; s.Problem == nil || s.Forfeits != 20 || s.Unplayed != 20 {
			t.Errorf("%+v", s)
		}
	}
	if s := got["illegal"]; s.Out() || s.Against["sound"].Forfeits != 4 || len(s.Faults) != 1 {
		t.Errorf("%+v", s)
	}
	if s := got["runaway"]; s.Forfeits-s.Unplayed != Strikes || !strings.Contains(s.Reason().Error(), "depth limit") {
		t.Errorf("%+v", s)
	}
}

func TestStoppingEndsAnEndlessMove(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	_, err := Run(ctx, ticTacToe(t), []Entry{entry("a", "for { calls++ }"), entry("b", anywhere)}, Options{Games: 2})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

func TestAPanicReachesTheCallerAndEndsTheLeague(t *testing.T) {
	var played atomic.Int32
	defer func() {
		if got := recover(); got != "rules" || played.Load() > 2 {
			t.Errorf("%v after %d pairings", got, played.Load())
		}
	}()
	each(t.Context(), schedule(8), Options{Parallel: 2}, func(pair) { played.Add(1); panic("rules") })
}

func TestTheAccountIsTheCommentAboveMove(t *testing.T) {
	for source, want := range map[string]string{
		"// Helper.\nfunc f() {}\n\n// It wins,\n//  then blocks.\n\nfunc Move(": "It wins, then blocks.",
		"/* It wins,\r\n   then blocks. */\r\nfunc Move(":                        "It wins, then blocks.",
		"/**\n * It wins.\n */\n// It blocks.\nfunc  Move (":                     "It wins. It blocks.",
		"/* Old:\nfunc Move( */\nvar n int\n/* New. */ func Move(":               "New.",
		"/* It counts. */\nfunc Evaluate(":                                       "It counts.",
		"/* Never closed.\nfunc Move(":                                           "",
		"//go:build ignore\n\nfunc Move(":                                        "",
		"// No player.\nfunc Reward(":                                            "",
		"//" + strings.Repeat("ñ", 2000) + "\nfunc Move(":                        strings.Repeat("ñ", maxAccount) + "…",
	} {
		if got := (Entry{Script: host.OneFile("", source)}).Account(); got != want {
			t.Errorf("%q gave %q", source, got)
		}
	}
}

// class makes entries from the practice players. One in six has chance of its own, which costs a process for each pairing.
func class(b *testing.B, size int) []Entry {
	models, err := Folder(textfile.Local(), filepath.FromSlash("../../../scripts/players/practice"), nil, nil)
	if err != nil {
		b.Fatal(err)
	}
	models = append(models, entry("chance", ownChance))
	var entries []Entry
	for i := range size {
		entries = append(entries, models[i%len(models)])
		entries[i].Name = fmt.Sprint("student ", i)
	}
	return entries
}

func BenchmarkLeague(b *testing.B) {
	minimax, err := os.ReadFile("../../../scripts/players/minimax.go")
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name    string
		entries []Entry
	}{
		{"30", class(b, 30)},
		{"30+runaway", append(class(b, 30), entry("runaway", "for { calls++ }"))},
		{"30+minimax", append(class(b, 30), Entry{Name: "minimax", Script: host.OneFile("", string(minimax))})},
		{"100", class(b, 100)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				play(b, Options{Games: 20}, c.entries...)
			}
		})
	}
}
