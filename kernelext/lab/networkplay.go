package lab

import (
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/roster"
)

// Choose is the net as a player that never looks ahead: it takes the action that it likes best at first sight.
func (n Network) Choose(b Battle) int {
	net := n.net()
	e := entrant{badge{name: n.String()}, func(seed uint64) (match.Player, error) { return newReader(net, seed), nil }}
	if e.answer(b) {
		return 0
	}
	return int(e.player().Choose(b.view())) + 1
}

// Hybrid returns a [Bot] that the net advises. The share, from 0 to 1, is how much the net's opinion counts
// beside the rules': at 0 it is the plain Bot, and at 1 it is [Network.Neural]. It looks at about so many
// positions for a choice, and one that the net reads counts as 30.
func (n Network) Hybrid(positions int, share float64) func(Battle) int {
	return advised{n, positions, share}.choose
}

// Neural is a [Bot] that looks one turn ahead, and has the net alone score what it sees.
func (n Network) Neural(positions int) func(Battle) int { return n.Hybrid(positions, 1) }

// An advised is a bot with a net, which it does not open until it has to play.
type advised struct {
	Network
	positions int
	share     float64
}

func (a advised) choose(b Battle) int {
	if !(a.share >= 0 && a.share <= 1) {
		refuse("network.range.share", lang().Number(a.share))
	}
	p := rostered{
		name: lang().Text("network.hybrid", a.String(), lang().Percent(a.share, 0)), kind: "hybrid",
		options: roster.Options{Nodes: a.positions, Net: a.net(), NetShare: a.share},
	}
	switch a.share {
	case 0:
		p.kind = "heuristic"
	case 1:
		p.name, p.kind = lang().Text("network.neural", a.String()), "neural"
	}
	return p.choose(b)
}
