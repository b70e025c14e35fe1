package lab

import (
	"fmt"
	"math"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A searcher is one of the players below. Its method tells it from a student's function, which a literal could not.
type searcher func(Board) int

func (s searcher) move(b Board) int { return s(b) }

// Search returns a player that looks so many moves ahead, and there judges the
// boards with your Evaluate, or without one by the game's own guess.
func Search(depth int, evaluate ...func(Board) float64) func(Board) int {
	return searcher(func(b Board) int {
		must(game.CheckRange("depth", depth, 1, search.MaxDepth))
		return searching(b, search.Player{Depth: depth, Nodes: search.DefaultNodes}, "Search", depth, evaluate).move(b)
	}).move
}

// Deepen returns a player that looks one move ahead, then two, then three, until it has seen so many boards. It
// judges them with your Evaluate, or without one by the game's own guess.
func Deepen(boards int, evaluate ...func(Board) float64) func(Board) int {
	return searcher(func(b Board) int {
		must(game.CheckRange("positions", boards, 1, search.DefaultNodes))
		return searching(b, search.Player{Nodes: boards}, "Deepen", boards, evaluate).move(b)
	}).move
}

// MonteCarlo returns a player that needs no evaluation: it plays so many random games from the board, and trusts their results.
func MonteCarlo(games int) func(Board) int {
	return searcher(func(b Board) int {
		must(game.CheckRange("playouts", games, 1, search.MaxPlayouts))
		b.mustHaveFoe()
		return contender{Player: search.MonteCarlo{Playouts: games}, badge: badge{name: lang().Text("lab.searcher", "MonteCarlo", games)}}.move(b)
	}).move
}

func (b Board) mustHaveFoe() {
	if b.position().Game().Players() != 2 {
		refuse("lab.alone")
	}
}

func searching(b Board, p search.Player, kind string, amount int, evaluate []func(Board) float64) contender {
	if b.mustHaveFoe(); len(evaluate) == 0 || evaluate[0] == nil {
		return contender{Player: p, badge: badge{name: lang().Text("lab.searcher", kind, amount)}}
	}
	c, asked := contender{plain: true}, &probe{State: b.position().Game().Start()}
	if asked.name = nameOf(evaluate[0]); isAmong(evaluate[0], Apprentice{}.Evaluate, PatternAgent{}.Evaluate, ScriptFile{}.Evaluate) {
		evaluate[0](boardOf(asked))
	}
	if c.name = lang().Text("lab.searcher.own", kind, amount); asked.name != "" {
		c.exact = fmt.Sprintf("%s(%d, %s)", kind, amount, asked.name)
	}
	if asked.script != nil {
		c.Player, c.plain = asked.script.Searcher(p), false
		return c
	}
	if p.Evaluate = evaluationOf(evaluate); asked.evaluate != nil {
		p.Evaluate, c.plain = asked.evaluate, false
	}
	c.Player = p
	return c
}

// evaluationOf returns the first of a student's evaluations, or nil.
func evaluationOf(evaluate []func(Board) float64) search.Evaluation {
	if len(evaluate) == 0 || evaluate[0] == nil {
		return nil
	}
	return func(s game.State) (value float64, err error) {
		if err = attempt(dice(), func() { value = evaluate[0](boardOf(s)) }); err == nil && math.IsNaN(value) {
			err = message.Failure("script.evaluate.nan", s.String())
		}
		if err != nil {
			return 0, &faultAt{s, err}
		}
		return value, nil
	}
}
