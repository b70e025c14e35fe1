package qlearn_test

import (
	"bytes"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/qlearn"
)

// A textbook is the classic update at its plainest, with decimal rounding as Python does it.
type textbook map[game.State]map[game.Move]float64

func (q textbook) learn(r game.Record) {
	for _, side := range []game.Side{game.First, game.Second} {
		for i, m := range slices.Backward(r.Moves) {
			s, next := r.States[i], r.States[min(i+2, len(r.Moves))]
			if s.Turn() != side {
				continue
			}
			var values []float64
			for _, reply := range next.Moves() {
				values = append(values, q[next][reply])
			}
			target := map[int]float64{1: 1, 0: 0.3, -1: -1}[next.Outcome().For(side)]
			if !game.Over(next) {
				target = float64(0.9 * slices.Max(values))
			}
			if q[s] == nil {
				q[s] = map[game.Move]float64{}
			}
			q[s][m], _ = strconv.ParseFloat(strconv.FormatFloat(q[s][m]+float64(0.2*(target-q[s][m])), 'f', 4, 64), 64)
		}
	}
}

func TestClassicIsTheOriginalToTheLastDigit(t *testing.T) {
	agent, _ := qlearn.New(tictactoe.Game{}, qlearn.Classic())
	q, dice := textbook{}, game.NewDice(3, 0)
	for range 8000 {
		report, err := agent.Episode(dice)
		if err != nil {
			t.Fatal(err)
		}
		q.learn(report.Game)
		if !report.Explored && !slices.Contains(qlearn.Best(report.Entries), report.Game.Moves[len(report.Game.Moves)-1]) {
			t.Fatalf("a greedy move was not among the best of %v", report.Entries)
		}
	}
	for s, row := range q {
		for _, e := range agent.Entries(s) {
			if e.Value != row[e.Move] {
				t.Fatalf("%v, move %d: got %v, want %v", s, e.Move, e.Value, row[e.Move])
			}
		}
	}
	if agent.States() != len(q) {
		t.Errorf("got %d states, want %d", agent.States(), len(q))
	}
}

func TestStepsAndPausesChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := qlearn.Classic()
		s.Negamax, s.Symmetry, s.LeastTried = rapid.Bool().Draw(t, "negamax"), rapid.Bool().Draw(t, "symmetry"), rapid.Bool().Draw(t, "least")
		s.Epsilon = rapid.SampledFrom([]float64{1, 0.3}).Draw(t, "epsilon")
		s.Sweep = s.Negamax && rapid.Bool().Draw(t, "sweep")
		seed, games := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 25).Draw(t, "games")
		straight, _ := qlearn.New(tictactoe.Game{}, s)
		paused, _ := qlearn.New(tictactoe.Game{}, s)
		err, dice := straight.Train(games, game.NewDice(seed, 0)), game.NewDice(seed, 0)
		for n := 0; err == nil && paused.Episodes() < games; n++ {
			if _, err = paused.Step(dice); err == nil && n%13 == 0 {
				paused, err = qlearn.Restore(tictactoe.Game{}, must(paused.Snapshot()))
			}
		}
		if err != nil || !bytes.Equal(must(straight.Snapshot()), must(paused.Snapshot())) {
			t.Fatalf("the two agents differ (%v)", err)
		}
	})
}
