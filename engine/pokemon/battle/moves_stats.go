package battle

import (
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// statMoves holds the moves that trade or store stats and stages.
func statMoves() map[string]technique {
	split := func(mine, theirs int16) (int16, int16) { return (mine + theirs) / 2, (mine + theirs) / 2 }
	swap := func(mine, theirs int16) (int16, int16) { return theirs, mine }
	stocked := func(u *use) bool { return u.user.Stock > 0 }
	return map[string]technique{
		"Guard Split": trading(split, dex.Def, dex.SpD), "Power Split": trading(split, dex.Atk, dex.SpA), "Speed Swap": trading(swap, dex.Spe),
		"Guard Swap": swappingStages(dex.Def, dex.SpD), "Power Swap": swappingStages(dex.Atk, dex.SpA),
		"Heart Swap":  swappingStages(dex.Atk, dex.Def, dex.SpA, dex.SpD, dex.Spe, dex.Accuracy, dex.Evasion),
		"Acupressure": {hit: func(u *use) bool { return u.user.raiseAny(dex.Evasion, cause{}) }},
		"Magnetic Flux": {hit: func(u *use) bool {
			f, name := u.user, u.user.Ability.String()
			return (name == "Plus" || name == "Minus") && f.ability != &noTrait && f.boost(dex.Boosts{dex.Def: 1, dex.SpD: 1}, f, cause{})
		}},
		"Psych Up": {hit: func(u *use) bool {
			f := u.user
			f.Boosts = u.target.Boosts
			if f.mirror(1 << FocusEnergy); f.b.Log != nil {
				f.sayWhy(byMove(u.move.Name), "-copyboost", u.target.String())
			}
			return true
		}},
		"Power Trick": {try: func(u *use) bool {
			// A second use ends the volatile, which the move's data would otherwise begin again.
			f, build := u.user, *u.user.Build
			build.Stats[dex.Atk], build.Stats[dex.Def] = build.Stats[dex.Def], build.Stats[dex.Atk]
			f.alter(&build)
			u.blocked = f.end(PowerTrick)
			return !u.blocked
		}},
		"Stockpile": {try: func(u *use) bool { return u.user.Stock < 3 }, hit: stockpile},
		"Spit Up":   {try: stocked, power: func(u *use) int { return 100 * int(u.user.Stock) }, done: unstock},
		"Swallow": {try: stocked, done: unstock, hit: func(u *use) bool {
			u.blocked = true
			return u.user.heal((factor(512) << u.user.Stock).of(u.user.maxHP()), cause{})
		}},
	}
}

// trading has the two Pokémon pool some stats, and share each out by a rule.
func trading(share func(mine, theirs int16) (int16, int16), stats ...dex.Stat) technique {
	return technique{hit: func(u *use) bool {
		mine, theirs := *u.user.Build, *u.target.Build
		for _, stat := range stats {
			mine.Stats[stat], theirs.Stats[stat] = share(mine.Stats[stat], theirs.Stats[stat])
		}
		u.user.alter(&mine)
		u.target.alter(&theirs)
		u.user.sayWhat("-activate", "move: ", u.move.Name)
		return true
	}}
}

func swappingStages(stats ...dex.Stat) technique {
	var names []string
	for _, stat := range stats {
		names = append(names, stat.String())
	}
	return technique{hit: func(u *use) bool {
		f, t := u.user, u.target
		for _, stat := range stats {
			f.Boosts[stat], t.Boosts[stat] = t.Boosts[stat], f.Boosts[stat]
		}
		if f.b.Log != nil {
			f.sayWhy(byMove(u.move.Name), "-swapboost", t.String(), strings.Join(names, ", "))
		}
		return true
	}}
}

func stockpile(u *use) bool {
	f, before := u.user, u.user.Boosts
	f.Stock++
	f.sayWhat("-start", "stockpile", "0123"[f.Stock:][:1])
	f.boost(dex.Boosts{dex.Def: 1, dex.SpD: 1}, f, cause{})
	for i, stat := range [...]dex.Stat{dex.Def, dex.SpD} {
		f.stocked[i] += int8(count(f.Boosts[stat] != before[stat]))
	}
	return true
}

func unstock(u *use) {
	f := u.user
	f.boost(dex.Boosts{dex.Def: -f.stocked[0], dex.SpD: -f.stocked[1]}, f, cause{})
	f.Stock, f.stocked = 0, [2]int8{}
	f.end(Stockpile)
}
