package arena_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// thinking returns a random player that takes so long over each move, on synctest's clock.
func thinking(d time.Duration) game.Player {
	return game.PlayerFunc(func(s game.State, dice game.Dice) (game.Move, error) {
		time.Sleep(d)
		return game.Random().Move(s, dice)
	})
}

func playAll(t *testing.T, s arena.Series, tables ...[2]game.Player) (results []arena.Result) {
	t.Helper()
	if s.Game == nil {
		s.Game = tictactoe.Game{}
	}
	err := s.Play(t.Context(), tables, func(number int, r arena.Result) error {
		if results = append(results, r); number != len(results) {
			t.Errorf("game %d came in place %d", number, len(results))
		}
		return nil
	})
	if err != nil || len(results) != s.Games {
		t.Fatalf("%d games: %v", len(results), err)
	}
	return results
}

func TestASeriesIsTheSameAtAnyNumberOfTables(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := arena.Series{Games: 18, Seed: 1}
		slow, quick := [2]game.Player{thinking(time.Minute), game.Random()}, [2]game.Player{thinking(time.Second), game.Random()}
		alone := playAll(t, s, slow)
		if !reflect.DeepEqual(alone, playAll(t, s, slow, quick, quick)) {
			t.Error("three tables played other games than one")
		}
		opening := func(r arena.Result) string { return fmt.Sprint(r.Moves[:r.Opening]) }
		used := map[string]bool{}
		for pair := range slices.Chunk(alone, 2) {
			if used[opening(pair[0])] = true; opening(pair[0]) != opening(pair[1]) || pair[0].Seat == pair[1].Seat {
				t.Errorf("%v and %v are not one opening from both seats", pair[0].Moves, pair[1].Moves)
			}
		}
		s.Seed++
		if len(used) != 9 || slices.EqualFunc(alone, playAll(t, s, quick), func(a, b arena.Result) bool { return opening(a) == opening(b) }) {
			t.Errorf("%d openings were used, or the seed does not order them", len(used))
		}
	})
}

func TestOnlyAMovePastItsAllowanceForfeits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := arena.Series{Games: 2, Begin: arena.FromStart, MoveTime: 100 * time.Millisecond}
		for _, r := range playAll(t, s, [2]game.Player{thinking(1200 * time.Millisecond), thinking(1201 * time.Millisecond)}) {
			if _, late := errors.AsType[*arena.TimeError](r.Fault); !late || r.Points() != 1 {
				t.Errorf("got %d points and %v", r.Points(), r.Fault)
			}
		}
	})
}

type slowToForget struct {
	game.Player
	games int
}

func (p *slowToForget) NewGame() error {
	time.Sleep(time.Hour)
	if p.games++; p.games == 2 {
		return errors.New("it cannot forget")
	}
	return nil
}

func TestAPlayerForgetsOnceAGameAndOffTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &slowToForget{Player: game.Random()}
		r := playAll(t, arena.Series{Games: 3, Begin: arena.FromStart, MoveTime: time.Second}, [2]game.Player{p, game.Random()})
		if p.games != 3 || r[0].Fault != nil || r[1].Fault == nil || r[1].Points() != -1 || r[2].Fault != nil {
			t.Errorf("forgot %d times, with the faults %v, %v and %v", p.games, r[0].Fault, r[1].Fault, r[2].Fault)
		}
	})
}

func TestAStoppedSeriesKeepsEveryFinishedGameAndNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		tables := [][2]game.Player{{thinking(time.Hour), game.Random()}, {thinking(time.Second), game.Random()}}
		var numbers []int
		err := arena.Series{Game: tictactoe.Game{}, Games: 1000, Begin: arena.FromStart}.Play(ctx, tables, func(number int, r arena.Result) error {
			if numbers = append(numbers, number); r.Fault != nil {
				t.Errorf("game %d: %v", number, r.Fault)
			}
			return nil
		})
		// The quick table needs at most five seconds a game.
		if !errors.Is(err, context.DeadlineExceeded) || len(numbers) < 11 || !slices.IsSorted(numbers) {
			t.Errorf("got the games %v and %v", numbers, err)
		}
	})
}

func TestASeriesEndsWhenAGameCannotBeKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// The second game is waiting when the first one ends, or when the time is up.
		slowAsX := game.PlayerFunc(func(s game.State, dice game.Dice) (game.Move, error) {
			return thinking(time.Hour*time.Duration(s.Turn().Other())).Move(s, dice)
		})
		tables := [][2]game.Player{{slowAsX, game.Random()}, {slowAsX, game.Random()}}
		for _, limit := range []time.Duration{24 * time.Hour, time.Minute} {
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			full, games := errors.New("the disk is full"), 0
			err := arena.Series{Game: tictactoe.Game{}, Games: 9, Begin: arena.FromStart}.Play(ctx, tables, func(int, arena.Result) error { games++; return full })
			if cancel(); !errors.Is(err, full) || games != 1 {
				t.Errorf("within %v: %d games, and %v", limit, games, err)
			}
		}
	})
}

func TestASeriesWithNoTableIsRefused(t *testing.T) {
	if err := (arena.Series{Game: tictactoe.Game{}, Games: 2}).Play(t.Context(), nil, nil); err == nil {
		t.Error("it played no game, and said nothing")
	}
}
