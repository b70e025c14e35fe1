// Package games holds one [Entry] for each built-in game, with all that the commands, lab, the
// views and the class page need to know of it. The rules themselves live in the packages below.
// Other code asks [Of] about a game, and never which game it is.
package games

import (
	"math"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/games/mnk"
)

// Usual returns the game that is meant where none is named, and that a class's agents learn.
func Usual() game.Game { return entries[0].rules }

// Names lists the games that [Open] knows, as a person would type them.
func Names() (names []string) {
	for _, e := range entries {
		names = append(names, e.Name)
	}
	return names
}

// ForClass lists the games that the class page offers: those for two, in each of their sizes.
func ForClass() (names []string) {
	for _, e := range entries {
		if g, err := Open(e.Name); err == nil && g.Players() == 2 {
			names = append(append(names, e.Name), e.sizes...)
		}
	}
	return names
}

// Of returns the entry of a game. It is the zero Entry if the game is not built in.
func Of(g game.Game) Entry { return familyOf(g.Name()) }

// familyOf finds an entry by what a name has before its colon.
func familyOf(name string) Entry {
	name, _, _ = strings.Cut(name, ":")
	for i := range entries {
		if family, _, _ := strings.Cut(entries[i].Name, ":"); strings.EqualFold(family, name) {
			return entries[i]
		}
	}
	return Entry{}
}

// Open returns the game that has a name of [Names], or whose [game.Game.Name] is name, in
// either case. It returns a [*game.NameError] if there is none, and refuses sizes and maps
// as [mnk.New] and [maze.New] do.
func Open(name string) (game.Game, error) {
	e := familyOf(name)
	_, details, _ := strings.Cut(name, ":")
	switch listed := strings.EqualFold(e.Name, name); {
	case listed && e.rules != nil:
		return e.rules, nil
	case listed && e.build != nil:
		return e.build()
	case e.variant != nil:
		return e.variant(details)
	}
	return nil, &game.NameError{Kind: "game", Name: name, Known: Names()}
}

// FromMap returns the game that a text file draws, which is a maze.
func FromMap(text string) (game.Game, error) { return maze.New(text, 0) }

// openMNK reads the columns, the rows and the length of a line, as in "4,4,3".
func openMNK(sizes string) (game.Game, error) {
	var n []int
	for word := range strings.SplitSeq(sizes, ",") {
		if size, err := strconv.Atoi(strings.TrimSpace(word)); err == nil {
			n = append(n, size)
		}
	}
	if len(n) != 3 || strings.Count(sizes, ",") != 2 {
		return nil, &game.NameError{Kind: "mnk", Name: sizes, Known: []string{"mnk:4,4,3"}}
	}
	return mnk.New(n[0], n[1], n[2])
}

// openMaze reads a map and perhaps the chance of slipping, as in "S.$/C.G,0.2".
func openMaze(details string) (game.Game, error) {
	text, chance, slippery := strings.Cut(details, ",")
	slip, err := strconv.ParseFloat(chance, 64)
	if err != nil && slippery {
		slip = math.NaN() // which is in no range
	}
	return maze.New(text, slip)
}
