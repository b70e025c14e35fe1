package observe

import (
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// unseen stands in for a member of a team that no team preview has shown.
var unseen = dex.Species{Name: "?", Base: "?", Types: dex.Types{dex.Normal}, Stats: dex.Stats{85, 85, 85, 85, 85, 85}, Weight: 500}

func speciesOf(d protocol.Details) *dex.Species {
	name := strings.TrimSuffix(d.Species, "-*")
	if known := dex.NearestSpecies(name); known != nil {
		return known
	}
	standIn := unseen
	standIn.Name, standIn.Base = name, name
	return &standIn
}

func newPokemon(d protocol.Details) Pokemon {
	species := speciesOf(d)
	return Pokemon{Name: species.Base, Species: species, Built: species, Level: d.Level, Gender: d.Gender, HP: 100, MaxHP: 100}
}

// grow makes room in a team for members that have not been shown.
func (r *reader) grow(side, size int) {
	for s := &r.Sides[side]; r.hidden(side) && s.Size < min(size, len(s.Team)); s.Size++ {
		s.Team[s.Size] = Pokemon{Name: unseen.Name, Species: &unseen, Built: &unseen, Level: 100, HP: 100, MaxHP: 100}
	}
}

// list adds a member to a team and returns its place, or -1 if the team is full.
func (r *reader) list(side int, d protocol.Details) int {
	slot := r.listed[side]
	if r.grow(side, slot+1); slot >= r.Sides[side].Size {
		return -1
	}
	r.listed[side]++
	r.Sides[side].Team[slot] = newPokemon(d)
	return slot
}

// An identity is how a line names a Pokémon.
type identity struct {
	name    string
	details protocol.Details
}

// find returns the place of the member that an identity fits best, or -1.
func (r *reader) find(side int, who identity) int {
	s, species := &r.Sides[side], speciesOf(who.details)
	return best(r.listed[side], func(slot int) int {
		p := &s.Team[slot]
		named := p.Name == who.name && (p.Seen || !r.hidden(side))
		kin := p.Built.Base == species.Base
		return rank(named || kin, kin, named || !p.Seen, p.HP > 0, slot != int(s.Active.Slot) || !p.Seen, named, p.Built == species)
	})
}

// arrival finds who comes in, listing it if it is new. It returns -1 if the team has no room.
func (r *reader) arrival(side int, who identity, c protocol.Condition) int {
	s := &r.Sides[side]
	slot := r.find(side, who)
	if slot < 0 {
		slot = r.list(side, who.details)
	}
	if slot < 0 {
		return -1
	}
	p := &s.Team[slot]
	if !r.hidden(side) {
		// The log shows me my own Illusion too, but with the true HP.
		if actor := s.illusionist(); actor >= 0 && c.MaxHP != p.MaxHP && c.MaxHP == s.Team[actor].MaxHP {
			return actor
		}
	}
	species := speciesOf(who.details)
	if species.Name != p.Species.Name {
		p.become(species)
	}
	if r.hidden(side) && !p.Seen {
		p.Built, p.Level, p.Gender = p.Species, who.details.Level, who.details.Gender
	}
	if r.hidden(side) {
		p.Name = who.name
	}
	return slot
}
