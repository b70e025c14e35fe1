package battle

import (
	"cmp"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// bindTraits looks up the working abilities and items, since each may suppress another.
func (b *Simulator) bindTraits() {
	for n := range b.fighters {
		f := &b.fighters[n]
		f.ability = b.s.abilityOf(n)
		f.item = b.s.itemOf(n, f.ability)
	}
}

// abilityOf returns the working ability of a side's Pokémon.
func (s *State) abilityOf(n int) *trait {
	side := &s.Sides[n]
	ability := side.ability()
	if !s.Sides[1-n].ability().is(neutralizes) || ability.permanent || ability.is(neutralizes) ||
		s.MagicRoom == 0 && itemTraits[side.Out().Item].has(keepsAbility) {
		return ability
	}
	return &noTrait
}

// ability is that of the Pokémon in battle, unless something on its own side stops it.
func (s *Side) ability() *trait {
	ability := abilityTraits[s.Active.Ability]
	if s.copied != nil && ability.uncopied || s.Active.Volatiles.Has(GastroAcid) && !ability.permanent {
		return &noTrait
	}
	return ability
}

// ownAbility is the ability with which it comes in.
func (p *Pokemon) ownAbility() dex.AbilityID {
	if p.Terastallized && p.Species.Base == "Ogerpon" {
		loadRules()
		return cmp.Or(aspects[p.Tera], p.Ability)
	}
	return p.Ability
}

func (f *fighter) setAbility(id dex.AbilityID) {
	f.Ability = id
	f.b.bindTraits()
}

// loseAbility ends all that its ability has kept up, and leaves it with another, which has yet to start.
func (f *fighter) loseAbility(next dex.AbilityID) {
	const kept Volatiles = 1<<FlashFire | 1<<Unburden | 1<<Paradox | 1<<Booster | 1<<Protean | 1<<SlowStart
	old, stifled := f.ability, f.foe.ability == &noTrait
	f.Volatiles, f.Boosted, f.Fallen, f.cud, f.cudTurns, f.slow = f.Volatiles&^kept, 0, 0, 0, 0, 0
	f.unveil()
	f.setAbility(next)
	if old.is(becalms) {
		f.foe.meetField()
	}
	if stifled && f.foe.ability != &noTrait && f.foe.HP > 0 {
		f.say("-end", "ability: Neutralizing Gas")
		f.foe.startAbility()
	}
}

func (f *fighter) startAbility() {
	f.run(f.ability.enter)
	f.run(f.ability.field)
}

// abilityIsFixed reports whether nothing can replace or suppress its ability.
func (f *fighter) abilityIsFixed() bool {
	return f.HP == 0 || f.Ability.Data().Permanent || f.item.has(keepsAbility)
}

// gainAbility replaces its ability, if that can be done.
func (f *fighter) gainAbility(id dex.AbilityID, why cause) bool {
	if f.abilityIsFixed() || id == 0 || id.Data().Permanent {
		return false
	}
	old := f.Ability
	f.loseAbility(id)
	f.sayWhy(why, "-ability", id.String(), old.String())
	f.startAbility()
	return true
}
