package lab

import (
	"bytes"
	"encoding/gob"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A record is what a [Stadium] keeps of a battle for later cells. Its arrays are indexed by seat.
type record struct {
	Names    [2]string
	Logs     [2][]string
	Thoughts []thought
	// Choices are those of the first player.
	Choices []choice
	Referee string
}

// A choice is what a player did, once it had heard so many lines of its log.
type choice struct {
	Turn, Heard int
	Action      battle.Action
}

// A thought is how a bot chose, once it had heard so many lines of its log.
type thought struct {
	Seat, Turn, Heard int
	view.Thought
}

func (s Stadium) last() (r record) {
	if gob.NewDecoder(bytes.NewReader(recall(s.note()))).Decode(&r) != nil {
		refuse("stadium.unplayed")
	}
	return r
}

// namesFor puts a seat's own name first.
func (r record) namesFor(seat int) [2]string { return [2]string{r.Names[seat], r.Names[1-seat]} }

func (r record) replay() view.View {
	return painter().BattleReplay(view.BattleLog{Names: r.Names, Lines: r.Logs[0], Referee: r.Referee})
}

// Replay shows the last battle again, a turn at a time.
func (s Stadium) Replay() { show(s.last().replay()) }

// Inside shows the matrix that a [Bot] solved in a turn of the last battle, with both players' mixes.
// A turn in which it also had to send someone in has more than one.
func (s Stadium) Inside(turn int) {
	r, found := s.last(), false
	if len(r.Thoughts) == 0 {
		refuse("stadium.no-bot")
	}
	for _, t := range r.Thoughts {
		if t.Turn == turn {
			show(painter().Thought(viewAfter(r.Logs[t.Seat][:t.Heard]), r.namesFor(t.Seat), t.Thought))
			found = true
		}
	}
	if !found {
		refuse("stadium.no-thought", turn, viewAfter(r.Logs[0]).Turn)
	}
}

func viewAfter(lines []string) *observe.View {
	tracker := observe.NewTracker()
	for _, line := range lines {
		tracker.Hear(line)
	}
	return tracker.View()
}
