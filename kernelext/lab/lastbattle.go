package lab

import (
	"bytes"
	"encoding/gob"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/trainer"
	"github.com/samuel/samuel/kernelext/internal/view"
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

// A bout is a battle under way.
type bout struct {
	record
	game  *match.Game
	panel *panel
	// progress, unless nil, hears the turn after each choice.
	progress func(turn int)
}

// fight plays the battle out, and keeps it as the stadium's last.
func (s Stadium) fight(b *bout, players [2]match.Player) match.Result {
	b.game.OnDecision = func(seat int, v *observe.View, a battle.Action) {
		if t, ok := thoughtOf(players[seat], v, a); ok {
			b.Thoughts = append(b.Thoughts, thought{seat, v.Turn, len(b.game.Log(seat)), t})
		}
		if seat == 0 {
			b.Choices = append(b.Choices, choice{v.Turn, len(b.game.Log(seat)), a})
		}
		if b.progress != nil {
			b.progress(v.Turn)
		}
	}
	result, err := b.game.Play(players)
	must(err)
	b.Logs = [2][]string{b.game.Log(0), b.game.Log(1)}
	var data bytes.Buffer
	must(gob.NewEncoder(&data).Encode(b.record))
	remember(s.note(), data.Bytes())
	return result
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

// thoughtOf tells how a player came to choose an action, if it is a bot and had a choice.
func thoughtOf(p match.Player, v *observe.View, chosen battle.Action) (view.Thought, bool) {
	if judged, ok := p.(*trainer.Judged); ok {
		p = judged.Searcher
	}
	searcher, ok := p.(interface{ Last() bot.Analysis })
	if !ok || v.Legal.Count() < 2 {
		return view.Thought{}, false
	}
	a := searcher.Last()
	t := view.Thought{
		Payoffs: a.Payoffs, Mix: a.Mix, FoeMix: a.FoeMix, Chosen: slices.Index(a.Rows, chosen),
		Value: a.Value, Depth: a.Depth, Worlds: a.Worlds, Nodes: a.Nodes,
	}
	for _, action := range a.Rows {
		t.Rows = append(t.Rows, view.OptionOf(v, action))
	}
	for _, reply := range a.Columns {
		o := view.Option{Name: reply.Move.String(), Tera: reply.Tera}
		if reply.Switch >= 0 {
			o = view.Option{Name: v.Sides[observe.Foe].Team[reply.Switch].Species.Name, Switch: true}
		}
		t.Columns = append(t.Columns, o)
	}
	return t, t.Chosen >= 0
}
