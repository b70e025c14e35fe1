package observe

import (
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// unseen stands in for a member of a team that no team preview has shown.
var unseen = standIn("?")

func standIn(name string) dex.Species {
	return dex.Species{Name: name, Base: name, Types: dex.Types{dex.Normal}, Stats: dex.Stats{85, 85, 85, 85, 85, 85}, Weight: 500}
}

func speciesOf(d protocol.Details) *dex.Species {
	name := strings.TrimSuffix(d.Species, "-*")
	if known := dex.NearestSpecies(name); known != nil {
		return known
	}
	return new(standIn(name))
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

func (r *reader) enter(side int, id protocol.Ident, l protocol.Line) {
	who, disguised := r.unmasked[r.line]
	if !disguised {
		who = identity{id.Name, protocol.ParseDetails(l.Arg(1))}
	}
	c, ok := protocol.ParseCondition(l.Arg(2))
	if !ok {
		return
	}
	r.closeAttack()
	if !r.ended || r.stints[side].entering {
		r.settle()
	}
	s, st := &r.Sides[side], &r.stints[side]
	kind := Switched
	switch {
	case l.Kind == "drag":
		kind = Dragged
	case !s.Out().Seen:
		kind = Led
	case r.ended || st.acted || st.leaving:
		kind = Replaced
	}
	slot := r.arrival(side, who, c)
	if slot < 0 {
		return
	}
	p := &s.Team[slot]
	returning, before := p.Seen, p.Percent()
	r.leave(side, l.From().Name)
	p.Seen = true
	p.setHealth(c)
	if p.Ability == 0 && len(p.Species.Abilities) == 1 {
		p.Ability = p.Species.Abilities[0]
	}
	s.Active.Slot, s.Active.Types, s.Active.Ability = uint8(slot), p.Species.Types, p.Ability
	*st = stint{acted: true, entering: true, whole: p.HP == p.MaxHP}
	r.entries[side][slot] = entry{r.line, before}
	r.Phase = battle.Moving
	r.did(side, kind, 0)
	if who.details.Tera != "" {
		r.terastallize(side, dex.TypeNamed(who.details.Tera))
	}
	if returning && p.Ability == 0 && before > 0 && before < 100 && s.illusionist() < 0 {
		if p.Percent() > before {
			r.showAbility(side, dex.AbilityNamed("Regenerator"))
		} else {
			r.note(side, Clue{Kind: NoRegeneration})
		}
	}
}

// leave forgets what a Pokémon loses when it switches out, but for what its move passes on.
func (r *reader) leave(side int, by string) {
	s := &r.Sides[side]
	if p := s.Out(); passingFormes[p.Species.Name] {
		p.become(p.Built)
	}
	old := s.Active
	s.Active, s.Ages, s.Committed, s.LostItem = battle.Active{}, [battle.VolatileCount]uint8{}, 0, false
	s.Transformed, s.Copied, s.CopiedMoves = false, 0, [4]Move{}
	var passed []battle.Volatile
	switch by {
	case "Shed Tail":
		passed = []battle.Volatile{battle.Substitute}
	case "Baton Pass":
		s.Active.Boosts = old.Boosts
		passed = []battle.Volatile{
			battle.Substitute, battle.Confusion, battle.Taunt, battle.Perish, battle.MagnetRise,
			battle.HealBlock, battle.LeechSeed, battle.Curse, battle.FocusEnergy,
		}
	}
	for _, v := range passed {
		if old.Volatiles.Has(v) {
			s.Active.Volatiles.Add(v)
			if int(v) < len(old.Timers) {
				s.Active.Timers[v] = old.Timers[v]
			}
		}
	}
	if s.Active.Volatiles.Has(battle.Substitute) {
		s.Active.SubstituteHP = old.SubstituteHP
	}
	r.release(1 - side)
}

// passingFormes last only until the Pokémon switches out.
var passingFormes = map[string]bool{
	"Meloetta-Pirouette": true, "Morpeko-Hangry": true, "Minior-Meteor": true,
	"Cramorant-Gulping": true, "Cramorant-Gorging": true,
}

// release frees a Pokémon from what its opponent kept up by being there.
func (r *reader) release(side int) {
	for _, v := range []battle.Volatile{battle.Bound, battle.Trapped, battle.Attract} {
		r.Sides[side].end(v)
	}
}

// settle draws the conclusions that wait for a move or an entry to be over.
func (r *reader) settle() {
	r.closeAttack()
	for side := range r.Sides {
		s, st := &r.Sides[side], &r.stints[side]
		p := s.Out()
		if st.entering && p.HP > 0 && (p.ItemState == Unknown || p.Ability == 0) {
			r.noteScene(side, Clue{Kind: Entered})
			if !st.tripped && s.Conditions[battle.StealthRock]+s.Conditions[battle.Spikes] > 0 {
				r.noteScene(side, Clue{Kind: HazardsMissed})
			}
		}
		st.entering = false
	}
}

func (r *reader) faint(side int) {
	s := &r.Sides[side]
	p := s.Out()
	p.setHealth(protocol.Condition{})
	if p.Terastallized = false; passingFormes[p.Species.Name] {
		p.become(p.Built)
	}
	s.Faints++
	s.Active = battle.Active{Slot: s.Active.Slot, Types: p.Species.Types, Ability: p.Ability}
	s.Ages, s.Transformed = [battle.VolatileCount]uint8{}, false
	r.release(1 - side)
}

func (r *reader) changeForme(side int, d protocol.Details) {
	s := &r.Sides[side]
	p, species := s.Out(), speciesOf(d)
	if species.Base != p.Built.Base { // a copy or a disguise is changing
		return
	}
	p.become(species)
	s.Active.Types = species.Types
	s.end(battle.Gulping)
	s.end(battle.Gorging)
	if prey, ok := strings.CutPrefix(species.Name, "Cramorant-"); ok {
		if v, ok := battle.VolatileNamed(prey); ok {
			s.begin(v, 0)
		}
	}
	if !r.stints[side].borrowed {
		s.Active.Ability = p.Ability
	}
}

// become changes a forme. Known stats move with the base stats, until a request gives them.
func (p *Pokemon) become(forme *dex.Species) {
	for stat := dex.Atk; stat <= dex.Spe && p.Stats[dex.HP] > 0; stat++ {
		p.Stats[stat] += int16(2 * int(forme.Stats[stat]-p.Species.Stats[stat]) * p.Level / 100)
	}
	if p.Species = forme; len(forme.Abilities) == 1 {
		p.Ability = forme.Abilities[0]
	}
}

func (r *reader) transform(side int, l protocol.Line) {
	const copiedPP = 5
	r.credit(l)
	s, model := &r.Sides[side], &r.Sides[1-side]
	s.Transformed, s.Copied, s.CopiedMoves, s.Committed = true, int(model.Active.Slot), *model.Moves(), 0
	for i, move := range s.CopiedMoves {
		s.CopiedMoves[i].Used = uint8(max(move.ID.Data().PP-copiedPP, 0))
	}
	s.Active.Types, s.Active.Boosts, s.Active.Choice = model.Active.Types, model.Active.Boosts, 0
	s.Out().Hits = model.Out().Hits
	r.lend(side, model.Active.Ability)
}

func (r *reader) terastallize(side int, tera dex.Type) {
	s := &r.Sides[side]
	p := s.Out()
	if p.Tera != tera {
		r.note(side, Clue{Kind: ShowedTera, Tera: tera})
	}
	p.Tera, p.Terastallized, s.UsedTera = tera, true, true
}
