// Package observe follows a battle from one seat. A [Tracker] hears that player's channel
// and gives a [View]: all that the player may know, and nothing else. It guesses nothing;
// what hints at a hidden set is kept as a [Clue], for package belief to weigh.
package observe

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// The sides of a View, whichever seat it is from.
const (
	Me  = 0
	Foe = 1
	// Nobody is the winner of a battle that is tied or not over.
	Nobody = -1
)

// A View is a moment of a battle as one player knows it. Later lines do not change it.
type View struct {
	// Sides is indexed by Me and Foe.
	Sides [2]Side
	// Field counts the turns left as if no hidden item lengthened them.
	battle.Field
	WeatherOrigin, TerrainOrigin Origin
	// Seat is 0 if I am Showdown's p1, and 1 if I am p2.
	Seat int
	// Turn is 0 until the leads are out.
	Turn  int
	Phase battle.Phase
	// Legal is what the last request allows. A spectator has no requests, so its Legal is
	// what the log suggests, among the moves revealed so far.
	Legal battle.Mask
	// Spectator says that no request has come, so my own sets are as hidden as the foe's.
	Spectator bool
	// Winner is Me, Foe or Nobody.
	Winner int
	// History and Clues are in order, and are shared with other Views: do not change them.
	History []Deed
	Clues   []Clue
	// Revision counts the times that an Illusion was seen through, which rewrites both.
	Revision int
}

// A Side is what is known of one trainer's half of the battle.
type Side struct {
	Trainer string
	// Team keeps its order: mine as in the first request, else as in team preview.
	// Places from Size on are empty.
	Team [6]Pokemon
	Size int
	// Active means nothing until the leads are out. Its Ability is zero if unknown, and its
	// Choice is set only for a known Choice item. Of its Timers, those that chance sets
	// (Confusion, Bound, Rampage) hold the most that may be left. SubstituteHP is a
	// quarter of MaxHP while the substitute is whole, and half of that once it has been hit.
	Active battle.Active
	// Committed is the move that a Choice item would hold the active Pokémon to.
	Committed dex.MoveID
	// LostItem says that it has lost its item since it came in, which Unburden would answer.
	LostItem bool
	// Transformed says that the active Pokémon has become a copy of the other side's
	// member in the place Copied, and CopiedMoves are the moves that it is known to have now.
	Transformed bool
	Copied      int
	CopiedMoves [4]Move
	// Conditions holds layers for an entry hazard, and for the rest the turns left
	// if no hidden item lengthens them.
	Conditions [battle.ConditionCount]uint8
	Origins    [battle.ConditionCount]Origin
	// Delayed is the move that the condition FutureMove will bring down on this side.
	Delayed dex.MoveID
	// Faints counts every faint on this side so far.
	Faints     int
	UsedTera   bool
	MustSwitch bool
	// StillToMove says, in the Pivot phase, that this side has chosen a move and not yet used it.
	StillToMove bool

	// justEncored says that no turn has ended since its Encore began.
	justEncored bool
}

// Out returns the Pokémon that is in battle, which may have fainted.
func (s *Side) Out() *Pokemon { return &s.Team[s.Active.Slot] }

// Left counts the Pokémon that have not fainted.
func (s *Side) Left() int {
	n := 0
	for i := range s.Size {
		if s.Team[i].HP > 0 {
			n++
		}
	}
	return n
}

// Moves returns the known moves of the Pokémon in battle, in the order of the actions.
func (s *Side) Moves() *[4]Move {
	if s.Transformed {
		return &s.CopiedMoves
	}
	return &s.Out().Moves
}

// An Origin says who began a condition.
type Origin struct {
	Side, Slot uint8
	// Extender is the item that would add three turns, while it is unknown whether it was held.
	Extender dex.ItemID

	// age counts the ends of turns since.
	age uint8
}

// A Pokemon is what is known of a member of a team.
type Pokemon struct {
	// Name is its nickname, or its species' name until it has been seen.
	Name string
	// Species is its present forme, and Built the one that it came to the battle in. Neither
	// is nil: a species that the dex lacks gets a stand-in with its name and middling stats.
	Species, Built *dex.Species
	Level          int
	Gender         byte
	// Seen says that it has been in battle.
	Seen bool
	// HP is exact for mine. For the foe's, and in most replays, it is a percentage and MaxHP is 100.
	HP, MaxHP int
	// Stats are zero unless a request gave them.
	Stats  dex.Stats
	Status dex.Status
	// Slept counts its tries to move in this sleep, and Rested says that Rest caused it.
	Slept  int
	Rested bool
	// Moves is in the request's order, or else in the order revealed. Unknown places come last.
	Moves [4]Move
	// Item is the one that it holds, or the last that it held if that is Gone.
	Item      dex.ItemID
	ItemState ItemState
	// Brought is the item that it came with, if BroughtKnown.
	Brought      dex.ItemID
	BroughtKnown bool
	// Ability is its own, or zero if unknown.
	Ability dex.AbilityID
	// Tera is Typeless if unknown.
	Tera          dex.Type
	Terastallized bool
	// Hits counts the attacks taken, and Spent says that a once-a-battle ability has worked.
	Hits  int
	Spent bool
}

// Percent is its HP as an opponent sees it.
func (p *Pokemon) Percent() int { return protocol.Percent(p.HP, p.MaxHP) }

// Holds returns the item that it is known to hold, or zero.
func (p *Pokemon) Holds() dex.ItemID {
	if p.ItemState == Held {
		return p.Item
	}
	return 0
}

// A Move is a move that a Pokémon is known to have.
type Move struct {
	// ID is zero for an empty or unknown place.
	ID dex.MoveID
	// Used counts the PP spent.
	Used uint8
}

// PP is how many are left.
func (m Move) PP() int { return max(m.ID.Data().PP-int(m.Used), 0) }

// An ItemState says how much is known of a Pokémon's item.
type ItemState uint8

// The states of an item.
const (
	Unknown ItemState = iota
	Held
	Gone // or it never had one
)

// A Deed is something that a side did.
type Deed struct {
	Turn int
	Side int
	Kind DeedKind
	// Slot is the Pokémon that moved or came in.
	Slot int
	// Move goes with Moved and Continued. Tera says that its user Terastallized that turn.
	Move dex.MoveID
	Tera bool
}

// A DeedKind tells a side's choices from what befell it.
type DeedKind uint8

// The kinds of deed.
const (
	Led       DeedKind = iota
	Moved              // by choice
	Switched           // in place of a move
	Replaced           // after a faint or a pivot
	Revived            // by Revival Blessing
	Continued          // a move that it was locked into
	Dragged            // in by the other side
	Stopped            // from moving, so its choice stays hidden
)

// Typing returns the types with which a member of the team would take a hit now.
func (s *Side) Typing(slot int) dex.Types {
	switch p := &s.Team[slot]; {
	case p.Terastallized && p.Tera != dex.Stellar:
		return dex.Types{p.Tera}
	case slot == int(s.Active.Slot) && p.Seen && s.Active.Types != (dex.Types{}):
		return s.Active.Types
	default:
		return p.Species.Types
	}
}

// MoveOf returns the move that one of my actions would use, or zero for a switch.
func (v *View) MoveOf(a battle.Action) dex.MoveID {
	s := &v.Sides[Me]
	switch move := s.Moves()[a.Place()&3]; {
	case a.Switches():
		return 0
	case s.Active.Volatiles.Has(battle.Recharge):
		return s.Active.Last
	case s.Active.Locked != 0 && s.Active.Volatiles&battle.Committed != 0:
		return s.Active.Locked
	case move.PP() == 0:
		return dex.MoveNamed("Struggle")
	default:
		return move.ID
	}
}
