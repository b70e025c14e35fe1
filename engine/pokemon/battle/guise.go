package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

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
	if foe.HP == 0 || foe.has(Substitute) || side.copied != nil || foe.side.copied != nil || side.guise|foe.side.guise != 0 ||
		foe.Species.Base == "Ogerpon" && (f.Terastallized || foe.Terastallized) || f.Terastallized && f.Tera == dex.Stellar {
		return false
	}
	build := *f.Build
	build.Moves, build.Stats = foe.Moves, foe.Stats
	build.Stats[dex.HP] = f.Stats[dex.HP]
	f.alter(&build)
	side.copied = foe.Species
	for i, pp := range f.fullPP() {
		f.borrow(i, min(pp, copiedPP))
	}
	f.Types, f.Boosts, f.Hits = foe.Types, foe.Boosts, foe.Hits
	f.mirror(1<<FocusEnergy | 1<<Wooded)
	if f.b.Log != nil {
		why.of = nil
		f.sayWhy(why, "-transform", foe.String())
	}
	same := foe.Ability == f.Ability
	if f.loseAbility(foe.Ability); !same {
		f.startAbility()
	}
	return true
}

// mirror gives it just those of some volatiles that the foe has.
func (f *fighter) mirror(some Volatiles) { f.Volatiles = f.Volatiles&^some | f.foe.Volatiles&some }
