package own

import (
	"reflect"
	"sync"
)

// A Reading is what was found in the code of a game's rules. The zero Reading is that of code that nobody has read.
type Reading struct {
	// Random says that they use chance or the clock, and Memory that they depend on what has happened before.
	Random, Memory bool
	// Whole says that all their code was read, and that nothing else changes what they depend on.
	Whole bool
}

// ReadBy tells a new game how to read its rules, which is put off until it matters. It returns g.
func (g *Game) ReadBy(read func() Reading) *Game {
	g.reading = sync.OnceValue(read)
	return g
}

// Reading returns what is known of the code of the rules.
func (g *Game) Reading() Reading { return g.reading() }

// Traits says whether the code of the rules shows chance, or memory.
func (g *Game) Traits() (random, memory bool) { return g.Reading().Random, g.Reading().Memory }

// Steady asks the referee about the position again, and reports whether it has never contradicted itself.
func (s State) Steady() bool {
	g, whole := s.game, s.game.Reading().Whole
	g.mu.Lock()
	defer g.mu.Unlock()
	d := s.dossier(AboutNext)
	for range g.replaysDue(s, whole) {
		for topic, first := range d.rulings {
			if first != nil {
				again, _ := s.ask(Topic(topic), d) // a new failure is a contradiction like any other
				g.erratic = g.erratic || !reflect.DeepEqual(again, *first)
			}
		}
	}
	return !g.erratic
}

// replaysDue is greatest for the first positions of rules that were not read: in a small game a coin could repeat itself by luck.
func (g *Game) replaysDue(s State, whole bool) int {
	const firstPositions, replays = 500, 20
	known := g.replayed[s]
	if len(g.replayed) < maxKnown {
		g.replayed[s] = true
	}
	switch {
	case g.erratic || known && whole:
		return 0
	case known || whole || len(g.replayed) > firstPositions:
		return 1
	}
	return replays
}
