package lab

import (
	"math"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// Beliefs shows, clue by clue, what the other side could work out about some Pokémon of the last battle,
// or with no name about the one of the first team that gave most away. It reasons as a [Bot] does, whoever played.
// If both teams have a Pokémon, it takes the first team's.
func (s Stadium) Beliefs(pokemon ...string) {
	r := s.last()
	all := r.inquiries(0)
	if len(pokemon) == 0 {
		show(painter().Beliefs(slices.MaxFunc(all, func(a, b view.Inquiry) int { return len(a.Steps) - len(b.Steps) })))
		return
	}
	all = append(all, r.inquiries(1)...)
	var names []string
	for _, q := range all {
		names = append(names, q.Truth.Species.Name)
	}
	for _, wanted := range pokemon {
		at := slices.IndexFunc(names, func(name string) bool { return dex.ID(name) == dex.ID(wanted) })
		if at < 0 {
			refuse("stadium.no-pokemon", wanted, names)
		}
		show(painter().Beliefs(all[at]))
	}
}

// inquiries follows what the other seat believed of each member of a seat's team.
func (r record) inquiries(seat int) (all []view.Inquiry) {
	side := viewAfter(r.Logs[seat][:slices.IndexFunc(r.Logs[seat], isRequest)+1]).Sides[observe.Me]
	for slot, p := range side.Team[:side.Size] {
		all = append(all, view.Inquiry{Observer: r.Names[1-seat], Truth: p, Steps: inquire(r.Logs[1-seat], slot)})
	}
	return all
}

func isRequest(line string) bool { return strings.HasPrefix(line, "|request|") }

// inquire follows a log, and notes the belief about one of the foe's team before the battle and after each turn that told of it.
func inquire(log []string, slot int) (steps []view.InquiryStep) {
	tracker, believed, turn, known := observe.NewTracker(), belief.New(), 0, 0
	for i, line := range log {
		tracker.Hear(line)
		prior := steps == nil && isRequest(line)
		if !prior && i < len(log)-1 && (!strings.HasPrefix(line, "|turn|") || line == "|turn|1") {
			continue
		}
		v := tracker.View()
		clues := slices.DeleteFunc(slices.Clone(v.Clues), func(c observe.Clue) bool { return c.Side != observe.Foe || c.Slot != slot })
		if !prior {
			turn++
		}
		if summary, hidden := believed.Summary(v, observe.Foe, slot); hidden && (prior || len(clues) > known && telling(steps[len(steps)-1].Summary, summary)) {
			steps = append(steps, view.InquiryStep{Turn: turn, Clues: clues[min(known, len(clues)):], Summary: summary})
		}
		known = len(clues)
	}
	return steps
}

// telling reports whether a belief has changed enough to be seen.
func telling(before, after belief.Summary) bool {
	return before.Speed != after.Speed || moved(before.Moves, after.Moves) || moved(before.Items, after.Items) ||
		moved(before.Abilities, after.Abilities) || moved(before.Teras, after.Teras)
}

func moved[T comparable](before, after []belief.Chance[T]) bool {
	return slices.ContainsFunc(after, func(now belief.Chance[T]) bool {
		if at := slices.IndexFunc(before, func(then belief.Chance[T]) bool { return then.Of == now.Of }); at >= 0 {
			now.P -= before[at].P
		}
		return math.Abs(now.P) >= 0.02
	})
}
