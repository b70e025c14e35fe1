package dex

// A MoveID stands for a move while the program runs; store the name instead. Zero is no move.
type MoveID uint16

// MaxMoves is more than any MoveID.
const MaxMoves = 1024

// MoveNamed finds a move. It returns zero for an unknown name.
func MoveNamed(name string) MoveID { return find(load().moves, name) }

// Data returns the move's record, which must not be changed.
func (id MoveID) Data() *Move {
	ready()
	return &moves[id%MaxMoves]
}

func (id MoveID) String() string { return id.Data().Name }

// A Move is what can be said of a move without code.
type Move struct {
	Name     string
	Type     Type
	Category Category
	Target   Target
	Flags    Flags
	// Power is zero for a status move, and for one whose power depends on the battle.
	Power int
	// Accuracy is a percentage, or zero if the move cannot miss.
	Accuracy int
	// PP counts three PP Ups, as Showdown does.
	PP, Priority, CritRatio int
	// Hits is the least and the most hits of a move that strikes several times.
	Hits [2]int
	// These are fractions: of the damage dealt for Drain and Recoil, of full HP for Heal.
	Drain, Recoil, Heal [2]int
	// Effect always follows a hit, and each of the Secondaries may.
	Effect      Effect
	Secondaries []Effect
	// Afterwards changes the user's stages once, after the last hit.
	Afterwards Boosts
	// Coded says that Showdown has code for the move as well.
	Coded bool
}

// An Effect is what a hit does besides damage. Conditions go by Showdown's ids.
type Effect struct {
	// Chance is a percentage, or zero for always.
	Chance                int
	Status                Status
	Boosts                Boosts
	Volatile, Side, Field string
	// Self happens to the user.
	Self *Effect
}

// A Category says which stats a move uses.
type Category uint8

// The categories.
const (
	NoDamage Category = iota
	Physical
	Special
)

// A Target is what a move is aimed at in a single battle.
type Target uint8

// The targets. A move aimed at an Ally has none in a single battle, and fails.
const (
	Foe Target = iota
	Self
	FoeSide
	OwnSide
	WholeField
	Ally
)

// Flags is a set of a move's traits.
type Flags uint64

// The traits.
const (
	Contact     Flags = 1 << iota
	Blockable         // by Protect
	Reflectable       // by Magic Bounce
	BypassesSubstitute
	Sound
	Punch
	Bite
	Bullet
	Pulse
	Slicing
	Wind
	Powder
	Dance
	Heals
	Defrosts // its user
	ThawsTarget
	Charges
	Delayed
	NotTwice
	NoEncore
	NoSleepTalk
	UsableAsleep
	Pressured // though it is not aimed at the foe
	AlwaysCritical
	Pivots
	Phazes
	BreaksProtect
	Stalls
	EachHitMayMiss
	OneHitKO
	IgnoresDefenseStages
	IgnoresEvasion
	IgnoresAbility
	IgnoresImmunity
	Crashes
	CostsHalf
	Explodes
	Sacrifices
	LevelDamage
	UsesFoeAttack
	UsesOwnDefense
	HitsDefense
	Spread    // so it would hit both foes in a double battle
	Airborne  // so Gravity forbids it
	Tramples  // a target that has used Minimize
	Recharges // on the next turn
	ByMetronome
	NoCopycat
	NoMimic
	NoSketch
	NoInstruct
)

// Has reports whether any of the given traits is in the set.
func (f Flags) Has(traits Flags) bool { return f&traits != 0 }
