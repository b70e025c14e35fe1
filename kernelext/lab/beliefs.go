package lab

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/view"
)

// Beliefs shows, clue by clue, what its opponent could work out about a Pokémon in the last battle.
// It reasons as a [Bot] does, whoever played. If both teams had that Pokémon, it takes the first team's.
func (s Stadium) Beliefs(pokemon string) {
	r := s.last()
	var names []string
	for seat, log := range r.Logs {
		asked := slices.IndexFunc(log, func(line string) bool { return strings.HasPrefix(line, "|request|") })
		side := viewAfter(log[:asked+1]).Sides[observe.Me]
		for slot, p := range side.Team[:side.Size] {
			if id := dex.ID(pokemon); id == dex.ID(p.Name) || id == dex.ID(p.Species.Name) {
				show(painter().Beliefs(view.Inquiry{Observer: r.Names[1-seat], Truth: p, Steps: inquire(r.Logs[1-seat], slot)}))
				return
			}
			names = append(names, p.Species.Name)
		}
	}
	refuse("stadium.no-pokemon", pokemon, names)
}

// inquire follows a log, and notes the belief about one of the foe's team before the battle and after each turn that told of it.
func inquire(log []string, slot int) (steps []view.InquiryStep) {
	tracker, believed, turn, known := observe.NewTracker(), belief.New(), 0, 0
	for i, line := range log {
		tracker.Hear(line)
		prior := steps == nil && strings.HasPrefix(line, "|request|")
		if !prior && i < len(log)-1 && (!strings.HasPrefix(line, "|turn|") || line == "|turn|1") {
			continue
		}
		v := tracker.View()
		clues := slices.DeleteFunc(slices.Clone(v.Clues), func(c observe.Clue) bool { return c.Side != observe.Foe || c.Slot != slot })
		if !prior {
			turn++
		}
		if summary, hidden := believed.Summary(v, observe.Foe, slot); hidden && (prior || len(clues) > known) {
			steps = append(steps, view.InquiryStep{Turn: turn, Clues: clues[min(known, len(clues)):], Summary: summary})
		}
		known = len(clues)
	}
	return steps
}
