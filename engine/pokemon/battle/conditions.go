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

// The conditions. The first four are the entry hazards. ConditionCount is fixed, so any that
// the model gains will be a field of [Side].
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
// Any that the model gains will come after these, which keep their numbers.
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
	// These four last no longer than a turn.
	Protect
	Endure
	Flinch
	Roost

	noVolatile
	timedVolatiles = Charging + 1
)

// Volatiles is a set of volatiles.
type Volatiles uint64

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
		"Tailwind", "Safeguard", "Wish", "Future Move", "Healing Wish", "Revival Blessing",
	}
	volatileNames = [...]string{
		"confusion", "Taunt", "Encore", "Disable", "partiallytrapped", "lockedmove", "Perish Song", "Yawn",
		"Magnet Rise", "Heal Block", "Throat Chop", "mustrecharge", "twoturnmove", "Substitute", "Leech Seed",
		"Salt Cure", "Curse", "Attract", "trapped", "No Retreat", "Focus Energy", "Destiny Bond", "Glaive Rush",
		"Smack Down", "Charge", "Flash Fire", "paradox", "booster", "Unburden", "Protean", "Gulping", "Gorging",
		"Protect", "Endure", "flinch", "Roost",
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
