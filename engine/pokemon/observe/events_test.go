package observe_test

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

func TestEvents(t *testing.T) {
	type view = *observe.View
	type side = *observe.Side
	const turn = "|upkeep\n|turn|2\n"
	for _, c := range []struct {
		name, log string
		got       func(v view, me, foe side) []any
		want      string
	}{
		{"a forme that team preview hid", "|switch|p2a: Bear|Urshifu-Rapid-Strike, M|100/100",
			func(_ view, _, foe side) []any { return []any{foe.Size, foe.Active.Slot, foe.Out().Built.Name} }, "[3 2 Urshifu-Rapid-Strike]"},
		{"stages stop at six", "|-boost|p1a: Tusk|atk|4\n|-boost|p1a: Tusk|atk|4\n|-unboost|p1a: Tusk|def|1\n|-clearnegativeboost|p1a: Tusk\n|-copyboost|p2a: Gold|p1a: Tusk\n|-invertboost|p1a: Tusk",
			func(_ view, me, foe side) []any { return []any{me.Active.Boosts[:3], foe.Active.Boosts[:3]} }, "[[0 -6 0] [0 6 0]]"},
		{"Baton Pass keeps stages and a substitute", "|-boost|p1a: Tusk|spe|1\n|-start|p1a: Tusk|Substitute\n|switch|p1a: Clef|Clefable, F|100/100|[from] Baton Pass",
			func(_ view, me, _ side) []any { return []any{me.Active.Boosts[dex.Spe], me.Active.SubstituteHP} }, "[1 25]"},
		{"Trick shows both items", "|move|p2a: Gold|Trick|p1a: Tusk\n|-item|p1a: Tusk|Choice Scarf|[from] move: Trick\n|-item|p2a: Gold|Leftovers|[from] move: Trick\n|move|p1a: Tusk|Rapid Spin|p2a: Gold",
			func(_ view, me, foe side) []any {
				return []any{foe.Out().Brought, foe.Out().Holds(), me.Out().Brought, me.Active.Choice}
			}, "[Choice Scarf Leftovers Leftovers Rapid Spin]"},
		{"an eaten berry stays eaten", "|-enditem|p2a: Gold|Sitrus Berry|[eat]\n|-heal|p2a: Gold|70/100|[from] item: Sitrus Berry",
			func(_ view, _, foe side) []any {
				return []any{foe.Out().Item, foe.Out().ItemState == observe.Gone, foe.LostItem}
			}, "[Sitrus Berry true true]"},
		{"a helmet is its wearer's", "|-damage|p1a: Tusk|84/100|[from] item: Rocky Helmet|[of] p2a: Gold",
			func(_ view, me, foe side) []any { return []any{me.Out().BroughtKnown, foe.Out().Holds()} }, "[false Rocky Helmet]"},
		{"a move that Sleep Talk calls is known but costs nothing", "|-status|p1a: Tusk|slp|[from] move: Rest\n|cant|p1a: Tusk|slp\n|move|p1a: Tusk|Sleep Talk|p1a: Tusk\n|move|p1a: Tusk|Earthquake|p2a: Gold|[from]move: Sleep Talk",
			func(_ view, me, _ side) []any { return []any{me.Out().Moves[:2], me.Out().Slept, me.Out().Rested} }, "[[{Sleep Talk 1} {Earthquake 0}] 1 true]"},
		{"a bounced move is not known", "|move|p2a: Gold|Spikes|p1a: Tusk|[from] ability: Magic Bounce",
			func(_ view, _, foe side) []any { return []any{foe.Out().Moves[0].ID == 0} }, "[true]"},
		{"Taunt lasts longer on one that has moved", "|move|p2a: Gold|Recover|p2a: Gold\n|move|p1a: Tusk|Taunt|p2a: Gold\n|-start|p2a: Gold|move: Taunt\n" + turn,
			func(_ view, _, foe side) []any { return []any{foe.Active.Timers[battle.Taunt]} }, "[3]"},
		{"Encore narrows a spectator's choices", "|move|p1a: Tusk|Earthquake|p2a: Gold\n" + turn + "|move|p1a: Tusk|Bulk Up|p1a: Tusk\n|-start|p1a: Tusk|Encore\n" + turn,
			func(v view, _, _ side) []any { return slices.Collect(actionsOf(v.Legal)) }, "[1 5 9 10]"},
		{"a rampage ends in fatigue", "|move|p1a: Tusk|Outrage|p2a: Gold\n|-damage|p2a: Gold|80/100\n" + turn + "|move|p1a: Tusk|Outrage|p2a: Gold|[from] lockedmove\n|-damage|p2a: Gold|60/100\n|-start|p1a: Tusk|confusion|[fatigue]",
			func(_ view, me, foe side) []any {
				return []any{me.Active.Locked == 0, me.Active.Timers[battle.Confusion], me.Out().Moves[0].Used, foe.Out().Hits}
			}, "[true 5 1 2]"},
		{"Court Change swaps hazards", "|-sidestart|p2: Bo|Spikes\n|-sidestart|p2: Bo|Spikes\n|-swapsideconditions",
			func(_ view, me, foe side) []any {
				return []any{me.Conditions[battle.Spikes], foe.Conditions[battle.Spikes]}
			}, "[2 0]"},
		{"rain that outlasts five turns shows a Damp Rock", "|switch|p1a: Peli|Pelipper, M|100/100\n|-weather|RainDance|[from] ability: Drizzle|[of] p1a: Peli\n" + strings.Repeat(turn, 5),
			func(v view, me, _ side) []any {
				return []any{v.Weather, v.WeatherTurns, me.Out().Holds(), me.Out().Ability}
			}, "[RainDance 3 Damp Rock Drizzle]"},
		{"Wish and Future Sight wait", "|move|p1a: Tusk|Wish|p1a: Tusk\n|move|p2a: Gold|Future Sight|p1a: Tusk\n|-start|p2a: Gold|move: Future Sight\n" + turn,
			func(_ view, me, _ side) []any {
				return []any{me.Conditions[battle.Wish], me.Conditions[battle.FutureMove], me.Delayed}
			}, "[1 2 Future Sight]"},
		{"healing on the bench shows Regenerator", "|switch|p2a: King|Slowking-Galar, M|100/100\n|-damage|p2a: King|50/100\n|switch|p2a: Gold|Gholdengo|100/100\n|switch|p2a: King|Slowking-Galar, M|83/100",
			func(_ view, _, foe side) []any { return []any{foe.Out().Ability} }, "[Regenerator]"},
		{"Heal Block explains a lack of healing", "|-damage|p2a: Gold|50/100\n|-end|p2a: Gold|move: Heal Block\n|upkeep",
			func(v view, _, _ side) []any {
				return []any{slices.ContainsFunc(v.Clues, func(c observe.Clue) bool { return c.Kind == observe.NoHeal })}
			}, "[false]"},
		{"a pivot interrupts the turn", "|move|p1a: Tusk|U-turn|p2a: Gold\n|-damage|p2a: Gold|95/100",
			func(v view, me, foe side) []any {
				return []any{v.Phase == battle.Pivot, me.MustSwitch, foe.StillToMove}
			}, "[true true true]"},
		{"a blocked pivot does not", "|move|p1a: Tusk|Parting Shot|p2a: Gold\n|-immune|p2a: Gold|[from] ability: Good as Gold",
			func(v view, me, _ side) []any {
				return []any{v.Phase == battle.Moving, me.MustSwitch, me.Active.Failed}
			}, "[true false true]"},
		{"a faint is replaced after the turn", "|-terastallize|p2a: Gold|Flying\n|faint|p2a: Gold\n|upkeep",
			func(v view, _, foe side) []any {
				return []any{v.Phase == battle.Replace, v.Legal, foe.MustSwitch, foe.Left(), foe.UsedTera, foe.Out().Tera}
			}, "[true 0 true 2 true Flying]"},
		{"the winner is known after a player has left", "|player|p2|\n|win|Bo",
			func(v view, _, _ side) []any { return []any{v.Phase == battle.Over, v.Winner == observe.Foe} }, "[true true]"},
	} {
		v := watch(leads + c.log)
		expect(t, c.name, c.got(v, &v.Sides[observe.Me], &v.Sides[observe.Foe]), c.want)
	}
}

func actionsOf(m battle.Mask) iter.Seq[any] {
	return func(yield func(any) bool) { m.All()(func(a battle.Action) bool { return yield(a) }) }
}

func TestATurnLeavesItsClues(t *testing.T) {
	v := watch(leads + `
		|move|p1a: Tusk|Knock Off|p2a: Gold
		|-crit|p2a: Gold
		|-damage|p2a: Gold|20/100
		|move|p2a: Gold|Recover|p2a: Gold
		|-heal|p2a: Gold|70/100
		|upkeep`)
	var kinds []observe.ClueKind
	for _, c := range v.Clues {
		if c.Side == observe.Foe {
			kinds = append(kinds, c.Kind)
		}
		if c.Kind == observe.Took {
			expect(t, "the hit", []any{c.Move, c.Critical, c.Scene.Sides[observe.Foe].Out.HP, c.HPAfter}, "[Knock Off true 100 20]")
		}
	}
	expect(t, "the foe's clues", kinds, []observe.ClueKind{
		observe.Entered, observe.Took, observe.NoHelmet, observe.MovedLast, observe.ShowedMove, observe.UsedStatusMove, observe.NoHeal, observe.NoOrb,
	})
}

func TestAQuickClawSaysNothingOfSpeed(t *testing.T) {
	v := watch(leads + "|-activate|p2a: Gold|item: Quick Claw\n|move|p2a: Gold|Recover|p2a: Gold\n|move|p1a: Tusk|Bulk Up|p1a: Tusk")
	if slices.ContainsFunc(v.Clues, func(c observe.Clue) bool { return c.Kind == observe.MovedFirst }) {
		t.Error("the order of the moves was taken for a clue")
	}
}
