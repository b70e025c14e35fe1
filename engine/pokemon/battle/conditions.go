package battle

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// Weather is the weather on the field.
type Weather uint8

// The weathers.
const (
	Clear Weather = iota
	Sun
	Rain
	Sand
	Snow
)

// Terrain is the terrain on the field.
type Terrain uint8

// The terrains.
const (
	Bare Terrain = iota
	ElectricTerrain
	GrassyTerrain
	MistyTerrain
	PsychicTerrain
)

// A Condition lies on one side of the field.
type Condition uint8

// The conditions. The first four are the entry hazards.
const (
	StealthRock Condition = iota
	Spikes
	ToxicSpikes
	StickyWeb
	Reflect
	LightScreen
	AuroraVeil
	Tailwind
	Safeguard
	Mist
	Wish
	FutureMove
	HealingWish     // 2 for Lunar Dance, which restores PP as well
	RevivalBlessing // its side must choose a fainted Pokémon
	ConditionCount
)

// A Volatile is a condition of the Pokémon in battle.
type Volatile uint8

// The volatiles. Those up to Charging have a place in [Active.Timers], which counts the
// ends of turns left, except for Confusion, where it counts tries to move.
const (
	Confusion Volatile = iota
	Taunt
	Encore
	Disable
	Bound // by Magma Storm and its like
	Rampage
	Perish
	Yawn
	MagnetRise
	HealBlock
	ThroatChop
	SyrupBomb
	Uproar
	Rollout
	FuryCutter
	LockOn
	Micle // sharpens the aim of its next move
	AllySwitch
	Recharge
	Charging
	Substitute
	LeechSeed
	SaltCure
	Curse
	Attract
	Trapped // by Mean Look and its like
	NoRetreat
	FocusEnergy
	DestinyBond
	GlaiveRush
	SmackDown
	Charge
	FlashFire
	Paradox // Protosynthesis or Quark Drive is working
	Booster // and on Booster Energy
	Unburden
	Protean // has been used since it came in
	Gulping // and Gorging are Cramorant's two catches
	Gorging
	AquaRing
	Ingrain
	DefenseCurl
	Minimize
	GastroAcid
	Imprison
	PowerTrick
	Stockpile
	TarShot
	Torment
	Truant // will loaf at its next try to move
	SlowStart
	Wooded // has Grass as an extra type
	// The rest last no longer than a turn.
	Protect
	Endure
	QuickGuard
	WideGuard
	Flinch
	Roost

	noVolatile
	timedVolatiles = Charging + 1
)

// Volatiles is a set of volatiles.
type Volatiles uint64

// Some sets of volatiles.
const (
	// Committed are those that leave no choice.
	Committed Volatiles = 1<<Rampage | 1<<Charging | 1<<Recharge | 1<<Uproar | 1<<Rollout
	// Holding keep a Pokémon in battle.
	Holding Volatiles = 1<<Bound | 1<<Trapped | 1<<NoRetreat | 1<<Ingrain
	// Guarding come from the moves that grow less likely to work when used in a row.
	Guarding Volatiles = 1<<Protect | 1<<Endure | 1<<QuickGuard | 1<<WideGuard
	// Passing end with the turn.
	Passing = Guarding | 1<<Flinch | 1<<Roost
	// Unannounced run out with no word in the log.
	Unannounced = Committed&^(1<<Uproar) | 1<<FuryCutter | 1<<LockOn | 1<<Micle | 1<<AllySwitch
	// BatonPassed go on to the Pokémon that Baton Pass brings in.
	BatonPassed Volatiles = 1<<Substitute | 1<<Confusion | 1<<Taunt | 1<<Perish | 1<<MagnetRise | 1<<HealBlock | 1<<ThroatChop |
		1<<LeechSeed | 1<<Curse | 1<<FocusEnergy | 1<<AquaRing | 1<<Ingrain | 1<<GastroAcid | 1<<TarShot | 1<<Bound | 1<<NoRetreat | 1<<Charge
)

// Has reports whether v is in the set.
func (vs Volatiles) Has(v Volatile) bool { return vs&(1<<(v&63)) != 0 }

// Add puts v in the set.
func (vs *Volatiles) Add(v Volatile) { *vs |= 1 << (v & 63) }

// Remove takes v out of the set.
func (vs *Volatiles) Remove(v Volatile) { *vs &^= 1 << (v & 63) }

// These are the names in Showdown's protocol or, where it has none, in Showdown's code.
var (
	weatherNames   = [...]string{"none", "SunnyDay", "RainDance", "Sandstorm", "Snowscape"}
	terrainNames   = [...]string{"", "Electric Terrain", "Grassy Terrain", "Misty Terrain", "Psychic Terrain"}
	conditionNames = [...]string{
		"Stealth Rock", "Spikes", "Toxic Spikes", "Sticky Web", "Reflect", "Light Screen", "Aurora Veil",
		"Tailwind", "Safeguard", "Mist", "Wish", "Future Move", "Healing Wish", "Revival Blessing",
	}
	volatileNames = [...]string{
		"confusion", "Taunt", "Encore", "Disable", "partiallytrapped", "lockedmove", "Perish Song", "Yawn",
		"Magnet Rise", "Heal Block", "Throat Chop", "Syrup Bomb", "Uproar", "Rollout", "Fury Cutter", "Lock-On", "Micle Berry",
		"Ally Switch", "mustrecharge", "twoturnmove", "Substitute", "Leech Seed",
		"Salt Cure", "Curse", "Attract", "trapped", "No Retreat", "Focus Energy", "Destiny Bond", "Glaive Rush",
		"Smack Down", "Charge", "Flash Fire", "paradox", "booster", "Unburden", "Protean", "Gulping", "Gorging",
		"Aqua Ring", "Ingrain", "Defense Curl", "Minimize", "Gastro Acid", "Imprison", "Power Trick", "Stockpile", "Tar Shot",
		"Torment", "Truant", "Slow Start", "Forest's Curse", "Protect", "Endure", "Quick Guard", "Wide Guard", "flinch", "Roost",
	}
)

func (w Weather) String() string   { return weatherNames[w] }
func (t Terrain) String() string   { return terrainNames[t] }
func (c Condition) String() string { return conditionNames[c] }
func (v Volatile) String() string  { return volatileNames[v] }

// WeatherNamed finds a weather by its name or id.
func WeatherNamed(name string) (Weather, bool) { return named[Weather](weatherNames[:], name) }

// TerrainNamed finds a terrain by its name or id.
func TerrainNamed(name string) (Terrain, bool) { return named[Terrain](terrainNames[:], name) }

// ConditionNamed finds a condition by its name or id.
func ConditionNamed(name string) (Condition, bool) { return named[Condition](conditionNames[:], name) }

// VolatileNamed finds a volatile by its name or id.
func VolatileNamed(name string) (Volatile, bool) { return named[Volatile](volatileNames[:], name) }

func named[N ~uint8](names []string, name string) (N, bool) {
	at := slices.Index(names, name)
	if at < 0 {
		id := dex.ID(name)
		at = slices.IndexFunc(names, func(known string) bool { return dex.ID(known) == id })
	}
	return N(max(at, 0)), at >= 0
}
