package observe

import (
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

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
	s.end(battle.Wooded)
}

// isPassing reports whether a forme lasts only until the Pokémon switches out.
func isPassing(forme *dex.Species) bool {
	switch forme.Name {
	case "Meloetta-Pirouette", "Morpeko-Hangry", "Minior-Meteor", "Cramorant-Gulping", "Cramorant-Gorging":
		return true
	}
	return false
}
