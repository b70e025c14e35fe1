package observe

import (
	"slices"
	"strconv"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// A Tracker follows one battle from one seat.
//
// It keeps the log apart from the last request, and joins the two only in [Tracker.View],
// so their order does not matter. When it learns something that changes the meaning of
// earlier lines, such as its own seat or who was behind an Illusion, it reads them again.
type Tracker struct {
	seat        int
	first, last *protocol.Request
	lines       []protocol.Line
	// unmasked says who really came in, by the number of the line.
	unmasked map[int]identity
	revision int
	reader   reader
}

// NewTracker returns a Tracker for a player, who learns its seat from its first request.
func NewTracker() *Tracker { return Spectate(0) }

// Spectate returns a Tracker for a log with no requests, seen from a seat: 0 for p1, 1 for p2.
func Spectate(seat int) *Tracker {
	t := &Tracker{seat: seat & 1, unmasked: map[int]identity{}}
	t.reread()
	return t
}

// Hear takes the next line of the channel, which may be a "|request|". It ignores what it cannot read.
func (t *Tracker) Hear(line string) {
	l := protocol.Parse(line)
	switch l.Kind {
	case "", "t:", "c", "c:", "raw", "html", "inactive":
	case "request":
		if r, err := protocol.ParseRequest(l.Rest()); err == nil {
			t.Request(r)
		}
	default:
		t.lines = append(t.lines, l)
		if at, who, found := t.reader.seeThrough(l); found {
			t.unmasked[at] = who
			t.revision++
			t.reread()
		} else {
			t.reader.read(l)
		}
	}
}

// Request takes a request, before or after the lines that lead up to it.
func (t *Tracker) Request(r *protocol.Request) {
	if r == nil {
		return
	}
	id, ok := protocol.ParseIdent(r.Side.ID)
	if !ok || len(r.Side.Pokemon) == 0 {
		return
	}
	t.last = r
	if t.first == nil {
		t.first, t.seat = r, id.Seat
		t.reread()
	}
}

func (t *Tracker) reread() {
	t.reader = reader{
		View:     View{Seat: t.seat, Spectator: t.first == nil, Winner: Nobody, Revision: t.revision},
		unmasked: t.unmasked,
		ended:    true,
	}
	for side := range t.reader.Sides {
		t.reader.Sides[side].Team = [6]Pokemon(slices.Repeat([]Pokemon{{Species: &unseen, Built: &unseen}}, 6))
	}
	if t.first != nil {
		t.reader.enlist(t.first)
	}
	for _, l := range t.lines {
		t.reader.read(l)
	}
}

// View returns what is known now. Ask once both a request and its lines have come.
func (t *Tracker) View() *View {
	v := t.reader.View
	v.History, v.Clues = slices.Clip(v.History), slices.Clip(v.Clues)
	if v.Phase == battle.Over {
		return &v
	}
	t.reader.inferPhase(&v)
	if t.last == nil {
		v.Legal = v.suggested()
	} else {
		v.obey(t.last, t.reader.ended)
	}
	for side := range v.Sides {
		s := &v.Sides[side]
		s.StillToMove = v.Phase == battle.Pivot && !t.reader.stints[side].acted && !s.MustSwitch && s.Out().HP > 0
	}
	return &v
}

// Command words an action as Showdown's choice, such as "move 2 terastallize" or "switch 4".
// It goes by numbers, since a nickname, a forme or Transform may make a name miss.
func (t *Tracker) Command(a battle.Action) string {
	number := a.Place() + 1
	switch {
	case a.Terastallizes():
		return "move " + strconv.Itoa(number) + " terastallize"
	case !a.Switches():
		return "move " + strconv.Itoa(number)
	case t.last == nil:
		return "switch " + strconv.Itoa(number)
	}
	if at := slices.Index(t.reader.Sides[Me].places(t.last), a.Place()); at >= 0 {
		number = at + 1
	}
	if t.last.TeamPreview {
		return "team " + strconv.Itoa(number)
	}
	return "switch " + strconv.Itoa(number)
}
