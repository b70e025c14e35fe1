package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// hindsight is what the whole replay tells of one player's team, all of which that player knew from the start.
type hindsight struct {
	// end is the last view. Of the foe's side, only who won may be taken from it.
	end *observe.View
	// team has what each member showed, completed with the set that best fits all the clues.
	team [6]battle.Pokemon
}

func lookBack(lines []string, seat int) *hindsight {
	tracker := observe.Spectate(seat)
	for _, line := range lines {
		tracker.Hear(line)
	}
	h, guess := &hindsight{end: tracker.View()}, belief.New()
	var team dex.Team
	for slot := range h.end.Sides[observe.Me].Size {
		summary, _ := guess.Summary(h.end, observe.Me, slot) // a spectator has one for every member
		set := summary.Sets[0].Of
		set.Species = h.end.Sides[observe.Me].Team[slot].Built
		team = append(team, set)
	}
	h.team = battle.New([2]dex.Team{team, team}).Sides[0].Team
	return h
}

// unmask returns the lines with the player's own Illusions undone.
func (h *hindsight) unmask(lines []string) []string {
	entries := slices.DeleteFunc(slices.Clone(h.end.History), func(d observe.Deed) bool {
		return d.Side != observe.Me || !slices.Contains([]observe.DeedKind{observe.Led, observe.Switched, observe.Replaced, observe.Dragged}, d.Kind)
	})
	lines = slices.Clone(lines)
	for i, line := range lines {
		l := protocol.Parse(line)
		if id, _ := protocol.ParseIdent(l.Arg(0)); l.Kind != "switch" && l.Kind != "drag" || id.Seat != h.end.Seat || len(entries) == 0 {
			continue
		}
		if p := &h.end.Sides[observe.Me].Team[entries[0].Slot]; p.Built.Base != baseOf(l.Arg(1)) {
			fields := strings.Split(line, "|")
			fields[2], fields[3] = fmt.Sprintf("p%da: %s", h.end.Seat+1, p.Name), fmt.Sprintf("%s, L%d", p.Built.Name, p.Level)
			lines[i] = strings.Join(fields, "|")
		}
		entries = entries[1:]
	}
	return lines
}

// inform fills the gaps in the player's own side of a view.
func (h *hindsight) inform(v *observe.View) {
	me := &v.Sides[observe.Me]
	for slot := range min(me.Size, h.end.Sides[observe.Me].Size) {
		p, known := &me.Team[slot], &h.team[slot]
		if !p.Seen { // team preview hides some formes
			p.Species, p.Built = known.Species, known.Species
		}
		for _, id := range known.Moves {
			if at := slices.IndexFunc(p.Moves[:], func(m observe.Move) bool { return m.ID == id || m.ID == 0 }); at >= 0 {
				p.Moves[at].ID = id
			}
		}
		if !p.BroughtKnown {
			p.Brought, p.BroughtKnown = known.Item, true
		}
		if p.ItemState == observe.Unknown {
			if p.Item, p.ItemState = known.Item, observe.Held; known.Item == 0 {
				p.ItemState = observe.Gone
			}
		}
		p.Ability, p.Tera = cmp.Or(p.Ability, known.Ability), cmp.Or(p.Tera, known.Tera)
	}
}

// restat gives the player's side of a sample the stats that the whole replay points to. A view has no place for them.
func (h *hindsight) restat(side *battle.Side) {
	for slot, known := range h.team {
		if p := &side.Team[slot]; known.Build != nil && p.Build != nil && p.Species == known.Species {
			build, was := *p.Build, int(p.Stats[dex.HP])
			build.Stats = known.Stats
			p.Build, p.HP = &build, int16((int(p.HP)*int(build.Stats[dex.HP])+was-1)/was)
		}
	}
}
