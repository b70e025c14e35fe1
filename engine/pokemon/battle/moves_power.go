package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// doubledIf doubles a move's power where a condition holds.
func doubledIf(condition func(*use) bool) technique {
	return technique{power: func(u *use) int { return u.move.Power << count(condition(u)) }}
}

func boostedIf(by factor, condition func(*use) bool) technique {
	return technique{boost: scaling(by, condition)}
}

// steps gives the power that goes with the first threshold that n reaches, or the last power.
func steps(n int, thresholds []int, powers ...int) int {
	for i, threshold := range thresholds {
		if n >= threshold {
			return powers[i]
		}
	}
	return powers[len(thresholds)]
}

func variablePowerMoves() map[string]technique {
	byWeight := technique{power: func(u *use) int {
		return steps(u.target.weight(), []int{2000, 1000, 500, 250, 100}, 120, 100, 80, 60, 40, 20)
	}}
	byWeightRatio := technique{power: func(u *use) int {
		return steps(u.user.weight()/max(u.target.weight(), 1), []int{5, 4, 3, 2}, 120, 100, 80, 60, 40)
	}}
	byHealth := technique{power: func(u *use) int { return u.move.Power * int(u.user.HP) / u.user.maxHP() }}
	byWounds := technique{power: func(u *use) int {
		return steps(int(u.user.HP)*48/u.user.maxHP(), []int{33, 17, 10, 5, 2}, 20, 40, 80, 100, 150, 200)
	}}
	byStages := technique{power: func(u *use) int {
		power := u.move.Power
		for _, stage := range u.user.Boosts {
			power += 20 * int(max(stage, 0))
		}
		return power
	}}
	growing := technique{power: func(u *use) int { return u.move.Power * u.hit }}
	halving := technique{fixed: func(u *use) int { return max(int(u.target.HP)/2, 1) }}
	afterFailing := doubledIf(func(u *use) bool { return u.user.Failed })
	onStatus := doubledIf(func(u *use) bool { return u.target.Status != dex.Healthy || u.target.asleep() })
	onPoison := boostedIf(doubled, func(u *use) bool { return u.target.poisoned() })
	crushing := func(most int) technique {
		return technique{power: func(u *use) int { return factor(int(u.target.HP)*4096/u.target.maxHP()).of(100*most) / 100 }}
	}
	following := func(move string) technique {
		return boostedIf(doubled, func(u *use) bool { return u.target.scored.String() == move })
	}
	avenging := technique{
		try:   func(u *use) bool { return u.user.taken != [3]int16{} },
		fixed: func(u *use) int { return int(max(u.user.taken[dex.Physical], u.user.taken[dex.Special])) * 3 / 2 },
	}
	overwhelming := boostedIf(5461, superEffective)
	return map[string]technique{
		"Low Kick": byWeight, "Grass Knot": byWeight, "Heavy Slam": byWeightRatio, "Heat Crash": byWeightRatio,
		"Eruption": byHealth, "Water Spout": byHealth, "Dragon Energy": byHealth, "Flail": byWounds, "Reversal": byWounds,
		"Stored Power": byStages, "Power Trip": byStages, "Triple Axel": growing, "Triple Kick": growing,
		"Ruination": halving, "Super Fang": halving, "Stomping Tantrum": afterFailing, "Temper Flare": afterFailing,
		"Hex": onStatus, "Infernal Parade": onStatus, "Barb Barrage": onPoison, "Venoshock": onPoison,
		"Collision Course": overwhelming, "Electro Drift": overwhelming,
		"Acrobatics":      doubledIf(func(u *use) bool { return u.user.Item == 0 }),
		"Avalanche":       doubledIf(func(u *use) bool { return u.user.taken != [3]int16{} && u.target.Turns > 0 }),
		"Payback":         doubledIf(func(u *use) bool { return u.target.Turns > 0 && !u.target.willMove() }),
		"Assurance":       doubledIf(func(u *use) bool { return u.target.wounded }),
		"Lash Out":        boostedIf(doubled, func(u *use) bool { return u.user.dropped }),
		"Grav Apple":      boostedIf(plusHalf, func(u *use) bool { return u.user.b.s.Gravity > 0 }),
		"Misty Explosion": boostedIf(plusHalf, func(u *use) bool { return u.user.on(MistyTerrain) }),
		"Electro Ball": {power: func(u *use) int {
			return steps(u.user.speed()/max(u.target.speed(), 1), []int{4, 3, 2, 1}, 150, 120, 80, 60, 40)
		}},
		"Rising Voltage":  doubledIf(func(u *use) bool { return u.target.on(ElectricTerrain) }),
		"Facade":          boostedIf(doubled, func(u *use) bool { return u.user.Status != dex.Healthy && u.user.Status != dex.Sleep }),
		"Brine":           boostedIf(doubled, func(u *use) bool { return 2*int(u.target.HP) <= u.target.maxHP() }),
		"Fickle Beam":     boostedIf(doubled, goesAllOut),
		"Psyblade":        boostedIf(plusHalf, func(u *use) bool { return u.user.b.s.Terrain == ElectricTerrain }),
		"Expanding Force": boostedIf(plusHalf, func(u *use) bool { return u.user.on(PsychicTerrain) }),
		"Rage Fist":       {power: func(u *use) int { return 50 + 50*int(min(u.user.Hits, 6)) }},
		"Last Respects":   {power: func(u *use) int { return 50 + 50*int(u.user.side.Faints) }},
		"Gyro Ball":       {power: func(u *use) int { return min(25*u.target.speed()/max(u.user.speed(), 1)+1, 150) }},
		"Hard Press":      crushing(100), "Crush Grip": crushing(120), "Metal Burst": avenging, "Comeuppance": avenging,
		"Fusion Bolt": following("Fusion Flare"), "Fusion Flare": following("Fusion Bolt"),
		"Retaliate": boostedIf(doubled, func(u *use) bool { return u.user.side.grief&1 != 0 }),
		"Round": {
			try: func(u *use) bool {
				u.target.joining = true
				return true
			},
			power: func(u *use) int { return u.move.Power << count(u.user.joining) },
		},
		"Final Gambit": {fixed: func(u *use) int { return int(u.user.HP) }},
		"Endeavor": {
			affects: func(u *use) bool { return u.user.HP < u.target.HP },
			fixed:   func(u *use) int { return int(u.target.HP - u.user.HP) },
		},
		"Counter": returning(dex.Physical), "Mirror Coat": returning(dex.Special),
		"Beat Up": {
			prepare: func(u *use) { _, u.hits = u.user.gang() },
			power: func(u *use) int {
				gang, _ := u.user.gang()
				return 5 + int(u.user.side.Team[gang[u.hit-1]].Species.Stats[dex.Atk])/10
			},
		},
	}
}

func goesAllOut(u *use) bool {
	if u.estimate || !u.user.chance(Whim, 3, 10) {
		return false
	}
	u.user.say("-activate", "move: Fickle Beam")
	return true
}

// gang lists the slots of those who take part in its Beat Up, in their order.
func (f *fighter) gang() (slots [6]int, size int) {
	slots[0], size = int(f.Slot), 1
	for _, slot := range f.side.Order() {
		if p := &f.side.Team[slot]; p != f.Pokemon && p.HP > 0 && p.Status == dex.Healthy {
			slots[size] = slot
			size++
		}
	}
	return slots, size
}

// returning pays back double this turn's hit of a category.
func returning(category dex.Category) technique {
	return technique{
		try:   func(u *use) bool { return u.user.taken[category] > 0 },
		fixed: func(u *use) int { return 2 * int(u.user.taken[category]) },
	}
}
