package match_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

func entrant(p match.Player) match.Entrant {
	return func(uint64) (match.Player, error) { return p, nil }
}

func playAll(t *testing.T, s match.Series) map[int]match.Record {
	t.Helper()
	records := map[int]match.Record{}
	if err := s.Play(t.Context(), func(r match.Record, _ *match.Game) error { records[r.Game] = r; return nil }); err != nil {
		t.Fatal(err)
	}
	return records
}

// A clerk is a referee that notes each setup.
type clerk struct{ setups []match.Setup }

func (c *clerk) Start(s match.Setup) (match.Battle, match.Channels, error) {
	c.setups = append(c.setups, s)
	return duel{}.Start(s)
}

func TestInABlockOnlyThePlayersChangePlaces(t *testing.T) {
	var c clerk
	records := playAll(t, match.Series{
		Referee: &c, Games: 4, Names: [2]string{"bot", "foe"},
		Entrants: [2]match.Entrant{entrant(always(strike)), entrant(always(99))},
	})
	first, second, third := c.setups[0], c.setups[1], c.setups[2]
	if first.Seed != second.Seed || !reflect.DeepEqual(first.Teams, second.Teams) || first.Names != [2]string{"bot", "foe"} || second.Names != [2]string{"foe", "bot"} {
		t.Errorf("a block was %+v and %+v", first, second)
	}
	if first.Seed == third.Seed || reflect.DeepEqual(first.Teams, third.Teams) || len(first.Teams[1]) != 6 {
		t.Errorf("two blocks were %+v and %+v", first, third)
	}
	for game, r := range records { // the opponent gets to choose only from the first seat
		if r.Winner != match.Bot || r.Invalid != [2]int{0, game % 2} || len(r.Times[match.Opponent]) != game%2 {
			t.Errorf("got %+v", r)
		}
	}
}

// pairings returns the teams in the seats of each game of a series, by their places among n.
func pairings(t *testing.T, n, games int) (pairs [][2]int) {
	var c clerk
	s := match.Series{Referee: &c, Games: games, Seed: 3, Entrants: [2]match.Entrant{entrant(always(strike)), entrant(always(strike))}}
	for place := range n {
		s.Teams = append(s.Teams, dex.Team{{Level: place}})
	}
	playAll(t, s)
	for _, setup := range c.setups {
		pairs = append(pairs, [2]int{setup.Teams[0][0].Level, setup.Teams[1][0].Level})
	}
	return pairs
}

func TestEveryTeamMeetsEveryOtherFromBothSeatsBeforeAnyPairRecurs(t *testing.T) {
	for n := 2; n <= 9; n++ {
		pairs, met := pairings(t, n, 2*n*(n-1)), map[[2]int]bool{}
		for block := range n * (n - 1) {
			pair := pairs[2*block]
			if met[pair] || pair[0] == pair[1] || pair != pairs[2*block+1] {
				t.Fatalf("%d teams: block %d has %v", n, block, pair)
			}
			met[pair] = true
		}
	}
	if pair := pairings(t, 1, 6)[5]; pair != [2]int{} {
		t.Errorf("a lone team gave %v", pair)
	}
}

func gambler(seed uint64) (match.Player, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	return match.PlayerFunc(func(*observe.View) battle.Action { return battle.Action(rng.IntN(10) / 9) }), nil
}

func TestAGameIsTheSameWhateverElseIsPlayed(t *testing.T) {
	s := match.Series{Referee: duel{}, Games: 40, Seed: 7, Entrants: [2]match.Entrant{gambler, gambler}}
	whole := playAll(t, s)
	s.Jobs, s.Skip = 4, func(game int) bool { return game%3 == 0 }
	part := playAll(t, s)
	for game, want := range whole {
		if got, played := part[game]; played == s.Skip(game) || played && (got.Winner != want.Winner || got.Turns != want.Turns) {
			t.Errorf("game %d was %+v, and then %+v", game, want, got)
		}
	}
}

// A quitter ends the context and fails because of it, as a script does at Ctrl-C.
type quitter struct {
	broken
	closed *int
}

func (q quitter) Close() error { *q.closed++; return nil }

func TestAGameCutShortIsNoForfeitAndItsPlayersAreClosed(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	closed := 0
	quit := match.PlayerFunc(func(*observe.View) battle.Action { cancel(); return pass })
	s := match.Series{Referee: duel{}, Games: 4, Entrants: [2]match.Entrant{entrant(quitter{broken{quit}, &closed}), gambler}}
	err := s.Play(ctx, func(r match.Record, _ *match.Game) error { t.Errorf("got %+v", r); return nil })
	if !errors.Is(err, context.Canceled) || closed != 1 {
		t.Errorf("got %v, with %d closed", err, closed)
	}
}

func TestASeriesStopsWhenAGameCannotBeKept(t *testing.T) {
	s, handed := match.Series{Referee: duel{}, Games: 10, Entrants: [2]match.Entrant{gambler, gambler}}, 0
	if err := s.Play(t.Context(), func(match.Record, *match.Game) error { handed++; return errBroken }); !errors.Is(err, errBroken) || handed != 1 {
		t.Errorf("got %v after %d games", err, handed)
	}
}

// games makes records from letters: W for the bot's win, L for its loss and D for a draw.
func games(pattern string, times int) (records []match.Record) {
	for i := range len(pattern) * times {
		winner := map[byte]int{'W': match.Bot, 'L': match.Opponent, 'D': match.Draw}[pattern[i%len(pattern)]]
		records = append(records, match.Record{Game: i, Result: match.Result{Winner: winner}})
	}
	return records
}

func near(got [2]float64, low, high float64) bool {
	return math.Abs(got[0]-low) < 0.006 && math.Abs(got[1]-high) < 0.006
}

// The expected intervals are the mean ± 1.96 standard errors of a block's share, or Wilson's.
func TestTheIntervalComesFromBlocksAndNeverClaimsCertainty(t *testing.T) {
	for _, c := range []struct {
		pattern          string
		times            int
		share, low, high float64
	}{
		{"WWLL", 100, 0.5, 0.431, 0.569},
		{"WWLLWLLW", 50, 0.5, 0.451, 0.549},
		{"WWWD", 100, 0.875, 0.858, 0.892},
		{"WW", 200, 1, 0.990, 1},
		{"WWWL", 1, 0.75, 0.301, 1},
	} {
		if s := match.Summarize(games(c.pattern, c.times)); s.Score.Share() != c.share || !near(s.Interval, c.low, c.high) {
			t.Errorf("%d × %s: got %+v", c.times, c.pattern, s)
		}
	}
}

func TestADifferenceIsTakenBlockByBlock(t *testing.T) {
	better, worse := games("WWLLWWLL", 50), games("WWLLWLLL", 60)
	if d := match.Compare(better, worse); d.Blocks != 200 || d.Share != 0.125 || !near(d.Interval, 0.095, 0.155) {
		t.Errorf("got %+v", d)
	}
	if d := match.Compare(better[:5], better); d.Blocks != 2 || d.Share != 0 {
		t.Errorf("a run differs from itself by %+v", d)
	}
}

func TestADifferenceClaimsLittleFromFewBlocksOrLikeOnes(t *testing.T) {
	for _, c := range []struct {
		these, those string
		times        int
		low, high    float64
	}{
		{"WW", "WW", 0, -1, 1},
		{"WW", "WW", 2, -0.658, 0.658},
		{"WW", "LL", 2, -0.315, 1},
		{"WWWW", "WLLL", 1, -0.401, 1},
		{"WL", "LW", 200, -0.019, 0.019},
	} {
		if d := match.Compare(games(c.these, c.times), games(c.those, c.times)); !near(d.Interval, c.low, c.high) {
			t.Errorf("%d × %s against %s: got %+v", c.times, c.these, c.those, d)
		}
	}
}

func TestConductAddsUpOverGames(t *testing.T) {
	records := games("WL", 100)
	for i := range records {
		records[i].Times[match.Bot] = []time.Duration{time.Duration(200 - i)}
		records[i].Invalid[match.Bot], records[i].Timeouts[match.Opponent] = 1, 2
	}
	records[1].Fault = errBroken
	s := match.Summarize(records)
	want := [2]match.Conduct{{Decisions: 200, Invalid: 200, P50: 100, P99: 198, Max: 200}, {Timeouts: 400}}
	if s.Conduct != want || s.Score.Forfeits != 1 || s.Score.FoeForfeits != 0 {
		t.Errorf("got %+v", s)
	}
}
