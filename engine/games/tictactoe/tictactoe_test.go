package tictactoe_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

var rules tictactoe.Game

func TestItIsAGame(t *testing.T) {
	if err := gametest.Check(rules); err != nil {
		t.Error(err)
	}
}

func TestTheKnownCountsOfPositions(t *testing.T) {
	states, err := game.Positions(rules, 10_000)
	if err != nil {
		t.Fatal(err)
	}
	var got [4]int
	for _, s := range states {
		for i, counts := range []bool{true, !game.Over(s), game.Canonical(s) == s, game.Canonical(s) == s && !game.Over(s)} {
			if counts {
				got[i]++
			}
		}
	}
	if want := [4]int{5478, 4520, 765, 627}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func countGames(s game.State, same func(game.State) game.State, ends map[game.Outcome]int) {
	if game.Over(s) {
		ends[s.Outcome()]++
	}
	seen := map[game.State]bool{}
	for _, m := range s.Moves() {
		if next := same(s.Play(m)); !seen[next] {
			seen[next] = true
			countGames(next, same, ends)
		}
	}
}

func TestTheKnownCountsOfGames(t *testing.T) {
	all, distinct := map[game.Outcome]int{}, map[game.Outcome]int{}
	countGames(rules.Start(), func(s game.State) game.State { return s }, all)
	countGames(rules.Start(), game.Canonical, distinct)
	got := [4]int{all[game.FirstWins], all[game.SecondWins], all[game.Drawn], distinct[game.FirstWins] + distinct[game.SecondWins] + distinct[game.Drawn]}
	if want := [4]int{131_184, 77_904, 46_080, 26_830}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func chanceOfLosing(s game.State, seat game.Side) *big.Rat {
	moves, sum := s.Moves(), new(big.Rat)
	if game.Over(s) {
		return big.NewRat(int64(max(0, -s.Outcome().For(seat))), 1)
	} else if s.Turn() == seat {
		moves = tictactoe.FiveSteps(s)
	}
	for _, m := range moves {
		sum.Add(sum, chanceOfLosing(s.Play(m), seat))
	}
	return sum.Quo(sum, big.NewRat(int64(len(moves)), 1))
}

func TestFiveStepsLosesToChanceAsOftenAsIsKnown(t *testing.T) {
	for seat, want := range []string{"1/288", "22/405"} {
		if got := chanceOfLosing(rules.Start(), game.Side(seat)).String(); got != want {
			t.Errorf("seat %d: got %s, want %s", seat, got, want)
		}
	}
}

func TestExactlyTheReachableBoardsParse(t *testing.T) {
	parsed := 0
	for n := range 19683 {
		var text string
		for range 9 {
			text, n = text+".XO"[n%3:n%3+1], n/3
		}
		s, err := rules.Parse(text)
		if _, refused := errors.AsType[*game.PositionError](err); err == nil && s.String() == text {
			parsed++
		} else if !refused {
			t.Fatalf("%s: got %v, %v", text, s, err)
		}
	}
	if parsed != 5478 {
		t.Errorf("%d boards parse, want 5478", parsed)
	}
}

func TestHowABoardIsTypedDoesNotMatter(t *testing.T) {
	states, _ := game.Positions(rules, 10_000)
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SampledFrom(states).Draw(t, "board")
		text := strings.ReplaceAll(want.String(), ".", rapid.SampledFrom([]string{".", "-", "_"}).Draw(t, "empty"))
		between := rapid.SampledFrom([]string{"", "/", " ", "\r\n", " | "}).Draw(t, "between")
		text = strings.ToLower(text[:3]) + between + text[3:6] + between + text[6:]
		if got, err := rules.Parse(strings.ReplaceAll(text, "...", "…")); got != want {
			t.Fatalf("%q: got %v, %v", text, got, err)
		}
	})
}
