package bot

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/internal/judge"
)

// A root is the decision at hand: the bot's actions against the foe's, in several worlds.
type root struct {
	rows   []battle.Action
	worlds []world
	// trust is how much of the time the foe is taken to follow its habits, and not to answer at its best.
	trust float64
	// mix is the solution, and worth each row's payoff against the foe's part of it.
	mix, worth []float64
	depth      int
	// adviser is nil without a net.
	adviser *adviser
}

func (r *root) reset(actions battle.Mask, trust float64) {
	r.rows, r.worlds, r.trust, r.depth = listed(r.rows, actions), r.worlds[:0], trust, 1
}

// survey fills every cell one turn deep, in as many of so many worlds as the budget allows.
func (r *root) survey(s *search, worlds int, sample func() battle.State, h *habits) {
	if len(r.rows) == 1 {
		worlds = 1
	}
	r.worlds = slices.Grow(r.worlds, worlds)
	for n := 0; n < worlds && !s.spent; n++ {
		r.worlds = append(r.worlds, world{state: sample(), number: n})
		w := &r.worlds[n]
		w.columns = listed(nil, w.state.Legal(1))
		if r.adviser != nil {
			r.adviser.predict(s, w)
		} else {
			w.judge = new(judge.Judge)
			w.judge.Reset(&w.state)
		}
		h.predict(w)
		w.enter(s)
		for i, row := range r.rows {
			for j := range w.columns {
				w.weigh(s, row, i, j)
			}
		}
		if r.adviser.alone() && len(r.rows) > 1 {
			r.adviser.review(s, w, r, upTo(len(r.rows)), upTo(len(w.columns)))
		}
		if s.spent && n > 0 {
			r.worlds = r.worlds[:n]
		}
	}
}

func upTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// blend works out the payoffs from what the rules and the net have found.
func (r *root) blend(w *world) {
	if w.payoffs = w.searched; r.adviser == nil {
		return
	}
	for i := range r.rows {
		for j := range w.columns {
			// What the deeper search finds the net partly foresees, so half of that must not count twice.
			found := w.searched[i][j] - w.usual[i][j] - w.luck[i][j]
			w.payoffs[i][j] += r.adviser.share * (w.advice[i][j] - found/2)
		}
	}
}

// deepen searches the cells that matter one turn further, in as many worlds as the budget allows.
func (r *root) deepen(s *search) {
	widths := [...][2]int{{8, 4}, {5, 3}, {3, 2}}[min(r.depth-1, 2)]
	var rows []int
	for i, p := range r.mix {
		if p > 0.1 {
			rows = append(rows, i)
		}
	}
	if r.adviser != nil && r.depth == 1 {
		rows = favourites(r, rows)
	}
	rows = best(rows, slices.Clone(r.worth), widths[0])
	for n := range r.worlds {
		w := &r.worlds[n]
		columns := w.contenders(r, rows, widths[1])
		if r.adviser != nil && !r.adviser.review(s, w, r, rows, columns) || !w.deepen(s, r, rows, columns) {
			r.depth += min(n, 1)
			return
		}
	}
	r.depth++
}

// foeMix is the chance of a column in a world, by habit or by design.
func (r *root) foeMix(w *world, j int) float64 { return r.trust*w.habit[j] + (1-r.trust)*w.reply[j] }
