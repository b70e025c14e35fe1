package pokemon_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/roster"
)

// hardestHit uses the move that the type chart favours, and switches only when it must.
func hardestHit(v *observe.View) battle.Action {
	foe := &v.Sides[observe.Foe]
	types := foe.Typing(int(foe.Active.Slot))
	best, most := v.Legal.Nth(0), 0.0
	for action := range (v.Legal & battle.PlainMoves).All() {
		move := v.MoveOf(action).Data()
		if harm := float64(move.Power) * move.Type.Against(types); harm > most {
			best, most = action, harm
		}
	}
	return best
}

// A player of one's own meets a control opponent, in paired games under the model.
func Example() {
	mine := func(uint64) (match.Player, error) { return match.PlayerFunc(hardestHit), nil }
	random, err := roster.Open("random", roster.Options{})
	if err != nil {
		log.Fatal(err)
	}
	series := match.Series{Referee: match.NewModel(), Entrants: [2]match.Entrant{mine, random}, Games: 40, Seed: 1}
	var records []match.Record
	err = series.Play(context.Background(), func(r match.Record, _ *match.Game) error {
		records = append(records, r)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	summary := match.Summarize(records)
	fmt.Println("games:", len(records))
	fmt.Println("better than chance, with 95% confidence:", summary.Interval[0] > 0.5)
	// Output:
	// games: 40
	// better than chance, with 95% confidence: true
}
