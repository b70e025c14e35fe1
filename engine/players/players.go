// Package players finds a built-in player by the name that commands know it by. Any
// game for two has them all but those made for one game: "rules" is for tic-tac-toe.
package players

import (
	"strconv"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
)

// What "best" and "mcts" spend on a move when they are given no time.
const (
	bestNodes    = 100_000
	mctsPlayouts = 2000
)

// Names lists the players of g as a person would type them, with capitals for what must be filled in.
func Names(g game.Game) []string {
	searchers := []string{"random", "greedy", "search:DEPTH", "mcts:PLAYOUTS", "best", "minimax", "fastest"}
	switch {
	case g.Players() == 1:
		return searchers[:1]
	case g == tictactoe.Game{}:
		return append(searchers, "rules")
	case g == chess.Game{}:
		return append(searchers[:len(searchers)-2], "uci:PATH") // which the commands open
	}
	return searchers
}

// Open returns a new player of g, for the use of one goroutine. It fails with a
// [*game.NameError], or a [*game.RangeError] for the number in the name.
func Open(g game.Game, name string) (game.Player, error) {
	kind, detail, detailed := strings.Cut(strings.ToLower(name), ":")
	n, unread := strconv.Atoi(detail)
	switch {
	case kind == "random" && !detailed:
		return game.Random(), nil
	case g.Players() == 1:
	case kind == "search" && unread == nil:
		return unless(game.CheckRange("depth", n, 1, search.MaxDepth), search.Player{Depth: n})
	case kind == "mcts" && unread == nil:
		return unless(game.CheckRange("playouts", n, 1, search.MaxPlayouts), search.MonteCarlo{Playouts: n})
	case detailed:
	case kind == "mcts":
		return search.MonteCarlo{Playouts: mctsPlayouts}, nil
	case kind == "greedy":
		return search.Player{Depth: 1}, nil
	case kind == "best" && g == chess.Game{}:
		return &chess.Engine{Limits: chess.Limits{Nodes: bestNodes}}, nil
	case kind == "best":
		return search.Player{Nodes: bestNodes}, nil
	case kind == "minimax", kind == "fastest":
		return &search.Minimax{Fastest: kind == "fastest"}, nil
	case kind == "rules" && g == tictactoe.Game{}:
		return game.Policy(tictactoe.FiveSteps), nil
	}
	return nil, &game.NameError{Kind: "player", Name: name, Known: Names(g)}
}

func unless(err error, p game.Player) (game.Player, error) {
	if err != nil {
		return nil, err
	}
	return p, nil
}

// Ready returns a [*game.SizeError] or a [*game.VastError] if g is too big for p, which would forfeit every game.
func Ready(p game.Player, g game.Game) (err error) {
	if perfect, ok := p.(*search.Minimax); ok {
		_, err = perfect.Scores(g.Start())
	}
	return err
}

// Timed returns p with so long for each move, if it is a player that watches a clock. A time of 0 changes nothing.
func Timed(p game.Player, limit time.Duration) game.Player {
	if limit == 0 {
		return p
	}
	switch timed := p.(type) {
	case search.Player:
		const unreachable = 1 << 30 // nodes, so that only the clock stops it
		timed.Time, timed.Nodes = limit, unreachable
		return timed
	case *chess.Engine:
		return &chess.Engine{Limits: chess.Limits{Time: limit}}
	case search.MonteCarlo:
		timed.Time = limit
		return timed
	}
	return p
}
