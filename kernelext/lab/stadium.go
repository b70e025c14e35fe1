package lab

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/ui/play"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

const maxBattles = 10_000

// A Stadium is where Pokémon battles are played with certain teams. It remembers the last
// battle that was played or watched there, until the kernel restarts.
type Stadium struct{ sources []string }

// Pokemon makes a [Stadium]. A team is "red", "blue", "green" or "yellow", of three Pokémon;
// "gold" or "silver", of six; a text as Pokémon Showdown exports it; or a file or folder of those.
// The first player gets the first team, and its opponent the second, or the same if there is no other.
func Pokemon(teams ...string) Stadium { return Stadium{slices.Clone(teams)} }

func (s Stadium) teams() (teams []team.Named) {
	if len(s.sources) == 0 {
		refuse("stadium.no-teams", scripted.TeamNames())
	}
	for _, source := range s.sources {
		some, err := scripted.Teams(source, texts())
		must(err)
		teams = append(teams, some...)
	}
	return teams
}

func (s Stadium) note() string { return noteName("battle", strings.Join(s.sources, "\x00")) }

// Play lets you battle a player by clicking.
func (s Stadium) Play(foe func(Battle) int) {
	e := entrantOf(foe)
	b := s.begin(lang().Text("stadium.you"), e.name)
	person := &play.Trainer{
		Foe: e.name, Referee: b.Referee, Log: func() []string { return b.game.Log(0) },
		Lang: lang(), Show: b.panel.show, Ask: asker(), StandIn: dice(),
	}
	result := s.fight(b, [2]match.Player{person, e.player()})
	person.Finish(b.game.View(0))
	if person.Err() == nil {
		blame(b.Names, result)
	} else if !errors.Is(person.Err(), play.ErrStopped) {
		must(person.Err())
	}
}

// Watch shows one battle between a and b, a turn at a time.
func (s Stadium) Watch(a, b func(Battle) int) {
	first, second := entrants(a, b)
	bout := s.begin(first.name, second.name)
	bout.progress = func(turn int) {
		bout.panel.progress(func() view.View { return sentence("stadium.progress", turn) })
	}
	blame(bout.Names, s.fight(bout, [2]match.Player{first.player(), second.player()}))
	bout.panel.show(bout.replay(), false)
}

// Duel plays a against b, and shows the result. The battles come in pairs that have the same teams
// and the same luck, with the players changing places, so an odd number is rounded up.
func (s Stadium) Duel(a, b func(Battle) int, battles int) Score {
	within(battles, 2, maxBattles, "stadium.range.games")
	first, second := entrants(a, b)
	teams, names, panel := s.teams(), [2]string{first.name, second.name}, newPanel()
	r := refereeFor(teams, panel)
	series := match.Series{Referee: r, Entrants: [2]match.Entrant{first.enter, second.enter}, Names: names, Games: battles + battles%2, Seed: seed()}
	for _, t := range teams {
		series.Teams = append(series.Teams, t.Team)
	}
	d := view.BattleDuel{A: first.name, B: second.name, Planned: series.Games, Referee: r.credit}
	var records []match.Record
	err := series.Play(context.Background(), func(r match.Record, g *match.Game) error {
		records = append(records, r)
		d.Add(r.Winner, view.BattleLog{Names: names, Lines: g.Log(match.SeatOf(match.Bot, r.Game))})
		panel.progress(func() view.View { return painter().BattleDuel(d) })
		return r.Fault
	})
	if len(records) > 0 {
		blame(names, records[len(records)-1].Result)
	}
	must(err)
	interval := match.Summarize(records).Interval
	d.Low, d.High = interval[0], interval[1]
	panel.show(painter().BattleDuel(d), false)
	return Score{Wins: d.Wins, Draws: d.Draws, Losses: d.Losses, Share: d.Share(), Low: d.Low, High: d.High}
}
