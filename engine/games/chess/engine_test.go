package chess

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
)

// somePositions yields the boards of seeded random games.
func somePositions(games int) func(func(Board) bool) {
	return func(yield func(Board) bool) {
		dice := game.NewDice(5, 0)
		for range games {
			for b := NewBoard(Start()); !game.Over(b); b = b.play(Move(game.Pick(b.Moves(), dice))) {
				if !yield(b) {
					return
				}
			}
		}
	}
}

func TestTunedFormsAgreeWithThePlainOnes(t *testing.T) {
	keys := map[uint64]placement{}
	for b := range somePositions(40) {
		p, moves := &b.position, b.position.Moves()
		loud := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return !p.loud(m) })
		if p.count() != len(moves) || !slices.Equal(p.listLoud(nil), loud) {
			t.Fatalf("%s: counted %d of %d moves, and %v of the loud %v", b, p.count(), len(moves), p.listLoud(nil), loud)
		}
		for square := range 64 {
			at, occupied := only(square), p.occupied()
			if rookSees(square, occupied) != slide(at, fileOf(square), occupied)|slide(at, rankOf(square), occupied) ||
				bishopSees(square, occupied) != slide(at, diagonalOf(square), occupied)|slide(at, antiOf(square), occupied) {
				t.Fatalf("%s: the tables are wrong from %s", b, squareName(square))
			}
		}
		if other, seen := keys[p.key()>>24]; seen && other != p.placement {
			t.Fatalf("%s shares 40 bits of its key with another position", b)
		}
		keys[p.key()>>24] = p.placement
	}
}

func TestTheSearchWithNoShortcutsIsAlphaBeta(t *testing.T) {
	judge := newJudge(&tuned, tunedNet())
	plain := search.Player{Depth: 3, Evaluate: func(s game.State) (float64, error) {
		p := s.(Board).position
		value := fade(&p, judge.evaluate(&p))
		return float64(value), nil
	}}
	n, compared := 0, 0
	for b := range somePositions(6) {
		if n++; n%12 != 0 || b.position.occupied().count() < 16 {
			continue // with few pieces there are stalemates, which the engine does not look for at a leaf
		}
		want, _ := plain.Think(b)
		got := engineWith(&tuned, tunedNet(), ^(quietOrder|exchanges), 0).Think(t.Context(), b, Limits{Depth: 3}, nil)
		if max(want.Value, -want.Value) > search.Sure/2 {
			continue // the engine sees a mate only if it has a ply to spare
		}
		if compared++; float64(got.Value) != want.Value || !slices.Contains(want.Moves, game.Move(got.Line[0])) {
			t.Errorf("%s: got %+v, want %+v", b, got, want)
		}
	}
	if compared < 30 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestBothColoursAreJudgedAlike(t *testing.T) {
	judge := newJudge(&tuned, tunedNet())
	for b := range somePositions(20) {
		p, mirror := b.position, b.position
		for k := range p.kinds {
			mirror.kinds[k] = p.kinds[k].flip()
		}
		mirror.sides, mirror.turn = [2]set{p.sides[1].flip(), p.sides[0].flip()}, p.turn.Other()
		if one, other := judge.evaluate(&p), judge.evaluate(&mirror); one != other {
			t.Fatalf("%s is worth %d, and %d with the colours swapped", b, one, other)
		}
	}
}

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		loses     bool
	}{
		{"4k3/8/2p5/3p4/8/8/8/3RK3 w - -", "Rxd5", true},
		{"4k3/8/8/3p4/8/8/8/3RK3 w - -", "Rxd5", false},
		{"3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", false},
		{"3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", true},
		{"4k3/8/2p5/3b4/8/4N3/8/4K3 w - -", "Nxd5", false},
		{"4k3/3p4/8/8/8/8/3Q4/3RK3 w - -", "Qxd7", false},
		{"4k3/8/2p5/8/8/4N3/8/4K3 w - -", "Nd5", true},
	} {
		p, _ := after(t, c.fen, "")
		if m, err := p.ReadMove(c.move); err != nil || p.loses(m, 0) != c.loses {
			t.Errorf("%s in %s: want loses=%v (%v)", c.move, c.fen, c.loses, err)
		}
	}
}

func TestWhatTheEngineSees(t *testing.T) {
	for _, c := range []struct {
		why, fen, moves, want string
		mate                  int
	}{
		{"a smothered mate", "r6k/6pp/7N/8/2Q5/8/8/6K1 w - -", "", "Qg8+", 2},
		{"a mate against it", "r6k/6pp/7N/8/2Q5/8/8/6K1 w - -", "Qg8+", "Rxg8", -1},
		{"a mate on the fiftieth move", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "", "Ra8#", 1},
		{"a knight's promotion", "8/2q1P1k1/8/8/8/8/P7/K7 w - -", "", "e8=N+", 0},
		{"a threefold repetition when behind", "1q4k1/8/8/8/8/8/8/4K1N1 b - -", "Kh8 Nf3 Kg8 Ng1 Kh8 Nf3 Kg8", "Ng1", 0},
	} {
		b := boardAfter(t, c.fen, c.moves)
		if got := new(Engine).Think(t.Context(), b, Limits{Nodes: 50_000}, nil); b.position.SAN(got.Line[0]) != c.want || got.Mate != c.mate {
			t.Errorf("%s: got %s with mate %d", c.why, b.position.SAN(got.Line[0]), got.Mate)
		}
	}
}

func TestTheEngineMatesABareKing(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/KQ6 w - -", "8/8/8/4k3/8/8/8/KR6 w - -", "8/8/8/4k3/8/8/8/KBB5 w - -", "8/8/8/4k3/8/8/1P6/1K2N3 w - -"} {
		b, e, dice := boardAfter(t, fen, ""), &Engine{Limits: Limits{Nodes: 20_000}}, game.NewDice(1, 0)
		for !game.Over(b) {
			m, err := game.Ask(e, b, dice)
			if err != nil {
				t.Fatal(err)
			}
			b = b.play(Move(m))
		}
		if b.Ending() != Checkmate {
			t.Errorf("%s ended in %s", fen, b.Ending())
		}
	}
}

func TestABudgetOfNodesRepeatsAndIsKept(t *testing.T) {
	used, b := &Engine{Limits: Limits{Nodes: 3000}}, boardAfter(t, kiwipete, "")
	for range 20 {
		got, _ := used.Move(b, game.NewDice(1, 0))
		if want, _ := (&Engine{Limits: used.Limits}).Move(b, game.NewDice(1, 0)); got != want || used.searcher.nodes > 3000 {
			t.Fatalf("%s: a used engine plays %d after %d nodes, and a new one %d", b, got, used.searcher.nodes, want)
		}
		b = b.play(Move(got))
	}
}

func TestAnInterruptedSearchStillHasAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	b := boardAfter(t, kiwipete, "")
	if got := new(Engine).Think(ctx, b, Limits{}, nil); game.Check(b, game.Move(got.Line[0])) != nil || got.Nodes > 1000 {
		t.Errorf("got %+v", got)
	}
}

func TestTheClockIsNeverSpent(t *testing.T) {
	for _, toGo := range []int{0, 1, 2, 40} {
		for left := 10 * time.Millisecond; left < time.Hour; left *= 3 {
			if limits := OnTheClock(left, time.Minute, toGo); limits.Time <= 0 || limits.Time >= left {
				t.Errorf("with %v for %d moves it takes %v", left, toGo, limits.Time)
			}
		}
	}
}

func TestMoveKeepsToItsLimitsAndNeedsNone(t *testing.T) {
	b := NewBoard(Start())
	wanted, _ := b.position.ReadMove("a3")
	for seed := range uint64(4) {
		e := Engine{Limits: Limits{Depth: 1, Among: []Move{wanted}}}
		if m, err := e.Move(b, game.NewDice(seed, 0)); Move(m) != wanted || err != nil {
			t.Errorf("got %s, %v", Move(m).UCI(), err)
		}
	}
	var e Engine
	if _, err := game.Ask(&e, b, game.NewDice(1, 0)); err != nil || e.searcher.nodes != 100_000 {
		t.Errorf("%d nodes, %v", e.searcher.nodes, err)
	}
}
