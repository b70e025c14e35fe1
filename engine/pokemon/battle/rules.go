package battle

import (
	"maps"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A factor is a multiplier in 4096ths, which is how the games round.
type factor int

const (
	unchanged     factor = 4096
	halved        factor = 2048
	threeQuarters factor = 3072
	plusTenth     factor = 4505
	plusFifth     factor = 4915
	plusThirty    factor = 5325
	plusHalf      factor = 6144
	doubled       factor = 8192
)

func (f factor) and(g factor) factor { return (f*g + 2048) >> 12 }
func (f factor) of(n int) int        { return (n*int(f) + 2047) >> 12 }

// onlyIf is f where the condition holds, and changes nothing otherwise.
func (f factor) onlyIf(condition bool) factor {
	if condition {
		return f
	}
	return unchanged
}

// A modifier scales one number of an attack. A nil one leaves it alone.
type modifier func(*use) factor

func (f factor) with(m modifier, u *use) factor {
	if m == nil {
		return f
	}
	return f.and(m(u))
}

// A trait is what an ability or an item does. Every field may be left out.
type trait struct {
	quirks quirk
	// These apply to the holder's attacks.
	accuracy, power, attack, foeDefense, damage modifier
	// These apply to attacks on the holder.
	foeAccuracy, foePower, foeAttack, defense, foeDamage modifier

	speed    func(*fighter) factor
	priority func(*fighter, *dex.Move) int
	// haste, asked as a turn begins, is 1 to go first among moves of the same priority and -1 to go last.
	haste func(*fighter) int8
	// prepare alters the holder's move before it is used.
	prepare func(*use)
	// Moves of the type absorbs or with the flags repels do nothing to the holder but call absorbed.
	absorbs  dex.Type
	repels   dex.Flags
	absorbed func(*fighter) bool
	// lunges precedes each hit by the holder. struck and strikes follow each hit on it and by it, and the other two the last.
	lunges, struck, strikes, afterStruck, afterMove func(*use)
	// enter, leave and knocksOut follow those events. field follows entry and each change of weather
	// or terrain, and update nearly everything. The last three come at the end of a turn, in this order.
	enter, leave, knocksOut, field, update, weather, upkeep, lateUpkeep func(*fighter)
	// restaged follows each move, entry and turn, any of which may have changed stages. fed follows a berry.
	restaged, fed func(*fighter)
	// eat is what a berry does for whoever eats it.
	eat func(*fighter, cause)
	// lowered follows each stat that the foe lowers, and keeps says which it cannot lower.
	lowered func(*fighter)
	keeps   func(*fighter, dex.Stat) bool
	// refuses says which statuses the holder cannot get, and wards which volatiles.
	refuses func(*fighter, dex.Status) bool
	wards   Volatiles
	// afflicted follows a status that the foe gave the holder.
	afflicted func(*fighter)
	// traps says whether the holder keeps a foe of these types in battle.
	traps func(types dex.Types, grounded bool) bool
	// lengthens names the weather, terrain or screen that lasts eight turns.
	lengthens []string

	breakable, permanent, supported bool
}

// A quirk is a part of a trait that the common rules ask about where it matters.
type quirk uint64

const (
	floats quirk = 1 << iota
	magicGuard
	unaware
	adaptable
	contrary
	simple
	fearless // of Intimidate
	guardDog
	rattled
	anchored // against being dragged out
	bounces
	goodAsGold
	dazzling
	pressure
	noGuard
	sturdy
	disguise
	shielded // from secondary effects
	stickyHold
	liquidOoze
	poisonHeal
	heatproof
	corrosive
	puppeteer
	guts
	rockHead
	weatherproof
	powderproof
	noCriticals
	keen // one stage more of critical hits
	protean
	prankster
	neutralizes
	unnerves
	unburdens
	heavy
	light
	mirrorArmor
	skillLink
	dancer
	illusory
	becalms // the weather
	damp
	earlyBird
	quickFeet
	gluttony
	merciless
	thorny  // so it answers a hit before anything else does
	mourns  // any faint, as if it were a knockout
	willing // to take a status from itself, though it refuses others
	choice
	vest
	boots
	shedShell
	sash
	loadedDice
	powerHerb
	balloon
	padded // against what contact brings
)

func (t *trait) is(q quirk) bool { return t.quirks&q != 0 }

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
	// braces says that the user shows its move as the turn begins.
	braces bool
	// power replaces the move's power, boost scales it, and fixed replaces the whole calculation.
	power, fixed func(*use) int
	boost        modifier
	// doublings replaces the type chart for one of the target's types.
	doublings func(*use, dex.Type) int
	// hit is a status move's own effect, and says whether it did anything.
	hit func(*use) bool
	// before precedes each hit, and after follows it, even on a substitute. secondary is a secondary effect.
	before, after, secondary func(*use)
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
	struggle      dex.MoveID
	rulesOnce     sync.Once
)

func loadRules() { rulesOnce.Do(fillRules) }

func fillRules() {
	struggle = dex.MoveNamed("Struggle")
	for _, mask := range masks() {
		aspects[mask.tera] = dex.AbilityNamed(mask.ability)
	}
	moves := merged(attackingMoves(), statusMoves())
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
	abilities := merged(attackingAbilities(), defendingAbilities(), fieldAbilities())
	for id := range abilityTraits {
		data := dex.AbilityID(id).Data()
		t, written := abilities[data.Name]
		t.breakable, t.permanent, t.supported = data.Breakable, data.Permanent, written || id == 0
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
			for _, called := range side.Out().Moves {
				note(techniques[called].supported || !move.Data().Flags.Has(dex.UsableAsleep), called.String())
			}
		}
	}
	return names
}
