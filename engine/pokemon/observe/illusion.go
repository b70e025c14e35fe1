package observe

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// An entry is the line at which a Pokémon came in, and the percentage of HP that it was thought to have.
type entry struct{ line, before int }

// illusionist returns the place of a member that can look like another, or -1.
func (s *Side) illusionist() int {
	return best(s.Size, func(slot int) int { return rank(s.Team[slot].mayHave("Illusion"), s.Team[slot].HP > 0) })
}

func (p *Pokemon) mayHave(ability string) bool {
	return slices.ContainsFunc(p.Built.Abilities, func(a dex.AbilityID) bool { return a.String() == ability })
}

// seeThrough reports whether a line, not yet read, proves that an earlier one showed
// an Illusion. It returns that line's number and who really came in.
func (r *reader) seeThrough(l protocol.Line) (at int, who identity, found bool) {
	if l.Kind != "replace" && l.Kind != "switch" && l.Kind != "drag" {
		return 0, who, false
	}
	id, ok := protocol.ParseIdent(l.Arg(0))
	side := r.side(id)
	s := &r.Sides[side]
	if !ok || !s.Out().Seen {
		return 0, who, false
	}
	who = identity{id.Name, protocol.ParseDetails(l.Arg(1))}
	if l.Kind == "replace" {
		return r.entries[side][s.Active.Slot].line, who, r.find(side, who) != int(s.Active.Slot)
	}
	actor := s.illusionist()
	if actor < 0 || !r.hidden(side) || s.Team[actor].HP == 0 {
		return 0, who, false
	}
	slot := r.find(side, who)
	c, ok := protocol.ParseCondition(l.Arg(2))
	if !ok || slot < 0 || slot == actor {
		return 0, who, false
	}

	// HP does not change on the bench, so if it is back as it was before its last entry, that was not it.
	p, z, last, now := &s.Team[slot], &s.Team[actor], r.entries[side][slot], protocol.Percent(c.HP, c.MaxHP)
	who = identity{z.Name, protocol.Details{Species: z.Species.Name, Level: z.Level, Gender: z.Gender}}
	healed := now > p.Percent() && p.mayHave("Regenerator")
	// If the illusionist has that HP too, it may be the one that comes now.
	restored := p.Seen && now != p.Percent() && now == last.before && now != z.Percent() && !healed
	return last.line, who, p.HP == 0 || restored
}
