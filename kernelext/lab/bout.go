package lab

import (
	"bytes"
	"encoding/gob"
	"errors"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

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

// thoughtOf tells how a player came to choose an action, if it is a bot and had a choice.
func thoughtOf(p match.Player, v *observe.View, chosen battle.Action) (view.Thought, bool) {
	if judged, ok := p.(*scripted.Judged); ok {
		p = judged.Searcher
	}
	searcher, ok := p.(interface{ Last() bot.Analysis })
	if !ok || v.Legal.Count() < 2 {
		return view.Thought{}, false
	}
	a := searcher.Last()
	t := view.Thought{
		Payoffs: a.Payoffs, Mix: a.Mix, FoeMix: a.FoeMix, Chosen: slices.Index(a.Rows, chosen),
		Value: a.Value, Depth: a.Depth, Worlds: a.Worlds, Nodes: a.Nodes, Trust: a.Trust, Watched: a.Watched, Switches: a.Switches,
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

// begin starts a battle between the first two teams.
func (s Stadium) begin(first, second string) *bout {
	teams := s.teams()
	teams = teams[:min(len(teams), 2)]
	panel, names := newPanel(), [2]string{first, second}
	r := refereeFor(teams, panel)
	g, err := match.NewGame(r, match.Setup{Seed: seed(), Names: names, Teams: [2]dex.Team{teams[0].Team, teams[len(teams)-1].Team}})
	must(err)
	return &bout{record: record{Names: names, Referee: r.credit}, game: g, panel: panel}
}

// blame stops the cell if a player's fault ended a battle, and shows what that player was looking at.
func blame(names [2]string, result match.Result) {
	fault, ok := errors.AsType[*scripted.Fault](result.Fault)
	if !ok {
		return
	}
	if show(painter().Battle(fault.View)); session().checking != nil {
		session().checking.Battle = fault.View
	}
	must(message.Failure("stadium.fault", names[1-result.Winner], fault.View.Turn, fault.Err))
}
