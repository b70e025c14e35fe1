package observe

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A Clue is something that happened, or failed to, and that depends on a hidden set.
type Clue struct {
	Kind ClueKind
	Turn int
	// Side and Slot say whose set it bears on.
	Side, Slot int
	// Move is the attack for Dealt and Took. For MovedFirst and MovedLast it is this
	// Pokémon's move, and Other the opponent's.
	Move, Other dex.MoveID
	// Critical and HPAfter, the target's HP in the units of its MaxHP, go with Dealt and Took.
	Critical bool
	HPAfter  int
	// Item goes with ShowedItem and RanOut, Ability with ShowedAbility, Tera with ShowedTera,
	// and Stat with BestStat.
	Item    dex.ItemID
	Ability dex.AbilityID
	Tera    dex.Type
	Stat    dex.Stat
	// Scene is the moment before. It is nil for the kinds whose meaning does not depend on it.
	Scene *Scene
}

// A ClueKind says what was noticed.
type ClueKind uint8

// The kinds of clue. A later release may add more.
const (
	ShowedMove ClueKind = iota
	ShowedItem
	ShowedAbility
	ShowedTera
	Entered        // and whatever announces itself on entry has had its chance
	HazardsHurt    // it on entry
	HazardsMissed  // it on entry
	NoHeal         // at the end of a turn, though it was hurt
	NoOrb          // gave it a status at the end of a turn
	NoRecoil       // after its attack hit
	NoHelmet       // hurt an attacker that touched it
	NoRegeneration // while it was out of battle
	ChangedMove    // without switching
	UsedStatusMove // which an Assault Vest forbids
	RanOut         // its weather, terrain or screen, after five turns
	BestStat       // as Protosynthesis or Quark Drive found it
	MovedFirst
	MovedLast
	Dealt // damage
	Took  // damage
	// ClueKindCount is one more than the last kind.
	ClueKindCount
)

// A Scene is as much of a moment as damage and speed depend on.
type Scene struct {
	battle.Field
	// Sides is indexed by Me and Foe.
	Sides [2]Stance
}

// A Stance is one side's part in a Scene.
type Stance struct {
	Out        Pokemon
	Active     battle.Active
	Conditions [battle.ConditionCount]uint8
	Faints     int
	// These are as in a Side.
	LostItem, Transformed bool
	// StillToMove says that it has yet to act in this turn.
	StillToMove bool
}

// note keeps a clue about the Pokémon that a side has in battle.
func (r *reader) note(side int, c Clue) { r.noteAt(side, int(r.Sides[side].Active.Slot), c) }

func (r *reader) noteAt(side, slot int, c Clue) {
	if r.hidden(side) {
		c.Turn, c.Side, c.Slot = r.Turn, side, slot
		r.Clues = append(r.Clues, c)
	}
}

func (r *reader) noteScene(side int, c Clue) {
	if r.hidden(side) {
		c.Scene = r.scene()
		r.note(side, c)
	}
}

func (r *reader) scene() *Scene {
	scene := &Scene{Field: r.Field}
	for side := range r.Sides {
		s := &r.Sides[side]
		scene.Sides[side] = Stance{*s.Out(), s.Active, s.Conditions, s.Faints, s.LostItem, s.Transformed, !r.stints[side].acted}
	}
	return scene
}
