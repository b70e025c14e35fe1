package matrix

import "slices"

// Matcher learns both mixes by regret matching: each player plays a move in
// proportion to how much they wish they had always played it. The current
// mixes may circle for ever, but their averages close in on an equilibrium.
// A step uses expected payoffs, so no luck is involved.
type Matcher struct {
	game     Game
	row, col learner
}

type learner struct {
	regret []float64 // what each move would have earned so far, beyond what was earned
	played []float64 // the sum of the mixes played so far
}

// NewMatcher starts both players from the given mixes, which count as a first
// regret as large as the largest payoff. Moves left off the end of a mix have
// no regret, and a nil mix plays every move equally.
func NewMatcher(g Game, row, col []float64) *Matcher {
	// Only the ratios of regrets matter, and sums of payoffs near 1 cannot overflow.
	low, high := g.Range()
	g.payoffs = slices.Clone(g.payoffs)
	if largest := max(-low, high); largest > 0 {
		for i := range g.payoffs {
			g.payoffs[i] /= largest
		}
	}
	return &Matcher{game: g, row: newLearner(g.rows, row), col: newLearner(g.cols, col)}
}

func newLearner(moves int, start []float64) learner {
	l := learner{regret: make([]float64, moves), played: make([]float64, moves)}
	copy(l.regret, start)
	return l
}

// Step plays one round and adds up the regrets.
func (m *Matcher) Step() {
	row, col := m.Current()
	m.row.learn(row, m.game.RowPayoffs(col), +1)
	m.col.learn(col, m.game.ColPayoffs(row), -1)
}

// Current gives the mixes that the next step will play.
func (m *Matcher) Current() (row, col []float64) {
	return positivePart(m.row.regret), positivePart(m.col.regret)
}

// Average gives the average of the mixes played so far.
func (m *Matcher) Average() (row, col []float64) {
	return positivePart(m.row.played), positivePart(m.col.played)
}

// learn takes what each move would have paid the row player; sign is -1 for the player who pays.
func (l learner) learn(mix, payoffs []float64, sign float64) {
	earned := 0.0
	for move, p := range mix {
		earned += p * payoffs[move]
	}
	for move, p := range mix {
		l.regret[move] += sign * (payoffs[move] - earned)
		l.played[move] += p
	}
}

// positivePart is the mix in proportion to the positive weights.
func positivePart(weights []float64) []float64 {
	mix := make([]float64, len(weights))
	for i, w := range weights {
		mix[i] = max(0, w)
	}
	normalise(mix)
	return mix
}
