// Package players finds a built-in player by the name that commands know it by.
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

// Names lists the built-in players of g.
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

// Open returns a new player of g, for the use of one goroutine.
func Open(g game.Game, name string) (game.Player, error) {
	kind, detail, detailed := strings.Cut(strings.ToLower(name), ":")
	n, unread := strconv.Atoi(detail)
	switch {
	case kind == "random" && !detailed:
		return game.Random(), nil
	case g.Players() == 1:
	case kind == "search" && unread == nil:
		return search.Player{Depth: n}, game.CheckRange("depth", n, 1, search.MaxDepth)
	case kind == "mcts" && unread == nil:
		return search.MonteCarlo{Playouts: n}, game.CheckRange("playouts", n, 1, search.MaxPlayouts)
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

// Ready returns a [*game.SizeError] if g is too big for p, which would forfeit every game.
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
		timed.Time, timed.Nodes = limit, 1<<30
		return timed
	case *chess.Engine:
		return &chess.Engine{Limits: chess.Limits{Time: limit}}
	case search.MonteCarlo:
		timed.Time = limit
		return timed
	}
	return p
}
