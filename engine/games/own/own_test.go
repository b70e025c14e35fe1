package own_test

import (
	"errors"
	"sync"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
	"github.com/samuel/samuel/engine/games/own"
)

func TestGoroutinesShareAGameAndItsRefereeIsAskedOnce(t *testing.T) {
	type question struct {
		left  int
		turn  game.Side
		topic own.Topic
	}
	asked := map[question]int{}
	g := own.New("countdown", []int{12}, own.Form{}, func(q own.Question) (own.Ruling, error) {
		left, turn := q.Position, q.Turn
		if asked[question{left[0], turn, q.Topic}]++; left[0] <= 0 {
			return own.Ruling{Outcome: game.WinFor(turn)}, nil
		}
		return own.Ruling{Moves: []game.Move{1, 2}, Next: [][]own.Result{{{Position: []int{left[0] - 1}}}, {{Position: []int{left[0] - 2}}}}}, nil
	}, nil)
	var checking sync.WaitGroup
	for range 3 {
		checking.Go(func() {
			if err := gametest.Check(g); err != nil {
				t.Error(err)
			}
		})
	}
	checking.Wait()
	for q, times := range asked {
		if times != 1 {
			t.Errorf("%+v was asked %d times", q, times)
		}
	}
}

func TestARefereesErrorIsReportedAndEndsTheGame(t *testing.T) {
	var reported error
	broken := errors.New("the rules are broken")
	g := own.New("broken", nil, own.Form{}, func(own.Question) (own.Ruling, error) {
		return own.Ruling{Moves: []game.Move{1}}, broken
	}, func(err error) { reported = err })
	if s := g.Start(); s.Outcome() != game.Drawn || len(s.Moves()) > 0 || !errors.Is(reported, broken) {
		t.Errorf("got %v, %v and %v", s.Outcome(), s.Moves(), reported)
	}
}
