// Package roster finds a Pokémon player by the name that commands and lessons know it by.
package roster

import (
	"slices"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// Options are for the players that search. The others ignore them.
type Options struct {
	// MoveTime and Nodes limit a decision. With Nodes alone, a seed fixes every choice.
	MoveTime time.Duration
	Nodes    int
	// Likeliest plays the likeliest action of the mixed strategy, and does not draw from it.
	Likeliest bool
	// Evaluate, unless nil, replaces the player's own evaluation: from -1 to 1, for side 0.
	Evaluate func(*battle.State) float64
	// Net, unless nil, replaces the shipped one in "hybrid" and "neural".
	Net *neural.Net
	// NetShare is the net's part in the evaluation of "hybrid". Zero means [bot.DefaultNetShare].
	NetShare float64
}

func (o Options) net() *neural.Net {
	if o.Net == nil {
		return neural.Shipped()
	}
	return o.Net
}

type entry struct {
	name     string
	searches bool
	player   func(o Options, seed uint64) match.Player
}

func entries() []entry {
	fixed := func(name string, player func(seed uint64) match.Player) entry {
		return entry{name: name, player: func(_ Options, seed uint64) match.Player { return player(seed) }}
	}
	searching := func(name string, advice func(Options) (*neural.Net, float64)) entry {
		return entry{name: name, searches: true, player: func(o Options, seed uint64) match.Player {
			options := bot.Options{MoveTime: o.MoveTime, Nodes: o.Nodes, Likeliest: o.Likeliest, Evaluate: o.Evaluate}
			options.Net, options.NetShare = advice(o)
			return bot.New(options, seed)
		}}
	}
	return []entry{
		searching("heuristic", func(Options) (*neural.Net, float64) { return nil, 0 }),
		searching("hybrid", func(o Options) (*neural.Net, float64) { return o.net(), o.NetShare }),
		searching("neural", func(o Options) (*neural.Net, float64) { return o.net(), 1 }),
		fixed("simple", control.Simple),
		fixed("simple-repaired", control.Repaired),
		fixed("max-power", control.MaxPower),
		fixed("random", control.Random),
	}
}

// Names lists the players.
func Names() (names []string) {
	for _, e := range entries() {
		names = append(names, e.name)
	}
	return names
}

// Searches reports whether a name is that of a player that heeds [Options].
func Searches(name string) bool {
	e, err := find(name)
	return err == nil && e.searches
}

// Open finds a player, or returns a [*game.NameError].
func Open(name string, o Options) (match.Entrant, error) {
	e, err := find(name)
	if err != nil {
		return nil, err
	}
	return func(seed uint64) (match.Player, error) { return e.player(o, seed), nil }, nil
}

func find(name string) (entry, error) {
	at := slices.Index(Names(), strings.ToLower(name))
	if at < 0 {
		return entry{}, &game.NameError{Kind: "player", Name: name, Known: Names()}
	}
	return entries()[at], nil
}
