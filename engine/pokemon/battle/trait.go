package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// A trait is what an ability or an item does. Every field may be left out.
type trait struct {
	quirks   quirk
	oddities oddity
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
	// skyChanges follows each change of weather, and flinches each flinch.
	skyChanges, flinches func(*fighter)
	// restaged follows each move, entry and turn, any of which may have changed stages. fed follows a berry.
	restaged, fed func(*fighter)
	// eat is what a berry does for whoever eats it, and what a herb does for the target of Fling.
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

	breakable, permanent, uncopied, supported bool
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
	hustles // which is rounded apart from all else that changes Attack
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
	unhurried // by any item, when it makes its holder go last
	thorny    // so it answers a hit before anything else does
	mourns    // any faint, as if it were a knockout
	willing   // to take a status from itself, though it refuses others
	choice
	vest
	boots
	shedShell
	sash
	loadedDice
	powerHerb
	prompt // to cure a status the moment that it comes
	balloon
	padded // against what contact brings
)

func (t *trait) is(q quirk) bool { return t.quirks&q != 0 }

// An oddity is like a [quirk], for those that no longer fit in that set.
type oddity uint32

const (
	clumsy oddity = 1 << iota // so that its item does nothing
	handy                     // for an item that works even so
	keepsAbility
	umbrella
	ironBall
	ringTarget
	bigRoot
	floatStone
	gripClaw
	bindingBand
	blunderPolicy
	adrenaline
	focusBand
	destinyKnot
	metronome
	comatose
	ripens
	chewsCud
	iceFace
	truant
	wonderSkin
	windPower
)

func (t *trait) has(o oddity) bool { return t.oddities&o != 0 }
