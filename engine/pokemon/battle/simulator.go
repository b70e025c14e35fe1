package battle

import (
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A Simulator plays battles. It keeps nothing between calls and allocates nothing, unless
// it logs or alters a build in a new way, as Transform does. It must not be copied once used, nor shared between goroutines.
type Simulator struct {
	Dice Dice
	// Log, if set, gets each line of Showdown's protocol. As in Showdown's own log, a line
	// "|split|p1" says that the next line is for that player, and the one after for the rest.
	Log func(line string)

	s        *State
	fighters [2]fighter
	// absent stands for a Pokémon on the bench whose Future Sight lands.
	absent     fighter
	absentSide Side
	// uses is a stack, since Sleep Talk and Magic Bounce use a move within a move.
	uses  [4]use
	depth int
	// breaker is the Pokémon whose move in progress ignores abilities.
	breaker *fighter
	// falling lists those at 0 HP whose faint has not yet been dealt with.
	falling [2]*fighter
	fallen  int
	// tie is the side that wins this turn's speed ties, or -1 until one is met.
	tie int
	// order is [Simulator.upkeepOrder]'s, once ranked.
	order  [2]*fighter
	ranked bool
	// late says that the turn's last action is past, and latest is the move that was last begun.
	late   bool
	latest dex.MoveID
}

func (b *Simulator) bind(s *State) {
	loadRules()
	b.s, b.depth, b.breaker, b.fallen, b.tie, b.late = s, 0, nil, 0, -1, s.Phase == Replace
	for n := range b.fighters {
		f, side := &b.fighters[n], &s.Sides[n]
		if f.b == nil {
			f.b, f.n, f.foe = b, n, &b.fighters[1-n]
		}
		f.side, f.Active, f.Pokemon, f.turn = side, &side.Active, side.Out(), side.carried
	}
	b.bindTraits()
}

// Play advances a battle to the next choice. Each action must be one that [State.Legal]
// allows; that of a side with nothing to choose is ignored.
func (b *Simulator) Play(s *State, actions [2]Action) {
	b.bind(s)
	leading := s.Phase == Preview
	switch s.Phase {
	case Preview:
		s.Sides[0].MustSwitch, s.Sides[1].MustSwitch = true, true
		fallthrough
	case Replace:
		b.replace(actions)
		b.endTurn()
	case Pivot:
		s.Phase = Moving
		b.replace(actions)
		b.proceed()
	case Moving:
		b.begin(actions)
		b.proceed()
	case Over:
	}
	for n := range b.fighters {
		if s.Sides[n].carried = (turn{}); leading || s.Phase == Pivot {
			s.Sides[n].carried = b.fighters[n].turn
		}
	}
}

// begin queues the actions.
func (b *Simulator) begin(actions [2]Action) {
	for n, a := range actions {
		if side := &b.s.Sides[n]; !a.Switches() {
			side.Queued = b.s.MoveFor(n, a)
			if side.Queued == 0 { // recharging takes its turn like a move
				side.Queued = struggle
			}
			b.fighters[n].hurry()
			if b.Log != nil && techniques[side.Queued].braces {
				b.fighters[n].say("-singleturn", "move: "+side.Queued.String())
			}
		}
		b.fighters[n].pending = a
	}
}

// prelude does the switches and the Terastallizing that are pending, unless an Eject Pack interrupts them.
func (b *Simulator) prelude() {
	order := [2]*fighter{&b.fighters[0], &b.fighters[1]}
	if first, second := order[0].pending, order[1].pending; min(first, second) >= 4 && first.Switches() == second.Switches() {
		order = b.bySpeed()
	}
	for _, f := range order {
		if a := f.pending; a.Switches() && !b.interrupted() {
			f.switchTo(a.Place(), "switch")
			b.arrive(f)
			b.afterAction()
		}
	}
	for _, f := range order {
		if f.pending.Terastallizes() && !b.interrupted() {
			f.pending = 0
			f.terastallize()
			b.takeStock()
		}
	}
}

func (b *Simulator) interrupted() bool {
	return b.s.Phase == Over || b.s.Sides[0].MustSwitch || b.s.Sides[1].MustSwitch
}

// proceed plays the queued actions and the end of the turn, unless someone has to choose first.
func (b *Simulator) proceed() {
	if b.fighters[0].pending >= 4 || b.fighters[1].pending >= 4 {
		b.prelude()
	}
	for b.s.Phase != Over {
		if b.interrupted() {
			b.s.Phase = Pivot
			return
		}
		f := b.nextToMove()
		if f == nil {
			b.upkeep()
			b.endTurn()
			return
		}
		move := f.side.Queued
		f.side.Queued = 0
		f.act(move)
		b.afterAction()
		if foe := f.foe; foe.instructed && foe.HP > 0 && !b.interrupted() {
			foe.instructed = false
			foe.act(foe.Last)
			b.afterAction()
		}
	}
}

func (b *Simulator) afterAction() {
	for n := range b.fighters {
		if f := &b.fighters[n]; f.dragged {
			f.dragOut()
		}
	}
	b.breaker = nil
	if b.settle(); b.s.Phase == Over {
		return
	}
	b.update()
}

// takeStock lets items and abilities answer the changes of stages that a move, an entry or a turn's end has made.
func (b *Simulator) takeStock() {
	first, second := &b.fighters[0], &b.fighters[1]
	if first.item.restaged == nil && second.item.restaged == nil && first.ability.restaged == nil && second.ability.restaged == nil {
		return
	}
	for _, f := range b.bySpeed() {
		if f.HP > 0 && b.s.Phase != Over {
			f.run(f.ability.restaged)
			f.run(f.item.restaged)
		}
		f.shaken, f.envied = false, dex.Boosts{}
	}
}

// update lets berries and their like react.
func (b *Simulator) update() {
	for n := range b.fighters {
		if f := &b.fighters[n]; f.HP > 0 {
			if f.flinging {
				f.letGo()
			}
			f.run(f.ability.update)
			f.run(f.item.update)
		}
	}
}

// endTurn asks for replacements, or else begins the next turn.
func (b *Simulator) endTurn() {
	s := b.s
	if s.Phase == Over {
		return
	}
	s.Phase = Moving
	for n := range b.fighters {
		if f := &b.fighters[n]; f.HP == 0 || f.side.MustSwitch {
			f.side.MustSwitch, s.Phase = true, Replace
		}
	}
	if s.Phase == Replace {
		return
	}
	for n := range b.fighters {
		f := &b.fighters[n]
		f.Turns, f.side.grief = saturated(f.Turns), f.side.grief>>1
		if f.Choice != 0 && (!itemTraits[f.Item].is(choice) || f.place(f.Choice) < 0) {
			f.Choice = 0
		}
	}
	s.Turn++
	b.sayTurn()
}

func saturated(count uint8) uint8 { return min(count, 254) + 1 }

func (f *fighter) terastallize() {
	f.Terastallized, f.side.UsedTera = true, true
	if f.Volatiles.Remove(Wooded); f.Species.Base == "Morpeko" && f.side.own != nil {
		f.side.own = inForme(f.side.own, f.Species)
	}
	if f.side.guise != 0 && f.looks().Species.Base == "Ogerpon" {
		f.unveil()
	}
	f.say("-terastallize", f.Tera.String())
	if f.Species.Base == "Ogerpon" {
		f.sayForme()
		f.setAbility(f.ownAbility())
		f.run(f.ability.enter)
	}
}
