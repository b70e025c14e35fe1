package view

import (
	"math"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// treeSquares is about how many squares a tree's boards may have in all, which keeps the notebook small.
const treeSquares = 5500

// TreeLevels returns how many levels below s a tree can draw whole.
func TreeLevels(s game.State) (levels int) {
	squares := 9
	if g, ok := s.(game.Grid); ok {
		columns, rows := g.Size()
		squares = max(squares, columns*rows)
	}
	for level, boards := []game.State{s}, 0; len(level) > 0; levels++ {
		var below []game.State
		for _, s := range level {
			for _, m := range s.Moves() {
				for _, branch := range game.Branches(s, m) {
					below = append(below, branch.To)
				}
			}
		}
		if level, boards = below, boards+len(below); boards*squares > treeSquares {
			break
		}
	}
	return max(1, levels)
}

// smallTree is the most boards of a tree that fits a page wholly unfolded.
const smallTree = 20

// A treePen draws the nodes of one tree.
type treePen struct {
	Painter
	search.Plan
	root    game.Side
	colours scale
	// whole unfolds every board, and not only the best line.
	whole bool
}

// Tree shows a search: each board with its value, the best line, and the branches that were pruned.
func (p Painter) Tree(root search.Node, plan search.Plan) View {
	pen := treePen{p, plan, root.State.Turn(), scale{search.Win}, root.Size+root.Cuts <= smallTree}
	if plan.Evaluate != nil {
		var guesses []float64
		for _, child := range root.Children {
			if math.Abs(child.Value) <= search.Sure/2 {
				guesses = append(guesses, child.Value)
			}
		}
		pen.colours = scaleFor(guesses...)
	}
	side, foe := p.SideName(root.State, pen.root), p.SideName(root.State, pen.root.Other())
	tree := pen.node(root, nil, p.Text("view.start"), 0, true)
	pieces := []piece{
		heading(p.Text("search.tree", side, root.Size)),
		{el("div", attrs{"class", "tree wide", "tabindex", "0"}, tree.html), tree.text},
		remark(p.Text("search.tree.key", side, foe)),
		aside(p.Text("search.tree.click")),
	}
	if game.HasDice(root.State) {
		key := p.Text("own.tree.key")
		if plan.Evaluate != nil {
			key += " " + p.Text("own.tree.win", search.WinWithDice)
		}
		pieces = append(pieces, remark(key))
	}
	if root.Cuts > 0 {
		pieces = append(pieces, remark(p.Text("search.tree.pruned")))
	}
	if plan.Depth > 0 && plan.Evaluate == nil {
		pieces = append(pieces, remark(p.Text("search.tree.unknown")))
	}
	return compose("tree", nil, pieces...)
}

func (t treePen) value(n search.Node, ply int) (text, paint string) {
	text = exact(math.Round(100*n.Value) / 100)
	switch {
	case t.Evaluate == nil && ply == t.Depth && ply > 0 && !game.Over(n.State) && !n.Rolled:
		return "?", unknownPaint
	case n.Value > search.Sure/2:
		text = t.Text("search.tree.win")
	case n.Value < -search.Sure/2:
		text = t.Text("search.tree.loss")
	case n.Value > 0:
		text = "+" + text
	}
	if t.Evaluate == nil && float64(n.Bound)*n.Value == search.Win {
		n.Bound = 0 // nothing lies beyond a win or a loss
	}
	return []string{"≤ ", "", "≥ "}[1+n.Bound] + text, t.colours.paint(n.Value)
}

// card draws a board under the move that led to it, which is marked.
func (t treePen) card(s, parent game.State, name string, below ...any) markup {
	d := drawing{state: s, size: "tiny"}
	if parent != nil {
		d.marked = changed(parent, s)
	}
	return el("span", class("card"), el("span", nil, name), t.draw(d).html, el("span", nil, below...))
}

// node draws a board and, under it, the replies. The text form has only those that start unfolded.
func (t treePen) node(n search.Node, parent game.State, name string, ply int, best bool) piece {
	classes := "node"
	if best {
		if classes += " best"; parent != nil {
			name = "★ " + name
		}
	}
	value, paint := t.value(n, ply)
	card := t.card(n.State, parent, name, el("b", attrs{"class", "swatch", "style", paint}, value))
	text := name + "  " + value
	if len(n.Children) == 0 {
		return piece{el("div", class(classes), card, el("small", nil, t.ending(n)), t.cuts(n)), text}
	}
	below, a, rule := t.branches(n, ply, best), class(classes), message.Key("search.tree.min")
	if best || t.whole {
		a, text = append(a, "open", ""), text+"\n  "+strings.ReplaceAll(below.text, "\n", "\n  ")
	}
	if n.State.Turn() == t.root {
		rule = "search.tree.max"
	}
	choice := t.Text(rule, t.SideName(n.State, n.State.Turn()))
	if len(n.Children)+len(n.Pruned) == 1 {
		choice = t.Text("search.tree.forced")
	}
	more := n.Size - 1
	if n.Rolled {
		choice, more = t.Text("own.tree.average"), n.Size
	}
	summary := el("summary", nil, card,
		el("small", class("rule"), choice),
		el("small", class("more"), t.Text("search.tree.more", more)), t.cuts(n))
	return piece{el("details", a, summary, el("div", class("branches"), below.html)), text}
}

// branches draws the moves that were tried, and then those that were pruned.
func (t treePen) branches(n search.Node, ply int, best bool) piece {
	if n.Rolled {
		return t.falls(n, ply)
	}
	var all []piece
	for i, child := range n.Children {
		all = append(all, t.node(child, n.State, t.played(n.State, child.Move), ply+1, best && i == n.Best))
	}
	for _, m := range n.Pruned {
		name, next := t.played(n.State, m), n.State
		if !game.Rolls(n.State, m) {
			next = n.State.Play(m)
		}
		card := t.card(next, n.State, name, t.Text("search.tree.cut"))
		all = append(all, piece{el("div", class("node pruned"), card), name + " ✂"})
	}
	return stack(all...)
}

// falls draws the ways in which the dice of a move can fall. Nobody chooses among them, so none is best.
func (t treePen) falls(n search.Node, ply int) piece {
	var all []piece
	branches := game.Branches(n.State, n.Move)
	for i, child := range n.Children {
		chance := t.Percent(float64(branches[i].Weight)/float64(game.TotalWeight(branches)), 1)
		all = append(all, t.node(child, n.State, t.Text("own.tree.roll", branches[i].Rolls, chance), ply, false))
	}
	return stack(all...)
}

// ending says why no boards are drawn under a node.
func (t treePen) ending(n search.Node) string {
	switch outcome := n.State.Outcome(); {
	case n.Size > 1:
		return t.Text("search.tree.below", n.Size-1)
	case outcome == game.Drawn:
		return t.Text("search.tree.drawn")
	case outcome != game.Ongoing:
		return t.Text("search.tree.won", t.SideName(n.State, game.Side(outcome-game.FirstWins)))
	}
	return ""
}

// cuts tells of the pruning that a folded board hides.
func (t treePen) cuts(n search.Node) markup {
	if n.Cuts == 0 {
		return ""
	}
	return el("small", class("cuts"), "✂ "+t.Count(n.Cuts))
}
