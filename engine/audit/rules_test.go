package audit_test

import (
	"errors"
	"testing"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
)

func TestRulesThatCannotBeReadAreReplayed(t *testing.T) {
	for seed := range uint64(50) {
		for faces, want := range map[int]error{1: nil, 2: audit.ErrRulesErratic} {
			dice := game.NewDice(seed, 0)
			toss := own.New("toss", nil, own.Form{}, func(q own.Question) (own.Ruling, error) {
				if len(q.Position) > 0 {
					return own.Ruling{Outcome: game.Drawn}, nil
				}
				return own.Ruling{Moves: []game.Move{1}, Next: [][]own.Result{{{Position: []int{dice.IntN(faces)}}}}}, nil
			}, nil)
			v, err := audit.Run(t.Context(), toss, game.Policy(game.State.Moves))
			if err != nil || !errors.Is(v.Doubt, want) || v.Unbeatable() != (want == nil) {
				t.Fatalf("seed %d, %d faces: %+v, %v", seed, faces, v, err)
			}
		}
	}
}
