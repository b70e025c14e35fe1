package battle

import (
	"maps"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A technique is what a move does beyond its data. Every field may be left out.
type technique struct {
	priority func(*fighter) int
	// prepare alters the move before it is used.
	prepare func(*use)
	// try says whether the move can be used now, and affects whether it works on its target.
	try, affects func(*use) bool
	// charge begins a two-turn move, and says whether it can strike at once.
	charge func(*use) bool
	// hides says that the user cannot be hit while it charges, but by the moves in exposedTo, and
	// shelters that it is out of the weather too.
	hides, shelters bool
	exposedTo       map[string]factor
	// braces says that the user shows its move as the turn begins, calls that it uses another move,
	// and spares that it leaves its target 1 HP.
	braces, calls, spares bool
	// power replaces the move's power, boost scales it, and fixed replaces the whole calculation.
	power, fixed func(*use) int
	boost        modifier
	// doublings replaces the type chart for one of the target's types.
	doublings func(*use, dex.Type) int
	// hit is a move's own effect on a target that it has reached, and says whether it did anything.
	hit func(*use) bool
	// before precedes each hit, and after follows it, even on a substitute. secondary is a secondary effect.
	before, after, secondary func(*use)
	// finish follows a use that worked, and done any use.
	finish, done func(*use)
	// guard punishes contact with a Pokémon that this move protects.
	guard func(*use)

	effect      effect
	secondaries []effect
	supported   bool
}

// The rules are indexed by the dex's ids, and filled on first use.
var (
	techniques    [dex.MaxMoves]*technique
	itemTraits    [dex.MaxItems]*trait
	abilityTraits [dex.MaxAbilities]*trait
	aspects       [dex.TypeCount]dex.AbilityID // Ogerpon's, by its Tera type
	noTrait       trait
	// These moves cannot always be chosen.
	struggle, belch, stuffCheeks dex.MoveID
	rulesOnce                    sync.Once
)

func loadRules() { rulesOnce.Do(fillRules) }

func fillRules() {
	struggle, belch, stuffCheeks = dex.MoveNamed("Struggle"), dex.MoveNamed("Belch"), dex.MoveNamed("Stuff Cheeks")
	for _, mask := range masks() {
		aspects[mask.tera] = dex.AbilityNamed(mask.ability)
	}
	moves := merged(attackingMoves(), statusMoves(), callingMoves(), abilityMoves(), typeMoves(), statMoves(), itemMoves(), streakMoves())
	for id := range techniques {
		data := dex.MoveID(id).Data()
		t, written := moves[data.Name]
		t.effect = compile(&data.Effect)
		t.supported = written || !data.Coded && t.effect.understood
		for i := range data.Secondaries {
			e := compile(&data.Secondaries[i])
			t.secondaries, t.supported = append(t.secondaries, e), t.supported && (written || e.understood)
		}
		techniques[id] = &t
	}
	items := heldItems()
	for id := range itemTraits {
		data := dex.ItemID(id).Data()
		t, written := items[data.Name]
		t.supported = written || !data.Coded
		itemTraits[id] = &t
	}
	abilities := merged(attackingAbilities(), defendingAbilities(), fieldAbilities(), formeAbilities())
	for id := range abilityTraits {
		data := dex.AbilityID(id).Data()
		t, written := abilities[data.Name]
		t.breakable, t.permanent, t.uncopied, t.supported = data.Breakable, data.Permanent, data.NoTransform, written || id == 0
		abilityTraits[id] = &t
	}
}

func merged[V any](tables ...map[string]V) map[string]V {
	all := map[string]V{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}
