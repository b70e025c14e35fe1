package observe

import (
	"cmp"
	"strconv"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// A reader turns the lines of a log into a View.
type reader struct {
	View
	// line is the number of the line being read.
	line     int
	unmasked map[int]identity
	// listed counts the members of each team whose species is known.
	listed [2]int
	// entries says how each Pokémon last came in.
	entries [2][6]entry
	stints  [2]stint
	attack  attack
	// opener is the turn's first move, until the second shows who was faster.
	opener attack
	// ended says that the turn's last effects have passed, or that no turn has begun.
	ended bool
}

// A stint is what a reader remembers of a Pokémon for as long as it stays in battle.
type stint struct {
	// These three are of this turn. Whole says that it could not be healed when healing was due.
	acted, tera, whole bool
	// entering says that what happens on entry may not be over, and tripped that a hazard hurt it.
	entering, tripped bool
	leaving           bool
	// borrowed says that its ability is no longer its own.
	borrowed bool
	// orbed says that an orb has just given it its status.
	orbed bool
}

// side turns a seat into Me or Foe.
func (r *reader) side(id protocol.Ident) int { return id.Seat ^ r.Seat }

// hidden reports whether a side's sets are unknown.
func (r *reader) hidden(side int) bool { return side == Foe || r.Spectator }

func (r *reader) read(l protocol.Line) {
	r.line++
	if r.Phase == battle.Over {
		return
	}
	switch l.Kind {
	case "turn":
		r.beginTurn(l)
	case "upkeep":
		r.endTurn()
	case "win", "tie":
		r.finish(l)
	case "-weather":
		r.weather(l)
	case "-fieldstart", "-fieldend":
		r.field(l)
	case "-swapsideconditions":
		r.swapConditions()
	case "-clearallboost":
		r.Sides[Me].Active.Boosts, r.Sides[Foe].Active.Boosts = dex.Boosts{}, dex.Boosts{}
	default:
		if id, ok := protocol.ParseIdent(l.Arg(0)); ok {
			r.readAbout(id, l)
		}
	}
	r.credit(l)
}

// readAbout reads a line whose first argument is a side or a Pokémon.
func (r *reader) readAbout(id protocol.Ident, l protocol.Line) {
	side := r.side(id)
	s := &r.Sides[side]
	switch l.Kind {
	case "player":
		s.Trainer = cmp.Or(l.Arg(1), s.Trainer) // a player who leaves is announced with no name
	case "teamsize":
		size, _ := strconv.Atoi(l.Arg(1))
		r.grow(side, size)
	case "poke":
		if r.hidden(side) {
			r.list(side, protocol.ParseDetails(l.Arg(1)))
		}
	case "switch", "drag":
		r.enter(side, id, l)
	case "-sidestart", "-sideend":
		r.condition(side, l)
	default:
		if !id.Active {
			r.readBench(side, id.Name, l)
		} else if s.Out().Seen {
			r.readActive(side, l)
		}
	}
}

func (r *reader) readBench(side int, name string, l protocol.Line) {
	s := &r.Sides[side]
	revival := l.Kind == "-heal" && l.From().Name == "Revival Blessing"
	slot := best(s.Size, func(slot int) int { return rank(s.Team[slot].Name == name, (s.Team[slot].HP == 0) == revival) })
	if slot < 0 {
		return
	}
	if c, ok := protocol.ParseCondition(l.Arg(1)); ok && l.Kind == "-heal" {
		s.Team[slot].setHealth(c)
	} else if l.Kind == "-curestatus" {
		s.Team[slot].setStatus(dex.Healthy)
	}
	if l.Kind == "detailschange" { // a forme that ends with a faint
		s.Team[slot].become(speciesOf(protocol.ParseDetails(l.Arg(1))))
	}
	if revival {
		s.Conditions[battle.RevivalBlessing] = 0
		r.History = append(r.History, Deed{Turn: r.Turn, Side: side, Kind: Revived, Slot: slot})
	}
}

func (r *reader) readActive(side int, l protocol.Line) {
	s := &r.Sides[side]
	switch l.Kind {
	case "move":
		r.move(side, l)
	case "cant":
		r.cant(side, l)
	case "faint":
		r.faint(side)
	case "-damage", "-heal", "-sethp":
		r.health(side, l)
	case "-crit":
		r.attack.critical = true
	case "-miss", "-fail", "-immune", "-notarget":
		r.fail(side, l)
	case "-status":
		s.Out().setStatus(dex.StatusNamed(l.Arg(1)))
		s.Out().Rested, s.Active.Toxic = l.From().Name == "Rest", 0
		r.stints[side].orbed = l.From().Kind == "item"
	case "-curestatus":
		s.Out().setStatus(dex.Healthy)
	case "detailschange", "-formechange":
		r.changeForme(side, protocol.ParseDetails(l.Arg(1)))
	case "-transform":
		r.transform(side, l)
	case "-terastallize":
		r.terastallize(side, dex.TypeNamed(l.Arg(1)))
		r.stints[side].tera = true
	case "-item":
		r.item(side, l)
	case "-enditem":
		r.endItem(side, l)
	case "-ability":
		r.ability(side, l)
	case "-endability":
		s.begin(battle.GastroAcid, 0)
	case "-start", "-singleturn", "-singlemove":
		r.start(side, l)
	case "-end":
		r.end(side, l)
	case "-activate", "-block":
		r.activate(side, l)
	case "-mustrecharge":
		s.begin(battle.Recharge, 2)
	case "-prepare":
		if move := dex.MoveNamed(l.Arg(1)); move.Data().Flags.Has(dex.Charges) {
			s.begin(battle.Charging, 2)
			s.Active.Locked = move
		}
	case "-anim": // the move needed no turn to charge after all
		s.end(battle.Charging)
	default:
		r.stages(side, l)
	}
}

func (r *reader) beginTurn(l protocol.Line) {
	turn, err := strconv.ParseUint(l.Arg(0), 10, 15)
	if err != nil {
		return
	}
	r.settle()
	r.Turn, r.Phase, r.ended, r.opener = int(turn), battle.Moving, false, attack{}
	for side := range r.Sides {
		s, st := &r.Sides[side], &r.stints[side]
		st.acted, st.tera, st.leaving, st.orbed = false, false, false, false
		st.whole = s.Out().HP == s.Out().MaxHP
		s.Conditions[battle.RevivalBlessing] = 0
		count(&s.Active.Turns)
	}
}

func (r *reader) endTurn() {
	r.settle()
	r.ended = true
	r.ageField()
	for side := range r.Sides {
		s, st := &r.Sides[side], &r.stints[side]
		p := s.Out()
		if p.HP > 0 && p.ItemState == Unknown && p.Seen {
			if !st.whole && !s.Active.Volatiles.Has(battle.HealBlock) {
				r.noteScene(side, Clue{Kind: NoHeal})
			}
			if p.Status == dex.Healthy && s.Active.Turns <= 1 {
				r.noteScene(side, Clue{Kind: NoOrb})
			}
		}
		if p.Status == dex.Toxic && !st.orbed {
			s.Active.Toxic = min(s.Active.Toxic+1, 15)
		}
		st.leaving = st.leaving && p.ItemState == Gone && p.Item.String() == "Eject Pack"
		s.ageVolatiles()
	}
}

func (r *reader) finish(l protocol.Line) {
	r.Phase = battle.Over
	if l.Kind == "win" {
		r.Winner = best(2, func(side int) int { return rank(r.Sides[side].Trainer == l.Rest(), r.Sides[side].Left() > 0) })
	}
}

func (r *reader) did(side int, kind DeedKind, move dex.MoveID) {
	r.History = append(r.History, Deed{r.Turn, side, kind, int(r.Sides[side].Active.Slot), move, r.stints[side].tera})
}

// count adds one, short of overflowing.
func count(n *uint8) { *n = min(*n, 254) + 1 }

// best returns the first of 0 to n-1 with the highest score, or -1 if none scores.
func best(n int, score func(int) int) int {
	found, top := -1, 0
	for i := range n {
		if s := score(i); s > top {
			found, top = i, s
		}
	}
	return found
}

// rank scores a candidate: zero without what is needed, and more for each wish, the first most.
func rank(needed bool, wishes ...bool) int {
	if !needed {
		return 0
	}
	score := 1
	for _, granted := range wishes {
		if score *= 2; granted {
			score++
		}
	}
	return score
}
