package bot

// A trust is the bot's estimate of how much of the time the foe follows its habits, and does not make
// the best reply. It is a belief over a few such shares, which each of the foe's choices updates by Bayes' rule.
type trust struct {
	prior, belief [len(shares)]float64
}

var shares = [...]float64{0, 0.25, 0.5, 0.75, 0.97}

const (
	// relapse is the chance, in each turn, that the foe has changed its ways. So however long it
	// has laid a bait, trust falls after a few surprises.
	relapse = 0.08
	// slip keeps any one choice from being taken as a proof.
	slip = 0.05
)

// newTrust starts higher with a net, which has watched many foes already.
func newTrust(advised bool) trust {
	prior := [...]float64{0.25, 0.25, 0.2, 0.15, 0.15}
	if advised {
		prior = [...]float64{0.03, 0.05, 0.14, 0.33, 0.45}
	}
	return trust{prior, prior}
}

// update takes in a choice, by the chances that the habits and the best reply gave it.
func (t *trust) update(byHabit, byReply float64) {
	sum := 0.0
	for i, share := range shares {
		t.belief[i] *= slip + share*byHabit + (1-share)*byReply
		sum += t.belief[i]
	}
	for i := range t.belief {
		t.belief[i] = (1-relapse)*t.belief[i]/sum + relapse*t.prior[i]
	}
}

func (t *trust) mean() (mean float64) {
	for i, share := range shares {
		mean += t.belief[i] * share
	}
	return mean
}
