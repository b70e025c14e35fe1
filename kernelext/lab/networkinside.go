package lab

import (
	"iter"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A moment is a turn of a past battle as its first player knew it, with what a net makes of it.
type moment struct {
	choice
	reading
	view *observe.View
}

// moments yields the first choice of each turn. A view is good only until the next.
// The guesses have a fixed seed, so that every picture of one battle agrees with the others.
func (r record) moments(net *neural.Net) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		tracker, reader, heard, turn := observe.NewTracker(), newReader(net, 1), 0, -1
		for _, c := range r.Choices {
			for ; heard < c.Heard; heard++ {
				tracker.Hear(r.Logs[0][heard])
			}
			if v := tracker.View(); c.Turn > turn && !yield(moment{c, reader.read(v), v}) {
				return
			}
			turn = c.Turn
		}
	}
}

func (r record) moment(net *neural.Net, turn int) moment {
	last := 0
	for m := range r.moments(net) {
		if last = m.Turn; last == turn {
			return m
		}
	}
	refuse("network.no-turn", turn, last)
	return moment{}
}

// Values shows who the net thinks is ahead after each turn of a stadium's last battle, beside what the rules think.
// It knows only what the first player knew.
func (n Network) Values(s Stadium) {
	r := s.last()
	course := view.Course{Net: n.String(), Names: r.Names, End: viewAfter(r.Logs[0])}
	for m := range r.moments(n.net()) {
		if m.Turn > 0 {
			course.Turns = append(course.Turns, view.Appraise(m.view, m.value, m.rules))
		}
	}
	show(painter().Values(course))
}

// Policy shows what the net would do in the first player's place, in a turn of a stadium's last battle.
// If that player was a [Bot], its mix goes alongside.
func (n Network) Policy(s Stadium, turn int) {
	r := s.last()
	m := r.moment(n.net(), turn)
	advice := view.Advice{Net: n.String(), Names: r.Names}
	at := slices.IndexFunc(r.Thoughts, func(t thought) bool { return t.Seat == 0 && t.Heard == m.Heard })
	for a := range battle.Action(battle.ActionCount) {
		if !m.view.Legal.Has(a) {
			continue
		}
		if a == m.Action {
			advice.Chosen = len(advice.Options)
		}
		option := view.OptionOf(m.view, a)
		advice.Options, advice.Policy = append(advice.Options, option), append(advice.Policy, m.policy[a])
		if at >= 0 {
			advice.Mix = append(advice.Mix, r.Thoughts[at].share(option))
		}
	}
	show(painter().Policy(m.view, advice))
}

// share is how often the bot meant to take an action.
func (t thought) share(o view.Option) float64 {
	if row := slices.Index(t.Rows, o); row >= 0 {
		return t.Mix[row]
	}
	return 0
}

// Attention shows, inside the net, how much each Pokémon looks at each other in a turn of a stadium's last battle.
func (n Network) Attention(s Stadium, turn int) {
	r, net := s.last(), n.net()
	m, evaluator := r.moment(net, turn), net.Evaluator()
	var mean neural.Attention
	for i := range m.guesses {
		one := evaluator.Attention(&m.guesses[i])
		for side := range 2 {
			for from := range 6 {
				for to := range 6 {
					mean.Within[side][from][to] += one.Within[side][from][to] / float32(len(m.guesses))
					mean.Across[side][from][to] += one.Across[side][from][to] / float32(len(m.guesses))
				}
			}
		}
	}
	show(painter().Attention(n.String(), m.view, r.Names, mean))
}
