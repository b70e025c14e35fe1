// Package roster finds a Pokémon player by the name that commands and lessons know it by:
// one of package bot, with or without a net, or one of package control. It gives each as an entrant
// for a series of package match.
package roster

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// Options are for the players that search. The others ignore them. A nil Net means the shipped one
// for "hybrid" and "neural", and only "hybrid" heeds NetShare.
type Options = bot.Options

type entry struct {
	name     string
	searches bool
	player   func(o Options, seed uint64) match.Player
}

func entries() []entry {
	fixed := func(name string, player func(seed uint64) match.Player) entry {
		return entry{name: name, player: func(_ Options, seed uint64) match.Player { return player(seed) }}
	}
	searching := func(name string, adjust func(*Options)) entry {
		return entry{name: name, searches: true, player: func(o Options, seed uint64) match.Player {
			adjust(&o)
			return bot.New(o, seed)
		}}
	}
	withNet := func(o *Options) {
		if o.Net == nil {
			o.Net = neural.Shipped()
		}
	}
	return []entry{
		searching("heuristic", func(o *Options) { o.Net = nil }),
		searching("hybrid", withNet),
		searching("neural", func(o *Options) { withNet(o); o.NetShare = 1 }),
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
