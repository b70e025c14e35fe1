package arena_test

import (
	"math"
	"testing"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

func TestSeatsAlternateAndAFaultCostsOneGame(t *testing.T) {
	// It is legal only as X, and then beats a player that takes the last free square.
	topRow := game.PlayerFunc(func(s game.State, _ game.Dice) (game.Move, error) {
		return s.Moves()[0] * game.Move(1-s.Turn()), nil
	})
	got := scoreOf(playAll(t, arena.Series{Games: 5, Begin: arena.FromStart}, [2]game.Player{topRow, lastMove}))
	if want := (arena.Score{Wins: 3, Losses: 2, Forfeits: 2, Repeats: 3, Redundant: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheIntervalIsWilsons(t *testing.T) {
	for score, want := range map[arena.Score][2]float64{
		{Wins: 81, Losses: 182}: {0.2553, 0.3662},
		{Losses: 20}:            {0, 0.1611},
		{Wins: 1, Losses: 28}:   {0.0061, 0.1718},
	} {
		if low, high := score.Interval(); math.Abs(low-want[0]) > 1e-4 || math.Abs(high-want[1]) > 1e-4 {
			t.Errorf("%+v: got %v to %v, want %v", score, low, high, want)
		}
	}
}

func TestTheIntervalCoversAnEvenMatch(t *testing.T) {
	covered := 0
	for seed := range uint64(400) {
		score, _ := arena.Match(t.Context(), tictactoe.Game{}, game.Random(), game.Random(), 100, game.NewDice(seed, 0), nil)
		if low, high := score.Interval(); low < 0.5 && high > 0.5 {
			covered++
		}
	}
	if covered < 380 {
		t.Errorf("%d of 400 intervals hold the truth", covered)
	}
}
