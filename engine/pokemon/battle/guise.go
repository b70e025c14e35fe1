package battle

import (
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// veil has it look like the last member of its team that has not fainted.
func (f *fighter) veil() {
	for _, slot := range f.side.Order() {
		if f.side.Team[slot].HP > 0 && slot != int(f.Slot) {
			f.side.guise = uint8(slot) + 1
		}
	}
	if f.Terastallized && f.looks().Species.Base == "Ogerpon" {
		f.side.guise = 0
	}
}

// unveil ends its Illusion, if it has one.
func (f *fighter) unveil() {
	if f.side.guise == 0 {
		return
	}
	if f.side.guise = 0; f.b.Log != nil {
		f.say("replace", (&Pokemon{Build: f.Build}).Details())
		f.say("-end", "Illusion")
	}
}

// looks is the Pokémon that the log takes it for.
func (f *fighter) looks() *Pokemon {
	if f.side.guise != 0 {
		return &f.side.Team[f.side.guise-1]
	}
	return f.Pokemon
}

// transform makes it a copy of the foe, but for its HP, item and level.
func (f *fighter) transform(why cause) bool {
	const copiedPP = 5
	side, foe := f.side, f.foe
	if foe.HP == 0 || foe.has(Substitute) || side.own != nil || foe.side.own != nil || side.guise|foe.side.guise != 0 ||
		foe.Species.Base == "Ogerpon" && (f.Terastallized || foe.Terastallized) || f.Terastallized && f.Tera == dex.Stellar {
		return false
	}
	build := *f.Build
	build.Moves, build.Stats = foe.Moves, foe.Stats
	build.Stats[dex.HP] = f.Stats[dex.HP]
	side.own, side.ownPP, side.copied, f.Build = f.Build, f.PP, foe.Species, shared(&build)
	for i, pp := range f.fullPP() {
		f.PP[i] = min(pp, copiedPP)
	}
	f.Types, f.Boosts, f.Hits = foe.Types, foe.Boosts, foe.Hits
	f.Volatiles = f.Volatiles&^(1<<FocusEnergy) | foe.Volatiles&(1<<FocusEnergy)
	if f.b.Log != nil {
		why.of = nil
		f.sayWhy(why, "-transform", foe.String())
	}
	if copied := foe.Ability; copied != f.Ability {
		f.stop(FlashFire)
		f.setAbility(copied)
		f.run(f.ability.enter)
	}
	return true
}

// revert ends the Illusion or the transformation of the Pokémon in battle.
func (s *Side) revert() {
	if s.guise = 0; s.own != nil {
		s.Out().Build, s.Out().PP = s.own, s.ownPP
		s.own, s.copied = nil, nil
	}
}

// copies holds the builds that Transform has made, so that a search does not make one at every node.
var copies struct {
	sync.Mutex
	builds map[Build]*Build
}

// shared returns a build equal to b that will never change.
func shared(b *Build) *Build {
	const most = 1 << 12
	copies.Lock()
	defer copies.Unlock()
	if kept := copies.builds[*b]; kept != nil {
		return kept
	}
	if copies.builds == nil || len(copies.builds) == most {
		copies.builds = map[Build]*Build{}
	}
	copies.builds[*b] = new(*b)
	return copies.builds[*b]
}

func (f *fighter) becomeType(t dex.Type) {
	if t != dex.Typeless && !f.has(Protean) && !f.Terastallized && f.Types != (dex.Types{t}) {
		f.Types = dex.Types{t}
		f.Volatiles.Add(Protean)
		f.sayWhy(f.byOwnAbility(), "-start", "typechange", t.String())
	}
}
