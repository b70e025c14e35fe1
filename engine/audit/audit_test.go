package audit_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
)

func run(t *testing.T, p game.Player) audit.Verdict {
	t.Helper()
	v, err := audit.Run(t.Context(), tictactoe.Game{}, p)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// variant is the five-step player, perhaps with the centre before the corners, or with the first win or block that it finds.
func variant(centreFirst, firstFound bool) game.Policy {
	return func(s game.State) []game.Move {
		moves := tictactoe.FiveSteps(s)
		switch urgent := game.Wins(s, moves[0]) || s.(game.Placement).FoeWins(moves[0]); {
		case urgent && firstFound:
			return moves[:1]
		case !urgent && centreFirst && slices.Contains(s.Moves(), 5):
			return []game.Move{5}
		}
		return moves
	}
}

func TestTheKnownLosingLines(t *testing.T) {
	for _, c := range []struct {
		player game.Policy
		want   [2]int
	}{
		{tictactoe.FiveSteps, [2]int{64, 880}},
		{variant(true, false), [2]int{0, 64}},
		{variant(false, true), [2]int{32, 360}},
		{variant(true, true), [2]int{0, 32}},
		{game.Random(), [2]int{77_904, 131_184}},
	} {
		// Through its dice, the audit must find what the policy lists outright.
		for _, p := range []game.Player{c.player, game.PlayerFunc(c.player.Move)} {
			v := run(t, p)
			if got := [2]int{v.Seats[0].LosingLines, v.Seats[1].LosingLines}; got != c.want || v.Unbeatable() || !v.Proven() {
				t.Errorf("got %v, want %v, proven", got, c.want)
			}
		}
	}
}

func TestTheShortestLossIsOneThatThePlayerMayPlay(t *testing.T) {
	for seat, f := range run(t, game.Policy(tictactoe.FiveSteps)).Seats {
		r := f.ShortestLoss
		for i, m := range r.Moves {
			if s := r.States[i]; s.Play(m) != r.States[i+1] || s.Turn() == game.Side(seat) && !slices.Contains(tictactoe.FiveSteps(s), m) {
				t.Errorf("move %d of %v is not possible", i+1, r.Moves)
			}
		}
		if r.Last().Outcome().For(game.Side(seat)) >= 0 || len(r.Moves) != 8-seat {
			t.Errorf("seat %d: %v is not a shortest loss", seat, r.Moves)
		}
	}
}

func TestMinimaxIsProvedUnbeatable(t *testing.T) {
	if v := run(t, &search.Minimax{}); !v.Unbeatable() || !v.Proven() {
		t.Errorf("got %+v", v)
	}
}

func TestWhatCannotBeFollowedIsNotProved(t *testing.T) {
	var perfect search.Minimax
	calls := 0
	for want, p := range map[error]game.PlayerFunc{
		audit.ErrErratic: func(s game.State, _ game.Dice) (game.Move, error) {
			moves, err := perfect.Choices(s)
			calls++
			return moves[calls%len(moves)], err
		},
		audit.ErrTooManyChoices: func(s game.State, dice game.Dice) (game.Move, error) {
			for dice.IntN(2) == 0 {
				calls++
			}
			return perfect.Move(s, dice)
		},
	} {
		if v := run(t, p); v.Unbeatable() || v.Proven() || v.Beaten() || !errors.Is(v.Doubt, want) {
			t.Errorf("got %+v, want the doubt %v", v, want)
		}
	}
}

func TestAnIllegalMoveIsALoss(t *testing.T) {
	v := run(t, game.PlayerFunc(func(game.State, game.Dice) (game.Move, error) { return 5, nil }))
	e, ok := errors.AsType[*game.MoveError](v.Seats[0].Fault)
	if !v.Beaten() || !ok || e.State != v.Seats[0].ShortestLoss.Last() {
		t.Errorf("got %+v", v)
	}
}

// A lister answers every position with the same list.
type lister struct {
	game.Player
	moves []game.Move
}

func (l lister) Choices(game.State) ([]game.Move, error) { return l.moves, nil }

func TestAPlayerThatListsNoLegalMoveIsNotUnbeatable(t *testing.T) {
	for _, moves := range [][]game.Move{nil, {5}} {
		for _, p := range []game.Player{game.Policy(func(game.State) []game.Move { return moves }), lister{moves: moves}} {
			v := run(t, p)
			if _, ok := errors.AsType[*game.MoveError](v.Seats[0].Fault); !ok || !v.Beaten() {
				t.Errorf("a %T that lists %v: got %+v", p, moves, v)
			}
		}
	}
}
