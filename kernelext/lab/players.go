package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/players"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
)

// A contender is a player as the engine sees it.
type contender struct {
	game.Player
	badge
	// agent is the table behind it, if it is an agent.
	agent *qlearn.Agent
	// plain is set for a student's function, about which nothing more is known.
	plain bool
}

// A probe is a position that asks one of lab's own functions what stands behind
// it. That way ada.Move is a plain function, and still has a name and a table.
type probe struct {
	game.State
	contender
	reward qlearn.Reward
	// script is the one behind an Evaluate.
	script *worker.Script
	// evaluate is an agent's Evaluate as the engine takes it.
	evaluate search.Evaluation
}

func probing(b Board) (*probe, bool) {
	p, ok := bridge.Board(b).State().(*probe)
	return p, ok
}

func isOwnPlayer(player func(Board) int) bool {
	return isAmong(player, Learner{}.Move, Table{}.Move, Apprentice{}.Move, PatternAgent{}.Move, ScriptFile{}.Move, searcher(nil).move,
		Random, FiveSteps, Minimax, Greedy, Best, FastestWin)
}

// contenderOf finds out who plays for a function.
func contenderOf(g game.Game, player func(Board) int) contender {
	if player == nil {
		refuse("lab.no-player")
	}
	if p := (&probe{State: g.Start()}); isOwnPlayer(player) {
		if player(boardOf(p)); p.Player != nil {
			return p.contender
		}
	}
	return contender{badge: yours(player), plain: true, Player: game.PlayerFunc(func(s game.State, d game.Dice) (move game.Move, err error) {
		err = attempt(d, func() { move = game.Move(player(boardOf(s))) })
		return move, err
	})}
}

// move answers a probe, or else plays.
func (c contender) move(b Board) int {
	if p, ok := probing(b); ok {
		p.contender = c
		return 0
	}
	b.mustGoOn()
	move, err := c.Move(b.position(), dice())
	must(err)
	return int(move)
}

// builtIns keeps each player, so that minimax works its scores out only once.
var builtIns map[[2]string]game.Player

func builtIn(b Board, name, shownAs string) int {
	g := b.position().Game()
	key := [2]string{g.Name(), name}
	if builtIns[key] == nil {
		player, err := players.Open(g, name)
		if err != nil {
			refuse("lab.not-here", "lab."+shownAs)
		}
		put(&builtIns, key, player)
	}
	if _, asked := probing(b); asked {
		must(players.Ready(builtIns[key], g))
	}
	return contender{Player: builtIns[key], badge: badge{name: shownAs}}.move(b)
}

// Random is the player that picks any legal move.
func Random(b Board) int { return builtIn(b, "random", "Random") }

// FiveSteps is the tic-tac-toe player that follows five rules: win, block, corner, centre, edge.
func FiveSteps(b Board) int { return builtIn(b, "rules", "FiveSteps") }

// Minimax is the perfect player: it looks at every way in which the game can go on.
func Minimax(b Board) int { return builtIn(b, "minimax", "Minimax") }

// Greedy looks one move ahead, and takes what the game's own guess likes most: in chess, the biggest piece.
func Greedy(b Board) int { return builtIn(b, "greedy", "Greedy") }

// Best is the strongest built-in player that answers quickly: in chess, a tuned engine.
func Best(b Board) int { return builtIn(b, "best", "Best") }

// FastestWin is a perfect player in a hurry: it wins as soon as it can, and if it must lose, it holds out as
// long as it can.
func FastestWin(b Board) int { return builtIn(b, "fastest", "FastestWin") }

func opponent(g Game, player func(Board) int) contender {
	if g.open().Players() != 2 {
		refuse("lab.alone")
	}
	return contenderOf(g.open(), player)
}
