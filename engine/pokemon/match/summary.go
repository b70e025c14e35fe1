package match

import (
	"maps"
	"slices"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/stats"
)

// enoughBlocks is the usual rule of thumb for when a sample may stand in for all that it was drawn from.
const enoughBlocks = 30

// A Summary is how the bot fared in a series.
type Summary struct {
	// Score has the wins, draws, losses and forfeits. Its Share is the fraction of the points won.
	Score arena.Score
	// Interval holds the true share with 95% confidence.
	Interval [2]float64
	// Capped counts the draws at the last turn, and Turns the turns of all the games.
	Capped, Turns int
	// Conduct is indexed by Bot and Opponent.
	Conduct [2]Conduct
}

// Conduct is how a player behaved, whatever it won.
type Conduct struct {
	Decisions, Invalid, Timeouts int
	// Half the decisions took P50 at most, and 99 in 100 took P99 at most.
	P50, P99, Max time.Duration
}

// Summarize adds up the games of a series, which may come in any order.
//
// The two games of a block share their teams and their luck, so the interval comes from resampling
// whole blocks. That claims too much from few blocks, or from blocks that all score alike, as in
// a clean sweep. There it is widened to hold Wilson's interval.
func Summarize(records []Record) (s Summary) {
	for _, r := range records {
		s.add(r)
	}
	for player := range s.Conduct {
		s.Conduct[player] = conduct(records, player)
	}
	shares := blockShares(records)
	var inOrder []float64
	for _, block := range slices.Sorted(maps.Keys(shares)) {
		inOrder = append(inOrder, shares[block])
	}
	if s.Interval = stats.Bootstrap(inOrder); len(inOrder) < enoughBlocks || s.Interval[0] == s.Interval[1] {
		low, high := s.Score.Interval()
		s.Interval = [2]float64{min(low, s.Interval[0]), max(high, s.Interval[1])}
	}
	return s
}

func (s *Summary) add(r Record) {
	forfeited := 0
	if r.Fault != nil {
		forfeited = 1
	}
	switch r.Winner {
	case Bot:
		s.Score.Wins++
		s.Score.FoeForfeits += forfeited
	case Opponent:
		s.Score.Losses++
		s.Score.Forfeits += forfeited
	default:
		s.Score.Draws++
	}
	if r.Capped {
		s.Capped++
	}
	s.Turns += r.Turns
}

func conduct(records []Record, player int) (c Conduct) {
	var times []time.Duration
	for _, r := range records {
		c.Invalid += r.Invalid[player]
		c.Timeouts += r.Timeouts[player]
		times = append(times, r.Times[player]...)
	}
	if c.Decisions = len(times); c.Decisions > 0 {
		slices.Sort(times)
		c.P50, c.P99, c.Max = stats.Quantile(times, 0.5), stats.Quantile(times, 0.99), stats.Quantile(times, 1)
	}
	return c
}

// A Difference is how much more of the points the bot won in one series than in another.
type Difference struct {
	// Blocks counts those that both series finished, which are the only ones compared.
	Blocks   int
	Share    float64
	Interval [2]float64
}

// Compare sets one series against another with the same seed and teams, block by block. What
// a block's teams do to both cancels out, so this is sharper than comparing the two intervals.
//
// Resampling knows only the gaps that it has seen. So with few blocks, or gaps that are all alike,
// the interval is widened to allow for the share of blocks that may have any other gap.
func Compare(these, those []Record) Difference {
	ours, theirs := blockShares(these), blockShares(those)
	var gaps []float64
	total := 0.0
	for _, block := range slices.Sorted(maps.Keys(ours)) {
		if share, played := theirs[block]; played {
			gaps = append(gaps, ours[block]-share)
			total += ours[block] - share
		}
	}
	d := Difference{Blocks: len(gaps), Share: total / float64(max(len(gaps), 1)), Interval: stats.Bootstrap(gaps)}
	if d.Blocks < enoughBlocks || d.Interval[0] == d.Interval[1] {
		_, unseen := stats.Wilson(0, d.Blocks) // how common a thing can be that never happened
		seen := (1 - unseen) * d.Share
		d.Interval = [2]float64{min(seen-unseen, d.Interval[0]), max(seen+unseen, d.Interval[1])}
	}
	return d
}

// blockShares returns the bot's fraction of the points in each block that has both its games.
func blockShares(records []Record) map[int]float64 {
	shares, games := map[int]float64{}, map[int]int{}
	for _, r := range records {
		games[r.Game/2]++
		shares[r.Game/2] += map[int]float64{Bot: 1, Draw: 0.5}[r.Winner] / 2
	}
	maps.DeleteFunc(shares, func(block int, _ float64) bool { return games[block] != 2 })
	return shares
}
