package arena_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
)

var (
	firstMove = game.Policy(func(s game.State) []game.Move { return s.Moves()[:1] })
	lastMove  = game.Policy(func(s game.State) []game.Move { return s.Moves()[len(s.Moves())-1:] })
)

func open(t *testing.T, name string) game.Game {
	t.Helper()
	g, err := games.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func scoreOf(results []arena.Result) (s arena.Score) {
	for _, r := range results {
		s.Add(r)
	}
	return s
}

// ownCopy is tic-tac-toe as a student would declare it. A position lists the moves so far.
func ownCopy() game.Game {
	return own.New("copy", nil, own.Form{}, func(q own.Question) (own.Ruling, error) {
		moves := q.Position
		s, sorted := tictactoe.Game{}.Start(), [2][]int{}
		for i, m := range moves {
			s, sorted[i%2] = s.Play(game.Move(m)), append(sorted[i%2], m)
		}
		r := own.Ruling{Outcome: s.Outcome(), Moves: s.Moves()}
		for _, m := range r.Moves {
			// Each side's moves are kept in order, so that a board has one position.
			mine := slices.Sorted(slices.Values(append(slices.Clone(sorted[len(moves)%2]), int(m))))
			next := append(slices.Clone(moves), 0)
			for i, square := range mine {
				next[2*i+len(moves)%2] = square
			}
			r.Next = append(r.Next, []own.Result{{Position: next}})
		}
		return r, nil
	}, nil)
}

func TestPlayersWithNoChancePlayDifferentGames(t *testing.T) {
	for _, g := range []game.Game{tictactoe.Game{}, open(t, "mnk:5,5,4"), open(t, "connect4"), open(t, "checkers"), open(t, "chess"), ownCopy()} {
		players := [2]game.Player{firstMove, lastMove}
		if s := scoreOf(playAll(t, arena.Series{Game: g, Games: 40}, players)); s.Distinct() != 40 {
			t.Errorf("%s from openings: %+v", g.Name(), s)
		}
		s := scoreOf(playAll(t, arena.Series{Game: g, Games: 20, Begin: arena.FromStart}, players))
		if low, high := s.Interval(); s.Distinct() != 2 || high-low < 0.65 {
			t.Errorf("%s from the start: %+v gives %v to %v", g.Name(), s, low, high)
		}
	}
}

func TestOpeningsThatComeRoundAgainAreNoNewEvidence(t *testing.T) {
	different := 2 * len(arena.Openings(tictactoe.Game{}))
	if s := scoreOf(playAll(t, arena.Series{Games: 3 * different}, [2]game.Player{firstMove, lastMove})); s.Evidence() != different {
		t.Errorf("%d different games gave %+v", different, s)
	}
}

func TestGamesThatRepeatByChanceStillCount(t *testing.T) {
	for _, begin := range []arena.Beginning{arena.FromOpenings, arena.FromStart, arena.AsNeeded} {
		s := scoreOf(playAll(t, arena.Series{Games: 4000, Begin: begin}, [2]game.Player{firstMove, game.Random()}))
		if s.Distinct() > 3000 || s.Evidence() < 3600 {
			t.Errorf("beginning %d: %+v", begin, s)
		}
	}
}

func TestOpeningsComeWhenAHandfulOfGamesRepeat(t *testing.T) {
	eitherCorner := game.Policy(func(s game.State) []game.Move {
		if len(s.Moves()) == 9 {
			return []game.Move{1, 3}
		}
		return firstMove(s)
	})
	for _, c := range []struct {
		player      game.Player
		least, most int
	}{{firstMove, 98, 98}, {eitherCorner, 90, 96}, {game.Random(), 0, 0}} {
		results := playAll(t, arena.Series{Games: 100, Begin: arena.AsNeeded}, [2]game.Player{c.player, lastMove})
		if opened := len(slices.DeleteFunc(results, func(r arena.Result) bool { return r.Opening == 0 })); opened < c.least || opened > c.most {
			t.Errorf("%d games had an opening, want %d to %d", opened, c.least, c.most)
		}
	}
}

func TestOpeningsComeWhenOnlyTheEndingsVary(t *testing.T) {
	lateChance := game.Policy(func(s game.State) []game.Move {
		if moves := s.Moves(); len(moves) < 12 {
			return moves
		}
		return firstMove(s)
	})
	results := playAll(t, arena.Series{Game: open(t, "mnk:5,5,5"), Games: 40, Begin: arena.AsNeeded}, [2]game.Player{lateChance, lateChance})
	if first := slices.IndexFunc(results, func(r arena.Result) bool { return r.Opening > 0 }); first != 4 {
		t.Errorf("the first opening came after %d games", first)
	}
}

func TestTicTacToeOpeningsAreDrawn(t *testing.T) {
	var perfect search.Minimax
	openings := arena.Openings(tictactoe.Game{})
	for _, opening := range openings {
		if scores, _ := perfect.Scores(opening.Last()); slices.Max(scores) != 0 {
			t.Errorf("%v scores %v", opening.Moves, scores)
		}
	}
	if len(openings) < 100 {
		t.Errorf("there are %d openings", len(openings))
	}
}

func TestAGameOfOneMoveIsPlayedFromItsStart(t *testing.T) {
	if s := scoreOf(playAll(t, arena.Series{Game: open(t, "mnk:1,1,1"), Games: 4}, [2]game.Player{firstMove, lastMove})); s.Wins != 2 || s.Distinct() != 2 {
		t.Errorf("%+v", s)
	}
}

// byHeart knows a perfect move in each position that its own play reaches. Anywhere else it plays as lost does.
func byHeart(t *testing.T, g game.Game, perfect *search.Minimax, lost game.Policy) game.Policy {
	known := map[game.State][]game.Move{}
	learner := game.Policy(func(s game.State) []game.Move {
		moves, _ := perfect.Choices(s)
		known[s] = moves[:1]
		return known[s]
	})
	if v, err := audit.Run(t.Context(), g, learner); err != nil || !v.Unbeatable() {
		t.Fatalf("%s: %+v, %v", g.Name(), v, err)
	}
	return func(s game.State) []game.Move {
		if known[s] == nil {
			return lost(s)
		}
		return known[s]
	}
}

func TestNoOpeningHandsALossToAProvedPlayer(t *testing.T) {
	if testing.Short() {
		t.Skip("a long test: scripts/test.sh --all runs it")
	}
	noMove := func(game.State) []game.Move { return nil }
	for _, g := range []game.Game{tictactoe.Game{}, open(t, "mnk:5,2,3"), ownCopy()} {
		perfect := &search.Minimax{}
		for _, lost := range []game.Policy{game.Random(), noMove} {
			proved, restarted := byHeart(t, g, perfect, lost), false
			for seed := range uint64(6) {
				s := arena.Series{Game: g, Games: 41, Seed: seed}
				results := playAll(t, s, [2]game.Player{proved, perfect})
				restarted = restarted || slices.ContainsFunc(results, func(r arena.Result) bool { return r.Restarted })
				if a, b := scoreOf(results), scoreOf(playAll(t, s, [2]game.Player{game.Random(), proved})); a.Losses+b.Wins > 0 {
					t.Errorf("%s, seed %d: it has %+v, and random has %+v", g.Name(), seed, a, b)
				}
			}
			if !restarted {
				t.Errorf("%s: no opening led the player astray", g.Name())
			}
		}
	}
}

func TestStruckOpeningsAreTheSameAtAnyNumberOfTables(t *testing.T) {
	s, table := arena.Series{Games: 60}, [2]game.Player{byHeart(t, tictactoe.Game{}, &search.Minimax{}, firstMove), game.Random()}
	if !reflect.DeepEqual(playAll(t, s, table), playAll(t, s, table, table, table)) {
		t.Error("three tables played other games than one")
	}
}

func TestABeatablePlayerKeepsItsLosses(t *testing.T) {
	results := playAll(t, arena.Series{Games: 200}, [2]game.Player{game.Policy(tictactoe.FiveSteps), &search.Minimax{}})
	if s := scoreOf(results); s.Losses == 0 || slices.ContainsFunc(results, func(r arena.Result) bool { return r.Opening == 0 }) {
		t.Errorf("%+v", s)
	}
}
