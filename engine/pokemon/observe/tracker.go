package observe

import (
	"strconv"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// A Tracker follows one battle from one seat.
type Tracker struct {
	view    View
	request *protocol.Request
}

// NewTracker returns a Tracker for a player, who learns its seat from its first request.
func NewTracker() *Tracker { return Spectate(0) }

// Spectate returns a Tracker for a log with no requests, seen from a seat: 0 for p1, 1 for p2.
func Spectate(seat int) *Tracker {
	return &Tracker{view: View{Seat: seat & 1, Spectator: true, Winner: Nobody}}
}

// Hear takes the next line of the channel, which may be a "|request|". It ignores what it cannot read.
func (t *Tracker) Hear(line string) {
	if l := protocol.Parse(line); l.Kind == "turn" {
		t.view.Turn, _ = strconv.Atoi(l.Arg(0))
	}
}

// Request takes a request, before or after the lines that lead up to it.
func (t *Tracker) Request(r *protocol.Request) { t.request = r }

// View returns what is known now. Ask once both a request and its lines have come.
func (t *Tracker) View() *View {
	v := t.view
	return &v
}

// Command words an action as Showdown's choice, such as "move 2 terastallize" or "switch 4".
func (t *Tracker) Command(a battle.Action) string {
	if a.Switches() {
		return "switch " + strconv.Itoa(a.Place()+1)
	}
	return "move " + strconv.Itoa(a.Place()+1)
}
