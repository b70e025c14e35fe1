package agentfile_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/qlearn"
)

// The files of testdata are what students have on their disks, and must never be written afresh.
// Between them they have every key of version 1, and every game's way to write positions and moves.
func stored(name string) []byte {
	return bytes.ReplaceAll(must(os.ReadFile("testdata/"+name)), []byte("\r"), nil) // which git may add on Windows
}

func nim() game.Game {
	return own.New("nim", []int{10}, own.Form{}, func(q own.Question) (r own.Ruling, err error) {
		pile, turn := q.Position, q.Turn
		for take := 1; take <= min(3, pile[0]); take++ {
			r.Moves, r.Next = append(r.Moves, game.Move(take)), append(r.Next, []own.Result{{Position: []int{pile[0] - take}}})
		}
		if pile[0] == 0 {
			r.Outcome = game.WinFor(turn.Other())
		}
		return r, nil
	}, nil)
}

func TestVersion1TablesOpenWhole(t *testing.T) {
	maze := must(games.Open("maze:S.$/C.G,0.2"))
	for _, c := range []struct {
		name     string
		game     game.Game
		settings qlearn.Settings
		counts   [3]int // of games, states and exams
		board    string
		move     game.Move
		value    float64
	}{
		{"v1-classic.agent", tictactoe.Game{}, qlearn.Classic(), [3]int{12, 65, 0}, "XX.OOXOOX", 3, 0.2},
		{"v1-fast.agent", tictactoe.Game{}, qlearn.Fast(), [3]int{12, 81, 0}, "XX.OOXOOX", 3, 1},
		{"v1-mnk.agent", must(games.Open("mnk:3,2,2")), qlearn.Fast(), [3]int{6, 12, 0}, "....OX", 2, 1},
		{"v1-connect4.agent", must(games.Open("connect4")), qlearn.Classic(), [3]int{1, 22, 1}, ".......X.....OX.....XO.X..XOOOX.OOOXOX.OXX", 4, -0.2},
		{"v1-checkers.agent", must(games.Open("checkers")), qlearn.Classic(), [3]int{1, 49, 1}, "B:W17:B1,11,12,14,16,K28", 1421, 0.2},
		{"v1-own.agent", nim(), qlearn.Classic(), [3]int{2, 5, 0}, "4 X", 1, -0.124},
		{"v1-sarsa.agent", maze, must(qlearn.Method("sarsa", maze)), [3]int{2, 3, 3}, "1,1", 1, -0.5},
	} {
		t.Run(c.name, func(t *testing.T) {
			a := must(agentfile.Decode(c.name, stored(c.name), c.game))
			if counts := [3]int{a.Episodes(), a.States(), len(a.Curve())}; counts != c.counts || a.Settings() != c.settings {
				t.Errorf("got %v and %+v", counts, a.Settings())
			}
			entries := a.Entries(must(c.game.Parse(c.board)))
			if !slices.ContainsFunc(entries, func(e qlearn.Entry) bool { return e.Move == c.move && e.Value == c.value }) {
				t.Errorf("in %s it has %v", c.board, entries)
			}
			if again := must(agentfile.Encode(a)); !bytes.Equal(again, stored(c.name)) {
				t.Errorf("it is written back as %s", again)
			}
		})
	}
}

func TestAVersion1WalkGoesOnWhereItStopped(t *testing.T) {
	a := must(agentfile.Decode("a", stored("v1-sarsa.agent"), must(games.Open("maze:S.$/C.G,0.2"))))
	if exam := (qlearn.Point{Episodes: 2, Wins: 19, Draws: 1, Paid: -377.5, Earned: -103}); a.Curve()[2] != exam {
		t.Errorf("the last exam is %+v", a.Curve()[2])
	}
	// Two moves to the right, and then the move up that SARSA had chosen in order to explore.
	if report := must(a.Step(game.NewDice(1, 0))); !slices.Equal(report.Game.Moves, []game.Move{2, 2, 1}) || !report.Explored {
		t.Errorf("got %+v", report)
	}
}

func TestVersion1WeightsOpenWhole(t *testing.T) {
	data := stored("v1-linear.agent")
	l := must(agentfile.DecodeWeights("a", data))
	if l.Games != 200 || l.Weights[checkers.Men] != 0.2584886835478908 || l.Weights[checkers.Threat] != -0.05324539367574352 {
		t.Errorf("after %d games: %v", l.Games, l.Weights)
	}
	if first := l.History[0]; len(l.History) != 100 || first.Games != 2 || first.Weights[checkers.Trade] != 0.05411913340305989 {
		t.Errorf("%d moments, of which the first is %v", len(l.History), first)
	}
	if again := must(agentfile.EncodeWeights(l)); !bytes.Equal(again, data) {
		t.Errorf("it is written back as %s", again)
	}
}

func TestVersion1PatternsOpenWhole(t *testing.T) {
	data, g := stored("v1-patterns.agent"), must(games.Open("connect4"))
	n := must(agentfile.DecodePatterns("a", data, g))
	if met, all := n.Weights(); n.Games() != 30 || met != 63 || all != 160 || len(n.Curve()) != 2 || n.Curve()[0].Share != 0.01 {
		t.Errorf("after %d games it has %d of %d weights, and the curve %v", n.Games(), met, all, n.Curve())
	}
	_, worst, _ := n.Extremes(2, 1)
	if f := worst[0]; f.Weight != -0.23485946655273438 || f.Turn != game.Second || f.Holds[0].Text+f.Holds[1].Text != "OO" {
		t.Errorf("its worst filling is %+v", f)
	}
	if again := must(agentfile.EncodePatterns(n)); !bytes.Equal(again, data) {
		t.Errorf("it is written back as %s", again)
	}
}
