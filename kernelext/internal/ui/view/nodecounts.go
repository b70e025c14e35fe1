package view

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A NodeCount is how many nodes a search took, or had taken when it was stopped.
type NodeCount struct {
	Nodes   int
	Stopped bool
}

// NodeCounts shows the work of minimax, of alpha-beta, and of alpha-beta with a table.
func (p Painter) NodeCounts(s game.State, depth int, counts []NodeCount) View {
	most := slices.MaxFunc(counts, func(a, b NodeCount) int { return a.Nodes - b.Nodes }).Nodes
	table := grid{headings: []string{p.Text("search.count.method"), p.Text("search.count.nodes"), p.Text("search.count.share")}}
	for i, c := range counts {
		number, share := p.Count(c.Nodes), p.Percent(float64(c.Nodes)/float64(most), 1)
		if c.Stopped {
			number = p.Text("search.count.stopped", c.Nodes/1000*1000)
		}
		if c.Stopped || counts[0].Stopped {
			share = "?"
		}
		length := el("div", nil, bar(blue, 1+200*float64(c.Nodes)/float64(most), 8))
		method := p.Text(message.In("search.count", []string{"minimax", "pruned", "table"}[i]))
		table.rows = append(table.rows, []piece{cell(method), cell(number), {el("td", attrs{"style", "text-align:left"}, share, length), share}})
	}
	title := p.Text("search.count.all")
	if depth > 0 {
		title = p.Text("search.count.depth", depth)
	}
	pieces := []piece{heading(title), beside(p.draw(drawing{state: s, size: "small"}), table.piece())}
	if pruned, deepened := counts[1], counts[2]; !deepened.Stopped && deepened.Nodes > pruned.Nodes {
		pieces = append(pieces, remark(p.Text("search.count.again")))
	}
	return compose("counts", nil, pieces...)
}
