package battle

import (
	"cmp"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A fighter is the Pokémon in battle on one side, with all that the rules ask about it at hand.
// Its Ability is the one that it has now, and Build.Ability its own.
type fighter struct {
	*Pokemon
	*Active
	turn
	side          *Side
	ability, item *trait
	foe           *fighter
	b             *Simulator
	n             int
}

// turn is what has befallen a fighter in this turn.
type turn struct {
	// taken is the foe's last hit on it, by category.
	taken [3]int16
	// envied is what the foe's stages have gained, and shaken says that its own have fallen, since [Simulator.takeStock].
	envied dex.Boosts
	shaken bool
	// raised and dropped are about its stages, wounded is about its HP, and slain says that a move made it faint.
	raised, dropped, wounded, slain bool
	// pending is its action, for as long as that has yet to switch or Terastallize.
	pending Action
	// haste is above zero if it goes first among moves of its priority, and below if it goes last.
	haste int8
	// seething says that it will not eat a healing berry until its ability has answered the attack in progress.
	seething bool
	// pivot is the move with which it is leaving, and ejected says that an item is sending it back.
	pivot   dex.MoveID
	ejected bool
	// dragged says that it is to be dragged out, and rampaging that its rampage goes on.
	dragged, rampaging bool
	// unmasked says that its disguise has just taken a hit.
	unmasked bool
	// flinging says that its item is in the air, and spent that it has used one up.
	flinging, spent bool
	// joining says that the foe has begun a Round, and instructed that it must use its last move again.
	joining, instructed bool
	// scored is its move, if that worked.
	scored dex.MoveID
}

func (f *fighter) run(hook func(*fighter)) {
	if hook != nil {
		hook(f)
	}
}

func (f *fighter) maxHP() int          { return int(f.Stats[dex.HP]) }
func (f *fighter) full() bool          { return f.HP == f.Stats[dex.HP] }
func (f *fighter) has(v Volatile) bool { return f.Volatiles.Has(v) }
func (f *fighter) isA(t dex.Type) bool {
	return f.side.Types().Has(t) || t == dex.Grass && f.has(Wooded)
}
func (f *fighter) willMove() bool { return f.side.Queued != 0 }
func (f *fighter) grounded() bool { return f.b.s.grounded(f.side, f.shield(), f.item, true) }
func (f *fighter) poisoned() bool { return f.Status == dex.Poison || f.Status == dex.Toxic }

func (f *fighter) asleep() bool { return f.Status == dex.Sleep || f.ability.has(comatose) }

// species is the one that it has now, which Transform may have made another than its own.
func (f *fighter) species() *dex.Species { return cmp.Or(f.side.copied, f.Species) }

// is reports whether its item or its ability has a quirk.
func (f *fighter) is(q quirk) bool { return f.item.is(q) || f.shield().is(q) }

// on reports whether it stands on a terrain.
func (f *fighter) on(t Terrain) bool { return f.b.s.Terrain == t && f.grounded() && !f.hidden() }

func (f *fighter) hidden() bool { return f.has(Charging) && techniques[f.Locked].hides }

// sheltered reports whether it is under the ground or the water, where sand does not reach.
func (f *fighter) sheltered() bool { return f.has(Charging) && techniques[f.Locked].shelters }

// shield is its ability, unless the move in progress ignores that.
func (f *fighter) shield() *trait {
	if f.b.breaker == f.foe && f.ability.breakable && !f.item.has(keepsAbility) {
		return &noTrait
	}
	return f.ability
}

func (f *fighter) chance(about Luck, num, den int) bool {
	return num >= den || f.b.Dice.Chance(about, f.n, num, den)
}

func (f *fighter) pick(about Luck, n int) int { return f.b.Dice.Pick(about, f.n, n) }

func staged(stat int16, stage int8) int {
	switch {
	case stage > 0:
		return int(stat) * (2 + int(stage)) >> 1
	case stage < 0:
		return int(stat) * 2 / (2 - int(stage))
	}
	return int(stat)
}

func (f *fighter) stat(s dex.Stat) int { return staged(f.Stats[s], f.Boosts[s]) }

// counterpart is the stat that stands in for one: Wonder Room swaps the two defenses.
func (f *fighter) counterpart(s dex.Stat) dex.Stat {
	if f.b.s.WonderRoom > 0 && (s == dex.Def || s == dex.SpD) {
		return dex.Def + dex.SpD - s
	}
	return s
}

// rated is a stat as an ability compares it, for which Wonder Room swaps only the stages.
func (f *fighter) rated(s dex.Stat) int { return staged(f.Stats[s], f.Boosts[f.counterpart(s)]) }

func (f *fighter) bestStat() dex.Stat {
	best := dex.Atk
	for s := dex.Def; s <= dex.Spe; s++ {
		if f.rated(s) > f.rated(best) {
			best = s
		}
	}
	return best
}

func (f *fighter) speed() int {
	scale := doubled.onlyIf(f.side.Conditions[Tailwind] > 0)
	if f.ability.speed != nil {
		scale = scale.and(f.ability.speed(f))
	}
	if f.item.speed != nil {
		scale = scale.and(f.item.speed(f))
	}
	speed := scale.of(f.stat(dex.Spe))
	if f.Status == dex.Paralysis && !f.ability.is(quickFeet) {
		speed /= 2
	}
	return speed
}

func (f *fighter) priority(id dex.MoveID) int {
	move := id.Data()
	priority := move.Priority
	if extra := techniques[id].priority; extra != nil {
		priority += extra(f)
	}
	if f.ability.priority != nil {
		priority += f.ability.priority(f, move)
	}
	return priority
}

func (f *fighter) weight() int {
	ability := f.shield()
	return max(f.species().Weight<<count(ability.is(heavy))>>count(ability.is(light))>>count(f.item.has(floatStone)), 1)
}

// place finds one of its moves, or returns -1.
func (f *fighter) place(id dex.MoveID) int {
	for i, known := range f.Moves {
		if known == id {
			return i
		}
	}
	return -1
}

// spendPP takes up to so many PP from one of its moves, and returns how many.
func (f *fighter) spendPP(id dex.MoveID, most uint8) uint8 {
	i := f.place(id)
	if i < 0 {
		return 0
	}
	spent := min(f.PP[i], most)
	f.PP[i], f.tried = f.PP[i]-spent, f.tried|1<<i
	return spent
}

// lose takes HP whatever its ability, and returns how much.
func (f *fighter) lose(amount int, why cause) int {
	if f.HP == 0 {
		return 0
	}
	amount = min(max(amount, 1), int(f.HP))
	if amount == int(f.HP) {
		f.faint()
	} else {
		f.HP -= int16(amount)
	}
	f.sayHP("-damage", why)
	return amount
}

// hurt is damage that no attack deals.
func (f *fighter) hurt(amount int, why cause) int {
	if f.ability.is(magicGuard) {
		return 0
	}
	if f.item.has(focusBand) && f.HP > 0 {
		f.chance(Whim, 1, 10) // Showdown rolls for the band even where it cannot help
	}
	f.wounded = true
	return f.lose(amount, why)
}

func (f *fighter) heal(amount int, why cause) bool {
	if f.HP == 0 || f.full() || f.has(HealBlock) {
		return false
	}
	f.restore(amount)
	f.sayHP("-heal", why)
	return true
}

func (f *fighter) restore(amount int) { f.HP = int16(min(int(f.HP)+max(amount, 1), f.maxHP())) }

// drain heals it at the foe's expense.
func (f *fighter) drain(amount int, why cause) bool {
	if f.foe.ability.is(liquidOoze) {
		f.hurt(amount, f.foe.byAbility())
		return false
	}
	return f.absorb(amount, why)
}

// absorb is the healing that a Big Root increases.
func (f *fighter) absorb(amount int, why cause) bool {
	return f.heal(factor(5324).onlyIf(f.item.has(bigRoot)).of(amount), why)
}
