package battle

import (
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

var idle sync.Pool

// ask answers a question with a Simulator that nobody is using.
func (s *State) ask(side int, question func(*fighter)) {
	b, ok := idle.Get().(*Simulator)
	if !ok {
		b = new(Simulator)
	}
	b.bind(s)
	question(&b.fighters[side])
	idle.Put(b)
}

// Speed is the Speed of a side's Pokémon with all that changes it, except Trick Room.
func (s *State) Speed(side int) (speed int) {
	s.ask(side, func(f *fighter) { speed = f.speed() })
	return speed
}

// Priority is the priority that a move has for a side's Pokémon.
func (s *State) Priority(side int, move dex.MoveID) (priority int) {
	s.ask(side, func(f *fighter) { priority = f.priority(move) })
	return priority
}

// Damage gives the least and the most that the first hit of a side's move would deal, however
// little HP its target has. Both are zero if the target is immune or the move deals none.
func (s *State) Damage(side int, move dex.MoveID, critical bool) (low, high int) {
	s.ask(side, func(f *fighter) {
		if u := f.imagine(move); u != nil {
			u.critical = u.critical || critical
			low, high = u.dealt(15), u.dealt(0)
		}
	})
	return low, high
}

// Expected gives the damage of all the hits of a side's move on average, should it
// hit and not be critical, and the chance that it hits.
func (s *State) Expected(side int, move dex.MoveID) (damage, chance float64) {
	s.ask(side, func(f *fighter) {
		u := f.imagine(move)
		if u == nil {
			return
		}
		damage, chance = float64(u.dealt(7))*u.usualHits(), float64(min(u.hitChance(), 100))/100
		if u.unguarded() {
			chance = 1
		}
	})
	return damage, chance
}

// Immune reports whether a side's move can do nothing to the foe in battle, because of its types, its ability or its item.
func (s *State) Immune(side int, move dex.MoveID) (immune bool) {
	s.ask(side, func(f *fighter) {
		if u := f.ready(move, true); move != 0 && u.aim == dex.Foe && !u.flags.Has(dex.Delayed) {
			status := u.move.Effect.Status
			immune = u.absorbed() || u.immune() || status != dex.Healthy && f.foe.immuneByType(status, f)
		}
	})
	return immune
}

// imagine sets up an attack that changes nothing, or returns nil if it would deal no damage.
func (f *fighter) imagine(move dex.MoveID) *use {
	if move.Data().Category == dex.NoDamage {
		return nil
	}
	u := f.ready(move, true)
	if u.critical = u.flags.Has(dex.AlwaysCritical); u.absorbed() || u.immune() {
		return nil
	}
	return u
}

func (u *use) dealt(off int) int {
	if damage, fixed := u.fixedDamage(); fixed {
		return damage
	}
	f, types := u.user, u.user.Types
	if f.ability.is(protean) && !f.has(Protean) && !f.Terastallized {
		f.Types = dex.Types{u.typ}
		defer func() { f.Types = types }()
	}
	return u.rolled(u.unrolled(), off)
}

// usualHits is how many times the first hit's damage a move deals in all.
func (u *use) usualHits() float64 {
	least, most := u.move.Hits[0], u.move.Hits[1]
	switch {
	case u.hits > 0:
		return float64(u.hits)
	case most == 3 && u.rule.power != nil: // the hits grow as 1, 2, 3
		return 5.23
	case most == 10:
		return 7
	case least == most, u.user.ability.is(skillLink):
		return float64(max(most, 1))
	case u.user.item.is(loadedDice):
		return 4.5
	}
	return 3.1
}

// Unsupported names what the model does not fully know among the items and abilities of the
// two Pokémon in battle, and among the moves and Pokémon that these actions choose.
func (s *State) Unsupported(actions [2]Action) []string {
	loadRules()
	var names []string
	note := func(supported bool, name string) {
		if !supported && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	held := func(p *Pokemon) {
		note(itemTraits[p.Item].supported, p.Item.String())
		note(abilityTraits[p.Ability].supported, p.Ability.String())
	}
	for n, a := range actions {
		side := &s.Sides[n]
		if s.Phase != Preview && side.Out().HP > 0 {
			held(side.Out())
		}
		switch {
		case !s.Legal(n).Has(a):
		case a.Switches():
			held(&side.Team[a.Place()])
		default:
			move := s.MoveFor(n, a)
			note(techniques[move].supported, move.String())
		}
	}
	return names
}
