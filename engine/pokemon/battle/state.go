package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// A State is a whole battle with nothing hidden. Assigning it copies it, since it
// points only to data that never changes.
type State struct {
	Sides [2]Side
	Field
	// Turn is 0 until the leads are out.
	Turn  int16
	Phase Phase
	// Winner is 0 or 1 once the Phase is Over.
	Winner int8

	// latest is the last move that anyone used, for Copycat.
	latest dex.MoveID
}

// A Phase is the kind of choice that a battle waits for.
type Phase uint8

// The phases.
const (
	Preview Phase = iota // both sides choose a lead
	Moving               // both sides choose a move or a switch
	Pivot                // a side that MustSwitch does so, and the turn goes on
	Replace              // a side that MustSwitch does so, and the next turn begins
	Over
)

// A Side is one trainer's half of the battle.
type Side struct {
	// Team keeps its order for the whole battle. Places from Size on are empty.
	Team   [6]Pokemon
	Active Active
	// Conditions holds layers for an entry hazard, and turns left for the rest.
	Conditions [ConditionCount]uint8
	// WishHP is what a pending Wish will heal.
	WishHP int16
	// Delayed is the move that the condition FutureMove will bring down on this side,
	// and DelayedBy its user's place in the other team.
	Delayed   dex.MoveID
	DelayedBy uint8
	Size      uint8
	// Faints counts every faint on this side so far.
	Faints     uint8
	UsedTera   bool
	MustSwitch bool
	// Queued is the move that this side has chosen and not yet used, in the Pivot phase.
	Queued dex.MoveID

	// shifts holds each member's place in [Side.Order], XORed with its slot so that zero is no change.
	shifts [6]uint8
	// guise is one more than the slot that an Illusion imitates, or zero.
	guise uint8
	// carried is what has befallen the Pokémon in battle in a turn that a choice has interrupted.
	carried turn
	// dimmed has a bit for each type whose Stellar boost is spent.
	dimmed uint32
	// grief is 2 or more if a Pokémon of this side has fainted in this turn, and odd if one did in the last.
	grief uint8
	// own is the build that the Pokémon in battle goes back to, if something has altered it, and copied the species
	// that Transform has made it. borrowed has a bit for each place whose move is not its own, and whose PP are in ownPP.
	borrowed uint8
	ownPP    [4]uint8
	own      *Build
	copied   *dex.Species
}

// Order lists the slots as Showdown lists the team, where each switch swaps two members.
func (s *Side) Order() (slots [6]int) {
	for slot := range slots {
		slots[s.rank(uint8(slot))] = slot
	}
	return slots
}

func (s *Side) rank(slot uint8) uint8 { return s.shifts[slot] ^ slot }

func (s *Side) swapRanks(a, b uint8) { s.shifts[a], s.shifts[b] = s.rank(b)^a, s.rank(a)^b }

// Out returns the Pokémon that is in battle, which may have fainted.
func (s *Side) Out() *Pokemon { return &s.Team[s.Active.Slot] }

// Left counts the Pokémon that have not fainted.
func (s *Side) Left() int {
	n := 0
	for i := range s.Team {
		if s.Team[i].HP > 0 {
			n++
		}
	}
	return n
}

// A Build is the part of a Pokémon that a battle does not change.
type Build struct {
	Species *dex.Species
	Stats   dex.Stats
	Moves   [4]dex.MoveID
	Ability dex.AbilityID
	Tera    dex.Type
	Level   uint8
	// Gender is 'M', 'F', or zero for none.
	Gender byte

	// set is nil for a build that is only a guess, or was read from a request.
	set *dex.Set
}

// A Pokemon is what a member of a team keeps when it switches out.
type Pokemon struct {
	*Build
	HP     int16
	Item   dex.ItemID
	PP     [4]uint8
	Status dex.Status
	// Sleep counts the tries to move that are left, the one that wakes it included.
	Sleep uint8
	// Hits counts the attacks taken, for Rage Fist.
	Hits          uint8
	Terastallized bool
	// Spent says that an ability that works once in a battle has worked.
	Spent bool

	// fed says that it has eaten a berry, and used is the item that it last used up.
	fed  bool
	used dex.ItemID
}

// newPokemon builds a set, at full health.
func newPokemon(set *dex.Set) Pokemon {
	b := &Build{Species: set.Species, Stats: set.Stats(), Moves: set.Moves, Ability: set.Ability, Tera: set.Tera, Level: uint8(set.Level), set: new(*set)}
	for _, gender := range []string{set.Gender, set.Species.Gender} {
		if gender == "M" || gender == "F" {
			b.Gender = gender[0]
		}
	}
	if b.Tera == dex.Typeless {
		b.Tera = set.Species.Types[0]
	}
	if set.Species.Tera != dex.Typeless {
		b.Tera = set.Species.Tera
	}
	return Pokemon{Build: b, HP: b.Stats[dex.HP], Item: set.Item, PP: b.fullPP()}
}

func (b *Build) fullPP() (pp [4]uint8) {
	for i, move := range b.Moves {
		pp[i] = uint8(move.Data().PP)
	}
	return pp
}

// Active is what the Pokémon in battle loses when it switches out.
type Active struct {
	Volatiles Volatiles
	Boosts    dex.Boosts
	// Timers holds the turns left of each volatile that has a count: see [Volatile].
	Timers [timedVolatiles]uint8
	// Slot is its place in the team.
	Slot uint8
	// Types are its own, or those that a move or ability gave it. Its Tera type is kept apart.
	Types   dex.Types
	Ability dex.AbilityID
	// SubstituteHP goes with the volatile Substitute.
	SubstituteHP int16
	// Last is the move that it used last, and Choice the one that a Choice item holds it to.
	Last, Choice dex.MoveID
	// Locked goes with the [Committed] volatiles, Encored with Encore, and Disabled with Disable.
	Locked, Encored, Disabled dex.MoveID
	// Boosted is the stat that goes with the volatile Paradox.
	Boosted dex.Stat
	// Fallen is the count of fainted allies that Supreme Overlord took on entry.
	Fallen uint8
	// Toxic is the sixteenths that bad poison last took.
	Toxic uint8
	// Protects counts its successful protecting moves in a row.
	Protects uint8
	// Actions counts its tries to move since it came in, and Turns the turns that it has begun.
	Actions, Turns uint8
	// Failed says that its last move failed, for Stomping Tantrum.
	Failed bool
	// LockLost says that the target of its Lock-On has left. Lock-On then does nothing, but cannot be renewed until it ends.
	LockLost bool
	// Stock is how much it has stockpiled.
	Stock uint8

	Tallies
}

// Tallies are what a few moves, items and abilities keep count of.
type Tallies struct {
	// streakMove is the move that it has used streak times more in a row, and worked says that its last move did.
	streakMove dex.MoveID
	// cud is the berry that it will eat again after so many ends of turns as cudTurns.
	cud      dex.ItemID
	cudTurns uint8
	streak   uint8
	worked   bool
	// tried has a bit for each place whose move it has used, and lastType is the type that its last move had.
	tried    uint8
	lastType dex.Type
	// These count the uses in a row of Rollout, Fury Cutter and Ally Switch, and the turns of a Slow Start.
	rolls, cuts, sidesteps, slow uint8
	// stocked is the stages of Defense and of Special Defense that Stockpile will take back.
	stocked [2]int8
	// squeezed says that it is Bound by the holder of a Binding Band.
	squeezed bool
}

// Field is what both sides share. Each count is of the turns left, this one included.
type Field struct {
	Weather                                        Weather
	Terrain                                        Terrain
	WeatherTurns, TerrainTurns, TrickRoom, Gravity uint8
	MagicRoom, WonderRoom, FairyLock               uint8
	// Echo is the turns in a row in which Echoed Voice has been used, for as long as EchoTurns lasts.
	Echo, EchoTurns uint8
}

// Lasting returns the count of a room or the like, by the name or id of its move, or nil if that is none.
func (f *Field) Lasting(move string) *uint8 {
	switch move {
	case "Trick Room", "trickroom":
		return &f.TrickRoom
	case "Gravity", "gravity":
		return &f.Gravity
	case "Magic Room", "magicroom":
		return &f.MagicRoom
	case "Wonder Room", "wonderroom":
		return &f.WonderRoom
	case "Fairy Lock", "fairylock":
		return &f.FairyLock
	}
	return nil
}

// New returns a battle between two teams, waiting for their leads.
func New(teams [2]dex.Team) State {
	var s State
	for n, team := range teams {
		side := &s.Sides[n]
		side.Size = uint8(min(len(team), len(side.Team)))
		for i := range side.Size {
			side.Team[i] = newPokemon(&team[i])
		}
	}
	return s
}
