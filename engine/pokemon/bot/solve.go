package bot

import "github.com/samuel/samuel/engine/pokemon/battle"

// A learner is one player of regret matching: see [matrix.Matcher]. This one forgets
// negative regrets and weighs later steps more, which converges much sooner.
type learner struct {
	regrets, now, total [battle.ActionCount]float64
}

func (l *learner) update(payoffs []float64, weight float64) {
	earned, sum := 0.0, 0.0
	for i, payoff := range payoffs {
		earned += l.now[i] * payoff
	}
	for i, payoff := range payoffs {
		if l.regrets[i] += payoff - earned; l.regrets[i] < 0 {
			l.regrets[i] = 0
		}
		sum += l.regrets[i]
	}
	for i := range payoffs {
		if sum > 0 {
			l.now[i] = l.regrets[i] / sum
		}
		l.total[i] += weight * l.now[i]
	}
}

func newLearner(actions int) (l learner) {
	for i := range actions {
		l.now[i] = 1 / float64(actions)
	}
	return l
}

// solve finds one mix for the bot, and one for the foe in each world.
func (r *root) solve() {
	const steps = 96
	const weights = steps * (steps + 1) / 2
	me, foes := newLearner(len(r.rows)), make([]learner, len(r.worlds))
	for n := range foes {
		r.blend(&r.worlds[n])
		foes[n] = newLearner(len(r.worlds[n].columns))
	}
	for step := 1.0; step <= steps; step++ {
		for n := range foes {
			w := &r.worlds[n]
			var payoffs [battle.ActionCount]float64
			for i, p := range me.now[:len(r.rows)] {
				for j := 0; j < len(w.columns) && p > 0; j++ {
					payoffs[j] -= p * w.payoffs[i][j]
				}
			}
			foes[n].update(payoffs[:len(w.columns)], step/weights)
			w.reply = foes[n].now
		}
		me.update(r.appraise(), step/weights)
	}
	for n := range foes {
		r.worlds[n].reply = foes[n].total
	}
	r.appraise()
	r.mix = tidied(append(r.mix[:0], me.total[:len(r.rows)]...))
}

// appraise works out each row's payoff against the foe's present mixes.
func (r *root) appraise() []float64 {
	r.worth = append(r.worth[:0], make([]float64, len(r.rows))...)
	for n := range r.worlds {
		w := &r.worlds[n]
		for j := range w.columns {
			p := r.foeMix(w, j) / float64(len(r.worlds))
			for i := 0; i < len(r.worth) && p > 0; i++ {
				r.worth[i] += p * w.payoffs[i][j]
			}
		}
	}
	return r.worth
}

// tidied drops from a mix the crumbs that regret matching leaves on bad actions.
func tidied(mix []float64) []float64 {
	const crumb = 0.05
	sum := 0.0
	for i, p := range mix {
		if p < crumb {
			mix[i] = 0
		}
		sum += mix[i]
	}
	for i := range mix {
		mix[i] /= sum
	}
	return mix
}
