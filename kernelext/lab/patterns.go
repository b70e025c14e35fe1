package lab

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/ntuple"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A PatternAgent learns what each way of filling a few squares is worth, and so can judge
// a board that it has never seen. [Patterns] makes one.
type PatternAgent struct {
	name string
	game Game
	// lists has the student's list of patterns, or nothing for the usual ones, and written is the same as text.
	lists   [][][]int
	written string
}

// Patterns makes an agent that learns a game on a board of squares by its patterns. Give it a list of your own, such
// as [][]int{{36, 37, 38, 39}}, or none for the usual ones. Squares count from 1, row by row from the top left.
// What it learns is kept under its name, with the notebook, until [Setup] or Reset sets it aside.
func Patterns(name string, g Game, patterns ...[][]int) PatternAgent {
	a := PatternAgent{name: name, game: g}
	for _, list := range patterns {
		list = slices.Clone(list)
		for i := range list {
			list[i] = slices.Clone(list[i])
		}
		a.lists = append(a.lists, list)
	}
	a.written = fmt.Sprint(a.lists)
	return a
}

// A patternMind is what a [PatternAgent] has learned, and the declaration under which it did.
type patternMind struct {
	*ntuple.Network
	declared string
}

func (a PatternAgent) id() agents.ID { return idOf(host.Patterns, a.name) }

func (a PatternAgent) declaration() string {
	return strconv.Quote(a.game.open().Name()) + " " + a.written
}

func (a PatternAgent) newborn() *ntuple.Network {
	if len(a.lists) > 1 {
		refuse("patterns.lists", a.name)
	} else if len(a.lists) == 1 && len(a.lists[0]) == 0 {
		refuse("patterns.none", a.name)
	}
	n, err := ntuple.New(a.game.open(), slices.Concat(a.lists...))
	must(err)
	return n
}

// network returns what the agent has learned. If its game or its patterns have changed since, it starts again.
func (a PatternAgent) network() *ntuple.Network {
	m := held(a.id(), a.decode)
	if declared := a.declaration(); m.declared != declared {
		m = patternMind{a.newborn(), declared} // a declaration that is refused replaces nothing
		startAgain(a.id(), "lab.kept.outgrown")
		hold(a.id(), m)
	}
	return m.Network
}

func (a PatternAgent) decode(kept []byte) patternMind {
	if kept == nil {
		return patternMind{a.newborn(), a.declaration()}
	}
	declared, data, _ := bytes.Cut(kept, []byte("\n"))
	n, err := agentfile.DecodePatterns(a.name, data, a.game.open())
	// The shelf has checked the bytes, so a network that seems damaged has met another board.
	if e, ok := errors.AsType[*agentfile.Error](err); ok && (e.Problem == agentfile.OtherGame || e.Problem == agentfile.Damaged) {
		return patternMind{}
	}
	mustDecode(a.id(), err)
	return patternMind{n, string(declared)}
}

func (a PatternAgent) keep(n *ntuple.Network) {
	data, err := agentfile.EncodePatterns(n)
	must(err)
	store(a.id(), append([]byte(a.declaration()+"\n"), data...), n.Games())
}

// Train plays so many training games, under a live learning curve. If you stop it, the agent keeps those played so far.
func (a PatternAgent) Train(games int) {
	const mostExams, fewestBetween = 10, 1000
	must(qlearn.CheckEpisodes(games))
	n, panel := a.network(), newPanel()
	from, exams := n.Games(), min(max(games/fewestBetween, 1), mostExams)
	draw := func() view.View { return painter().PatternCurve(a.name, n, from+games) }
	must(train(a.id(), func() { a.keep(n) }, func(pause func()) error {
		for exam := range exams + 1 {
			for ; n.Games() < from+games*exam/exams; pause() {
				n.Train(1, dice())
				panel.progress(draw)
			}
			if session().checking == nil {
				n.Examine()
			}
		}
		return nil
	}))
	panel.show(draw(), false)
}

// judging returns the network, unless the board is of another game. The same rules may have been declared twice.
func (a PatternAgent) judging(b Board) *ntuple.Network {
	n, g := a.network(), b.position().Game()
	if grid, ok := g.Start().(game.Grid); ok && g.Name() == n.Game().Name() {
		if columns, rows := grid.Size(); columns == n.Columns && rows == n.Rows {
			return n
		}
	}
	refuse("lab.agent.plays", a.name)
	return nil
}

// Move is the agent as a player: it takes the move that leads to the best board, and learns nothing.
func (a PatternAgent) Move(b Board) int {
	return contender{Player: a.judging(b).Policy(), badge: badge{name: a.name}}.move(b)
}

// Evaluate says how good a board looks to the agent, for the side to move, from -1 to +1. Give it to [Search].
func (a PatternAgent) Evaluate(b Board) float64 {
	n := a.judging(b)
	if p, ok := probing(b); ok {
		p.name, p.evaluate = a.name, n.Evaluate
		return 0
	}
	value, err := n.Evaluate(b.position())
	must(err)
	return value
}

// Pattern shows one of the agent's patterns, counted from 1, with its best and its worst fillings.
func (a PatternAgent) Pattern(number int) {
	n := a.network()
	best, worst, err := n.Extremes(number, view.Fillings)
	must(err)
	show(painter().Pattern(a.name, n, number, best, worst))
}

// Status shows the agent's games and weights, and draws its patterns.
func (a PatternAgent) Status() { show(painter().Patterns(a.name, a.network())) }

// Games counts the games that the agent has learned from.
func (a PatternAgent) Games() int { return a.network().Games() }

// Reset puts every weight back to zero. [Restore] brings the old ones back.
func (a PatternAgent) Reset() { a.replace(a.newborn()) }

func (a PatternAgent) replace(n *ntuple.Network) {
	startAgain(a.id(), "lab.kept.replaced")
	hold(a.id(), patternMind{n, a.declaration()})
}

// Save writes the agent to a file such as "pia.agent", for other notebooks and for commands.
func (a PatternAgent) Save(path string) {
	path = named(path, ".agent")
	data, err := agentfile.EncodePatterns(a.network())
	must(err)
	writeFile(path, data, isAgentOf(a.game.open()))
	show(sentence("lab.saved", a.name, path))
}

// Load replaces what the agent has learned by what a file holds. An agent declared without patterns takes the file's.
func (a PatternAgent) Load(path string) {
	path = named(path, ".agent")
	n, err := agentfile.DecodePatterns(path, readAgent(path), a.game.open())
	if must(err); len(a.lists) > 0 && !slices.EqualFunc(a.newborn().Patterns(), n.Patterns(), slices.Equal) {
		refuse("patterns.other-file", a.name)
	}
	a.replace(n)
	a.keep(n)
	show(painter().PatternCurve(a.name, n, n.Games()))
}

// String returns the agent's name.
func (a PatternAgent) String() string { return a.name }
