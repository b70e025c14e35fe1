package bot

import (
	"cmp"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// An Analysis is the matrix behind a choice, with the worlds averaged into one.
type Analysis struct {
	Rows []battle.Action
	// Columns lists what the foe could do in any of the worlds. If it only waits, its one Reply has no move and no switch.
	Columns []Reply
	// Payoffs go from -1, a loss, to 1, a win. Each is the average of the worlds that have its column.
	Payoffs [][]float64
	// Mix gives the chance of each row, and FoeMix the chance that the bot gives to each column.
	Mix, FoeMix []float64
	// Value is what the bot expects from its mix.
	Value float64
	// Trust is how much of the time it takes the foe to follow its habits, and not to make the best reply.
	Trust float64
	// Watched counts the foe's choices that it has seen, and Switches those of them that were switches.
	Watched, Switches int
	// Depth counts the turns of the deepest search.
	Depth, Worlds, Nodes int
}

// A Reply is an action of the foe's, named so that it means the same in every world.
type Reply struct {
	// Move is zero for a switch.
	Move dex.MoveID
	Tera bool
	// Switch is the place of the Pokémon that comes in, or -1 for none.
	Switch int
}

func (w *world) replyAt(j int) Reply {
	switch a := w.columns[j]; {
	case a.Switches():
		return Reply{Switch: a.Place()}
	case w.state.Phase == battle.Moving:
		return Reply{Move: w.state.MoveFor(1, a), Tera: a.Terastallizes(), Switch: -1}
	}
	return Reply{Switch: -1}
}

// Last explains the last choice.
func (b *Bot) Last() Analysis {
	r := &b.root
	a := Analysis{Rows: slices.Clone(r.rows), Mix: slices.Clone(r.mix), Depth: r.depth, Worlds: len(r.worlds), Nodes: b.search.nodes}
	a.Trust, a.Switches = r.trust, int(b.habits.counts[switchOut])
	for _, n := range b.habits.counts {
		a.Watched += int(n)
	}
	having := map[Reply]float64{}
	for n := range r.worlds {
		for j := range r.worlds[n].columns {
			reply := r.worlds[n].replyAt(j)
			if having[reply]++; having[reply] == 1 {
				a.Columns = append(a.Columns, reply)
			}
		}
	}
	slices.SortStableFunc(a.Columns, func(x, y Reply) int { return cmp.Compare(x.rank(), y.rank()) })
	a.FoeMix = make([]float64, len(a.Columns))
	for i := range r.rows {
		a.Payoffs = append(a.Payoffs, make([]float64, len(a.Columns)))
		a.Value += r.mix[i] * r.worth[i]
	}
	for n := range r.worlds {
		w := &r.worlds[n]
		for j := range w.columns {
			reply := w.replyAt(j)
			at := slices.Index(a.Columns, reply)
			a.FoeMix[at] += r.foeMix(w, j) / float64(len(r.worlds))
			for i := range r.rows {
				a.Payoffs[i][at] += bounded(w.payoffs[i][j]) / having[reply]
			}
		}
	}
	a.Value = bounded(a.Value)
	return a
}

// rank puts moves first, then moves with Tera, then switches.
func (r Reply) rank() int {
	if r.Tera {
		return 1
	}
	return 2 * (r.Switch + 1)
}

func bounded(value float64) float64 { return min(max(value, -1), 1) }
