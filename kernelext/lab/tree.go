package lab

import (
	"errors"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// Scores draws minimax's score for every move: +10 wins, 0 draws and -10 loses. It returns them in the order of b.Moves().
// In a game with dice it draws their averages, and returns those rounded.
func Scores(b Board) []int {
	b.mustHaveFoe()
	b.mustGoOn()
	var perfect search.Minimax
	scores, err := perfect.Scores(b.position())
	must(err)
	if game.HasDice(b.position()) {
		values, err := perfect.Values(b.position())
		must(err)
		show(painter().Averages(b.position(), values))
	} else {
		show(painter().Scores(b.position(), scores))
	}
	showDoubt(b.position())
	return scores
}

// Tree draws what minimax sees from a board, so many moves ahead; 0 is to the end.
// Where it stops short, it asks your Evaluate, if you give one. Click a board to unfold it.
func Tree(b Board, depth int, evaluate ...func(Board) float64) { drawTree(b, depth, false, evaluate) }

// PrunedTree draws a [Tree] as alpha-beta sees it, without the branches that cannot change the choice.
func PrunedTree(b Board, depth int, evaluate ...func(Board) float64) {
	drawTree(b, depth, true, evaluate)
}

func planFor(b Board, depth int, prune bool) search.Plan {
	b.mustHaveFoe()
	must(game.CheckRange("depth", depth, 0, search.MaxDepth))
	if _, vast := b.position().Game().(game.Vast); vast && depth == 0 {
		refuse("lab.endless")
	}
	return search.Plan{Depth: depth, Prune: prune, Nodes: search.DefaultNodes}
}

func drawTree(b Board, depth int, prune bool, evaluate []func(Board) float64) {
	plan := planFor(b, depth, prune)
	plan.Evaluate, plan.Keep = evaluationOf(evaluate), view.TreeLevels(b.position())
	root, err := search.Explore(b.position(), plan)
	must(err)
	show(painter().Tree(root, plan))
	showDoubt(b.position())
}

// Counts are how many boards each search looks at. One that was stopped for being too big has 0.
type Counts struct {
	// Minimax looks at every board, AlphaBeta prunes, and Remembering also keeps the boards that it has seen.
	Minimax, AlphaBeta, Remembering int
}

// CountNodes shows side by side how many boards minimax looks at, so many moves ahead
// (0 is to the end), with alpha-beta, and with a memory of the boards already seen.
func CountNodes(b Board, depth int) Counts {
	b.mustGoOn()
	var tallies []view.NodeCount
	panel := newPanel()
	for _, prune := range []bool{false, true} {
		plan := planFor(b, depth, prune)
		if depth > 0 {
			plan.Evaluate = search.Judge
		}
		panel.progress(func() view.View { return sentence("search.count.progress") })
		root, err := search.Explore(b.position(), plan)
		_, stopped := errors.AsType[*game.SizeError](err)
		tallies = append(tallies, view.NodeCount{Nodes: root.Size, Stopped: stopped})
	}
	thought, err := search.Player{Depth: depth, Nodes: search.DefaultNodes}.Think(b.position())
	must(err)
	tallies = append(tallies, view.NodeCount{Nodes: thought.Nodes, Stopped: thought.Stopped})
	panel.show(painter().NodeCounts(b.position(), depth, tallies), false)
	finished := func(i int) int {
		if tallies[i].Stopped {
			return 0
		}
		return tallies[i].Nodes
	}
	return Counts{finished(0), finished(1), finished(2)}
}
