package observe_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
	"github.com/samuel/samuel/engine/pokemon/team"
)

const preview = `
|player|p1|Ada|
|player|p2|Bo|
|poke|p1|Great Tusk|
|poke|p1|Clefable, F|
|poke|p1|Pelipper, M|
|poke|p2|Gholdengo|
|poke|p2|Slowking-Galar, M|
|poke|p2|Urshifu-*, M|
|teampreview
`

const leads = preview + `
|switch|p1a: Tusk|Great Tusk|100/100
|switch|p2a: Gold|Gholdengo|100/100
|turn|1
`

func hear(tr *observe.Tracker, log string) *observe.View {
	for line := range strings.Lines(log) {
		tr.Hear(strings.TrimSpace(line))
	}
	return tr.View()
}

// watch reads a log as a spectator in p1's seat.
func watch(log string) *observe.View { return hear(observe.Spectate(0), log) }

func mask(actions ...battle.Action) (m battle.Mask) {
	for _, a := range actions {
		m = m.With(a)
	}
	return m
}

// expect compares values as they print, so that a name stands for its id.
func expect(t testing.TB, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// member is a Pokémon of a request from p1.
func member(name, details, condition, ability string, moves ...string) protocol.Pokemon {
	return protocol.Pokemon{
		Ident: "p1: " + name, Details: details, Condition: condition, BaseAbility: ability, Ability: ability,
		Moves: moves, TeraType: "Water", Stats: protocol.Stats{Atk: 200, Def: 200, SpA: 200, SpD: 200, Spe: 200},
	}
}

// request lists a team with the first in battle, and offers that one's moves.
func request(members ...protocol.Pokemon) *protocol.Request {
	members[0].Active = true
	var active protocol.Active
	for _, id := range members[0].Moves {
		pp := dex.MoveNamed(id).Data().PP
		active.Moves = append(active.Moves, protocol.Move{ID: id, PP: pp, MaxPP: pp})
	}
	return &protocol.Request{Active: []protocol.Active{active}, Side: protocol.Side{ID: "p1", Name: "Ada", Pokemon: members}}
}

// playBattle plays composed teams at random on the model, and passes on each batch of one seat's lines.
func playBattle(t testing.TB, seed uint64, seat int, heard func(lines []string)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 1))
	teams := [2]dex.Team{team.Compose(rng), team.Compose(rng, "OU", "UU", "RU")}
	b, lines, err := match.NewModel().Start(match.Setup{Seed: seed, Teams: teams, Names: [2]string{"Ada", "Bo"}})
	trackers := [2]*observe.Tracker{observe.NewTracker(), observe.NewTracker()}
	var open [2]battle.Mask
	for err == nil {
		heard(lines[seat])
		for i, batch := range lines {
			if len(batch) > 0 {
				open[i] = hear(trackers[i], strings.Join(batch, "\n")).Legal
			}
		}
		i := slices.IndexFunc(open[:], func(m battle.Mask) bool { return m != 0 })
		if i < 0 {
			expect(t, "the phase with nothing to choose", trackers[0].View().Phase, battle.Over)
			return
		}
		action := open[i].Nth(rng.IntN(open[i].Count()))
		open[i] = 0
		lines, err = b.Choose(match.Choice{Seat: i, Action: action})
	}
	t.Fatalf("seed %d: %v", seed, err)
}

func battleLog(t testing.TB, seed uint64) (log []string) {
	playBattle(t, seed, 0, func(lines []string) { log = append(log, lines...) })
	return log
}
