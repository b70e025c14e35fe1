package match_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A duel is a referee of one Pikachu a side. The first to use its second move wins, and its third
// is refused as invalid. The real referees' games are tested in kernelext/internal/showdown.
type duel struct {
	names  [2]string
	turn   int
	chosen int
	// closed, unless nil, counts the battles closed.
	closed *int
}

const (
	pass, strike, foul = battle.Action(0), battle.Action(1), battle.Action(2)

	duelRequest = `|request|{"active":[{"moves":[{"id":"growl","pp":9,"maxpp":9},{"id":"thunder","pp":9,"maxpp":9},{"id":"surf","pp":9,"maxpp":9}]}],` +
		`"side":{"id":"p%[1]d","pokemon":[{"ident":"p%[1]d: Pikachu","details":"Pikachu","condition":"9/9","active":true,"moves":["growl","thunder","surf"]}]}}`
)

func (d duel) Start(s match.Setup) (match.Battle, match.Channels, error) {
	d.names = s.Names
	return &d, d.nextTurn("|start", "|switch|p1a: Pikachu|Pikachu|9/9", "|switch|p2a: Pikachu|Pikachu|9/9"), nil
}

func (d *duel) nextTurn(before ...string) (lines match.Channels) {
	d.turn, d.chosen = d.turn+1, 0
	for seat := range lines {
		lines[seat] = slices.Concat(before, []string{fmt.Sprint("|turn|", d.turn), fmt.Sprintf(duelRequest, seat+1)})
	}
	return lines
}

func (d *duel) Choose(c match.Choice) (lines match.Channels, err error) {
	switch c.Action {
	case strike:
		lines = match.Channels{{"|win|" + d.names[c.Seat]}, {"|win|" + d.names[c.Seat]}}
	case foul:
		lines[c.Seat] = []string{"|error|[Invalid choice] Can't move"}
	default:
		if d.chosen++; d.chosen == 2 {
			lines = d.nextTurn()
		}
	}
	return lines, nil
}

func (d *duel) Close() {
	if d.closed != nil {
		*d.closed++
	}
}

func always(a battle.Action) match.Player {
	return match.PlayerFunc(func(*observe.View) battle.Action { return a })
}

func newDuel(t *testing.T, s match.Setup) *match.Game {
	t.Helper()
	g, err := match.NewGame(duel{}, s)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func play(t *testing.T, g *match.Game, first, second match.Player) match.Result {
	t.Helper()
	r, err := g.Play([2]match.Player{first, second})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheWinnerIsFoundWhateverTheTrainersAreCalled(t *testing.T) {
	for _, names := range [][2]string{{}, {"ada", "ada"}, {"a|b", "a b"}, {"x", "[from]\n|win|x"}} {
		g := newDuel(t, match.Setup{Names: names})
		if r := play(t, g, always(pass), always(strike)); r.Winner != 1 || strings.Count(strings.Join(g.Log(0), "\n"), "|win|") != 1 {
			t.Errorf("%q: the winner is %d after %q", names, r.Winner, g.Log(0))
		}
	}
}

func TestAGameThatRunsTooLongIsADraw(t *testing.T) {
	closed := 0
	g, _ := match.NewGame(duel{closed: &closed}, match.Setup{MaxTurns: 7})
	r := play(t, g, always(pass), always(pass))
	if r.Winner != match.Draw || !r.Capped || r.Turns != 7 || len(r.Times[0]) != 7 || closed != 1 {
		t.Errorf("got %+v, closed %d times", r, closed)
	}
	if v := g.View(0); v.Phase != battle.Over || v.Legal != 0 {
		t.Errorf("the last view has phase %d and actions %b", v.Phase, v.Legal)
	}
}

func TestAnIllegalActionIsCountedAndReplaced(t *testing.T) {
	for _, a := range []battle.Action{battle.SwitchTo(3), battle.UseMove(1, true), 255} {
		if r := play(t, newDuel(t, match.Setup{MaxTurns: 3}), always(pass), always(a)); r.Invalid != [2]int{0, 3} || !r.Capped {
			t.Errorf("action %d: got %+v", a, r)
		}
	}
}

func TestAChoiceThatTheRefereeRefusesIsCountedAndNotOfferedAgain(t *testing.T) {
	last := match.PlayerFunc(func(v *observe.View) battle.Action { return v.Legal.Nth(v.Legal.Count() - 1) })
	g := newDuel(t, match.Setup{})
	var heard []battle.Action
	g.OnDecision = func(_ int, _ *observe.View, a battle.Action) { heard = append(heard, a) }
	if r := play(t, g, last, always(pass)); r.Invalid != [2]int{1, 0} || r.Winner != 0 || !slices.Equal(heard, []battle.Action{strike}) {
		t.Errorf("got %+v, and heard %v", r, heard)
	}
}

func TestAPersonsIllegalChoiceChangesNothing(t *testing.T) {
	g := newDuel(t, match.Setup{})
	if err := g.Choose(0, pass); err != nil {
		t.Fatal(err)
	}
	heard := len(g.Log(0)) + len(g.Log(1))
	for _, c := range []match.Choice{{Seat: 0, Action: strike}, {Seat: 1, Action: battle.SwitchTo(1)}, {Seat: 2}} {
		if err := g.Choose(c.Seat, c.Action); !errors.Is(err, match.ErrIllegal) {
			t.Errorf("%+v gave %v", c, err)
		}
	}
	if len(g.Log(0))+len(g.Log(1)) != heard || g.Waiting(0) || !g.Waiting(1) || g.Result().Invalid != [2]int{} {
		t.Errorf("got %q and %+v", g.Log(0), g.Result())
	}
}

type broken struct{ match.Player }

var errBroken = errors.New("broken")

func (broken) Err() error { return errBroken }

func TestAPlayerThatFailsForfeits(t *testing.T) {
	g := newDuel(t, match.Setup{})
	if r := play(t, g, broken{always(strike)}, always(pass)); r.Winner != 1 || !errors.Is(r.Fault, errBroken) {
		t.Errorf("got %+v", r)
	}
}

func TestASlowDecisionIsCountedAndStands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slowing := match.PlayerFunc(func(v *observe.View) battle.Action {
			time.Sleep(time.Duration(v.Turn) * time.Second)
			return battle.Action(v.Turn / 4)
		})
		r := playAll(t, match.Series{Referee: duel{}, Games: 1, TimeLimit: 2 * time.Second, Entrants: [2]match.Entrant{entrant(always(pass)), entrant(slowing)}})[0]
		if r.Timeouts != [2]int{0, 2} || r.Winner != 1 || slices.Max(r.Times[1]) != 4*time.Second {
			t.Errorf("got %+v", r)
		}
	})
}
