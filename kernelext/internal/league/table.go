package league

import (
	"cmp"
	"errors"
	"slices"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A Table is how a league ended.
type Table struct {
	// Games is how many each pair played.
	Games int
	Seed  uint64
	// Openings is set if any pair was given them.
	Openings bool
	// Standings go from the most points to the fewest, and then by name.
	Standings []Standing
}

// A Standing is how one entry fared.
type Standing struct {
	Entry
	view.Results
	strikes int
	opened  bool
}

// Shown returns the table as its view takes it.
func (t *Table) Shown() view.League {
	shown := view.League{Games: t.Games, Strikes: Strikes, Openings: t.Openings}
	for _, s := range t.Standings {
		shown.Standings = append(shown.Standings, view.Standing{Name: s.Name, Account: s.Account(), Problem: s.Problem, Results: s.Results})
	}
	return shown
}

// Out reports whether the entry forfeits without playing.
func (s Standing) Out() bool { return s.Problem != nil || s.strikes >= Strikes }

// Reason is why the entry forfeited, or nil if it never did.
func (s Standing) Reason() error {
	if len(s.Faults) > 0 {
		return s.Faults[len(s.Faults)-1].Fault
	}
	return s.Problem
}

func (s *Standing) tally(foe string, change func(*arena.Score)) {
	score := s.Against[foe]
	change(&score)
	change(&s.Score)
	s.Against[foe] = score
}

func (s *Standing) count(foe string, r arena.Result) {
	s.tally(foe, func(score *arena.Score) { score.Add(r) })
	s.opened = s.opened || r.Opening > 0
	shorter := func(than *view.LeagueGame) bool { return than == nil || len(r.Moves) < len(than.Moves) }
	switch played := (view.LeagueGame{Foe: foe, Result: r}); {
	case r.Fault != nil && r.Points() < 0:
		if fault, ok := errors.AsType[*worker.Fault](r.Fault); ok && fault.Limit {
			s.strikes++
		}
		if len(s.Faults) == 0 || s.Out() && s.Faults[0].Fault.Error() != r.Fault.Error() {
			s.Faults = append(s.Faults, played)
		}
	case r.Fault != nil:
	case r.Points() > 0 && shorter(s.Won):
		s.Won = &played
	case r.Points() < 0 && shorter(s.Lost):
		s.Lost = &played
	}
}

// walkover counts a game that is not played. If both entries are out, both lose it.
// It is not among the different games, but its result is certain, so it is evidence.
func (s *Standing) walkover(foe *player) {
	if !s.Out() {
		s.tally(foe.Name, func(score *arena.Score) { score.Wins++; score.FoeForfeits++; score.Repeats++ })
		return
	}
	s.Unplayed++
	s.tally(foe.Name, func(score *arena.Score) { score.Losses++; score.Forfeits++; score.Repeats++ })
}

func tableOf(players []*player, o Options) *Table {
	t := &Table{Games: o.Games, Seed: o.Seed}
	for _, p := range players {
		t.Standings = append(t.Standings, p.Standing)
		t.Openings = t.Openings || p.opened
	}
	slices.SortStableFunc(t.Standings, func(a, b Standing) int { return cmp.Compare(b.Points(), a.Points()) })
	for i, s := range t.Standings {
		t.Standings[i].Rank = 1 + slices.IndexFunc(t.Standings, func(other Standing) bool { return other.Points() == s.Points() })
	}
	return t
}
