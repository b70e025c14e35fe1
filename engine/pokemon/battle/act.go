package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// act is a Pokémon's try at the move that it chose.
func (f *fighter) act(id dex.MoveID) {
	f.Actions = saturated(f.Actions)
	if f.has(Encore) && id != struggle {
		id = f.Encored
	}
	locked := f.Volatiles&Committed != 0
	if !f.canMove(id) || !locked && !f.payFor(id) {
		f.Volatiles.Remove(DestinyBond)
		f.stop(Charging)
		f.discharge(id, id.Data().Type)
		f.endRampage()
		return
	}
	if techniques[id].effect.volatile != DestinyBond {
		f.Volatiles.Remove(DestinyBond)
	}
	f.Last = id
	if f.item.is(choice) && f.Choice == 0 && id != struggle {
		f.Choice = id
	}
	why := cause{}
	if locked {
		why.name = "lockedmove"
	}
	worked := f.use(id, why, false)
	if id, f.b.s.latest = f.b.latest, f.b.latest; worked {
		f.scored = id
	}
	f.discharge(id, f.lastType)
	f.endRampage()
	f.b.takeStock()
	if worked && f.foe.ability.is(dancer) && id.Data().Flags.Has(dex.Dance) && !f.foe.hidden() {
		f.foe.dance(id)
	}
}

// discharge spends its Charge on an Electric move, even one that it fails to use.
func (f *fighter) discharge(id dex.MoveID, typ dex.Type) {
	if f.has(Charge) && typ == dex.Electric && id.String() != "Charge" {
		f.end(Charge)
	}
}

// dance copies the foe's dance, which costs no PP and holds it to no rampage.
func (f *fighter) dance(id dex.MoveID) {
	f.b.breaker = nil
	if f.b.settle(); f.HP == 0 || f.b.s.Phase == Over {
		return
	}
	f.say("-activate", "ability: Dancer")
	f.Actions = saturated(f.Actions)
	if !f.canMove(id) || f.heldBack(id) {
		return
	}
	if f.item.is(choice) && f.Choice == 0 {
		f.Choice = id
	}
	rampaging := f.has(Rampage)
	if f.use(id, f.byAbility(), false); !rampaging {
		f.stop(Rampage)
	}
	f.b.takeStock()
}

// heldBack says whether its Choice item stops a move that it did not choose.
func (f *fighter) heldBack(id dex.MoveID) bool {
	if f.Choice == 0 || f.Choice == id || !f.item.is(choice) {
		return false
	}
	f.say("move", id.String(), "", "[still]")
	f.say("-fail")
	return true
}

func (f *fighter) payFor(id dex.MoveID) bool {
	switch {
	case id == struggle:
		return true
	case f.heldBack(id):
	case techniques[id].braces && id.Data().Flags.Has(dex.Punch) && f.taken != [3]int16{}:
		f.say("cant", "Focus Punch", "Focus Punch")
	case f.spendPP(id, 1) > 0:
		return true
	default:
		f.say("cant", "nopp", id.String())
	}
	f.Failed = true
	return false
}

func (f *fighter) endRampage() {
	if f.has(Rampage) && !f.rampaging {
		tired := f.Timers[Rampage] <= 1
		if f.stop(Rampage); tired {
			f.start(Confusion, f, cause{name: fatigue})
		}
	}
}

// canMove goes through all that may stop a Pokémon from moving, in Showdown's order.
func (f *fighter) canMove(id dex.MoveID) bool {
	barred := f.b.s.bars(f.n, id)
	if f.Volatiles == 0 && f.Status == dex.Healthy && barred == "" && !f.ability.has(truant) {
		return true
	}
	f.Volatiles.Remove(GlaiveRush)
	if f.has(Recharge) {
		f.stop(Recharge)
		f.stop(Truant)
		f.worked = false
		f.say("cant", "recharge")
		return false
	}
	obstacle := f.obstacle(id)
	switch {
	case obstacle != "":
		if f.say("cant", obstacle); obstacle == "flinch" {
			f.run(f.ability.flinches)
		}
	case f.has(ThroatChop) && f.forbids(id) == "move: Throat Chop":
		f.say("cant", "move: Throat Chop")
	case f.forbids(id) != "":
		f.say("cant", f.forbids(id), id.String())
	case barred != "":
		f.say("cant", barred, id.String())
	case f.has(Confusion) && f.hitsItself():
	case f.has(Attract) && f.chance(Hindrance, 1, 2):
		f.say("cant", "Attract")
	case f.Status == dex.Paralysis && f.chance(Hindrance, 1, 4):
		f.say("cant", "par")
	default:
		return true
	}
	f.Failed, f.worked = true, false
	return false
}

func (f *fighter) obstacle(id dex.MoveID) string {
	flags, rest := id.Data().Flags, uint8(1+count(f.ability.is(earlyBird)))
	switch {
	case f.Status == dex.Sleep && f.Sleep > rest:
		if f.Sleep -= rest; !flags.Has(dex.UsableAsleep) {
			return "slp"
		}
		f.say("cant", "slp")
	case f.Status == dex.Freeze && !flags.Has(dex.Defrosts) && !f.chance(Hindrance, 1, 5):
		return "frz"
	case f.Status == dex.Sleep, f.Status == dex.Freeze:
		f.cure(cause{})
	}
	if f.ability.has(truant) {
		if f.Volatiles ^= 1 << Truant; !f.has(Truant) {
			return "ability: Truant"
		}
	}
	if f.has(Flinch) {
		return "flinch"
	}
	return ""
}

func (f *fighter) hitsItself() bool {
	if f.Timers[Confusion] <= 1 {
		f.end(Confusion)
		return false
	}
	f.Timers[Confusion]--
	f.say("-activate", "confusion")
	if !f.chance(Hindrance, 33, 100) {
		return false
	}
	damage := baseDamage(f.Level, 40, f.stat(dex.Atk), staged(f.Stats[f.counterpart(dex.Def)], f.Boosts[dex.Def])) * (100 - f.pick(DamageRoll, 16)) / 100
	if damage = f.withstand(damage, false); damage > 0 {
		f.lose(damage, cause{name: "confusion"})
	}
	return true
}
