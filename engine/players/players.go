// Package players finds a built-in player by the name that commands know it by. Any
// game for two has the general ones, and its entry in package games may add its own.
package players

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/search"
)

// What "best" and "mcts" spend on a move when they are given no time.
const (
	bestNodes    = 100_000
	mctsPlayouts = 2000
)

// Names lists the players of g as a person would type them, with capitals for what must be filled in.
func Names(g game.Game) []string {
	names := []string{"random", "greedy", "search:DEPTH", "mcts:PLAYOUTS", "best", "minimax", "fastest"}
	if g.Players() == 1 {
		names = names[:1]
	} else if _, vast := g.(game.Vast); vast {
		names = names[:len(names)-2]
	}
	entry := games.Of(g)
	for _, own := range entry.Players {
		if !slices.Contains(names, own.Name) {
			names = append(names, own.Name)
		}
	}
	if entry.UCI {
		names = append(names, "uci:PATH") // which the commands open
	}
	return names
}

// Open returns a new player of g, for the use of one goroutine. It fails with a
// [*game.NameError], or a [*game.RangeError] for the number in the name.
func Open(g game.Game, name string) (game.Player, error) {
	for _, own := range games.Of(g).Players {
		if strings.EqualFold(own.Name, name) {
			return own.New(bestNodes), nil
		}
	}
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
	case kind == "best":
		return search.Player{Nodes: bestNodes}, nil
	case kind == "minimax", kind == "fastest":
		return &search.Minimax{Fastest: kind == "fastest"}, nil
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
	if thinker, ok := p.(game.Thinker); ok && limit != 0 {
		return thinker.Within(limit)
	}
	return p
}
