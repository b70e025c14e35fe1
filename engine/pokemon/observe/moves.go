package observe

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// An attack is the move whose consequences the log is telling.
type attack struct {
	move       dex.MoveID
	side, slot int
	hits       int
	critical   bool
	// odd says that something which a Scene leaves out has changed the damage.
	odd bool
	// pending is the condition that the move has put on its own side, unless it fails.
	pending *uint8
	scene   *Scene
}

func (r *reader) move(side int, l protocol.Line) {
	r.settle()
	s, st := &r.Sides[side], &r.stints[side]
	id, from := dex.MoveNamed(l.Arg(1)), l.From().Name
	move := id.Data()
	switch from {
	case "", move.Name:
		r.race(side, id)
		r.choose(side, id)
		r.did(side, Moved, id)
		r.try(side)
		s.Active.Last = id
	case "lockedmove":
		r.did(side, Continued, id)
		r.try(side)
		s.end(battle.Charging)
	case "Sleep Talk":
		r.learn(side, id)
	case "Dancer":
		count(&s.Active.Actions)
	case "Magic Bounce":
		r.Sides[1-side].Active.Failed, r.stints[1-side].leaving = true, false
	}
	r.attack = attack{move: id, side: side, slot: int(s.Active.Slot)}
	s.Active.Failed = false
	switch move.Name {
	case "Wish":
		r.promise(side, battle.Wish, 2)
	case "Healing Wish", "Lunar Dance":
		r.promise(side, battle.HealingWish, 1)
	case "Revival Blessing":
		r.promise(side, battle.RevivalBlessing, 1)
	default:
		st.leaving = st.leaving || move.Flags.Has(dex.Pivots) && move.Category == dex.NoDamage
	}
}

// promise begins a condition that the log does not announce.
func (r *reader) promise(side int, c battle.Condition, turns uint8) {
	if s := &r.Sides[side]; s.Conditions[c] == 0 {
		s.Conditions[c], s.Origins[c] = turns, r.origin(side, "")
		r.attack.pending = &s.Conditions[c]
	}
}

// try counts a Pokémon's turn to move, whatever comes of it.
func (r *reader) try(side int) {
	s := &r.Sides[side]
	if !r.stints[side].acted {
		count(&s.Active.Actions)
	}
	r.stints[side].acted = true
	s.end(battle.DestinyBond)
	s.end(battle.GlaiveRush)
}

// race notes who was first, once both sides have moved in a turn.
func (r *reader) race(side int, move dex.MoveID) {
	first, other := r.opener, &r.stints[1-side]
	r.opener = attack{}
	a := &r.Sides[side].Active
	justEncored := a.Volatiles.Has(battle.Encore) && r.Sides[side].justEncored
	switch {
	case r.stints[side].acted || first.odd || justEncored || move == 0:
	case !other.acted:
		r.opener = attack{move: move, side: side, slot: int(a.Slot), scene: r.scene()}
	case first.move != 0 && first.side != side:
		r.noteAt(first.side, first.slot, Clue{Kind: MovedFirst, Move: first.move, Other: move, Scene: first.scene})
		r.note(side, Clue{Kind: MovedLast, Move: move, Other: first.move, Scene: first.scene})
	}
}

// choose records a move that its trainer chose.
func (r *reader) choose(side int, id dex.MoveID) {
	s, move := &r.Sides[side], id.Data()
	if move.Name == "Struggle" || id == 0 {
		return
	}
	p := s.Out()
	if known := r.learn(side, id); known != nil {
		count(&known.Used)
		aimed := move.Target == dex.Foe || move.Target == dex.WholeField || move.Flags.Has(dex.Pressured)
		if move.Name == "Curse" {
			aimed = s.Typing(int(s.Active.Slot)).Has(dex.Ghost)
		}
		pressed := r.Sides[1-side].Active.Ability.String() == "Pressure" && s.Active.Ability.String() != "Neutralizing Gas"
		if aimed && pressed && r.Sides[1-side].Out().HP > 0 {
			count(&known.Used)
		}
	}
	if p.ItemState == Unknown && s.Committed != 0 && s.Committed != id {
		r.note(side, Clue{Kind: ChangedMove, Move: id})
	}
	if p.ItemState == Unknown && move.Category == dex.NoDamage {
		r.note(side, Clue{Kind: UsedStatusMove, Move: id})
	}
	s.Committed = id
	s.lock()
}

// lock holds the Pokémon in battle to its move if it is known to have a Choice item.
func (s *Side) lock() {
	if s.Active.Choice = 0; strings.HasPrefix(s.Out().Holds().String(), "Choice ") {
		s.Active.Choice = s.Committed
	}
}

// learn returns the place of a move of the Pokémon in battle, which it fills if the move is new.
func (r *reader) learn(side int, id dex.MoveID) *Move {
	s := &r.Sides[side]
	if id == 0 || id.String() == "Struggle" {
		return nil
	}
	moves := s.Moves()
	at := slices.IndexFunc(moves[:], func(m Move) bool { return m.ID == id || m.ID == 0 })
	switch {
	case at >= 0 && moves[at].ID == id:
		return &moves[at]
	case !r.hidden(side):
		return nil
	case at < 0: // a fifth move: one of the four was an Illusion's, and the least used goes
		at = best(len(moves), func(i int) int { return 256 - int(moves[i].Used) })
	}
	moves[at] = Move{ID: id}
	if !s.Transformed {
		r.note(side, Clue{Kind: ShowedMove, Move: id})
	}
	return &moves[at]
}

func (r *reader) cant(side int, l protocol.Line) {
	cause := protocol.ParseEffect(l.Arg(1))
	if cause.Kind == "ability" {
		r.showAbility(side, dex.AbilityNamed(cause.Name))
		if _, ok := l.Of(); ok { // the line names the Pokémon that stops the move
			return
		}
	}
	r.settle()
	s := &r.Sides[side]
	r.learn(side, dex.MoveNamed(l.Arg(2)))
	switch cause.Name {
	case "slp":
		s.Out().Slept++
	case "recharge":
		s.end(battle.Recharge)
	}
	r.stop(side)
}

func (r *reader) stop(side int) {
	s := &r.Sides[side]
	r.did(side, Stopped, 0)
	r.try(side)
	s.end(battle.Rampage)
	s.end(battle.Charging)
	s.Active.Failed = true
}

func (r *reader) fail(side int, l protocol.Line) {
	a := &r.attack
	if a.move == 0 || a.hits > 0 || l.Kind == "-fail" && l.Arg(1) == "unboost" && !a.move.Data().Flags.Has(dex.Pivots) {
		return
	}
	// Chilly Reception leaves even if it is snowing already.
	if a.move.String() == "Chilly Reception" && side == a.side {
		return
	}
	r.thwart()
	r.Sides[a.side].Active.Failed = true
}

// thwart undoes what was assumed of a move that has come to nothing.
func (r *reader) thwart() {
	a := &r.attack
	if a.move == 0 {
		return
	}
	if a.pending != nil {
		*a.pending = 0
	}
	r.stints[a.side].leaving = false
	r.Sides[a.side].end(battle.Rampage)
}
