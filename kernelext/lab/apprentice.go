package lab

import (
	"slices"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
)

// An Apprentice learns checkers as Arthur Samuel's program did: it plays against
// itself, and finds out how much each feature of a board is worth.
type Apprentice struct {
	name string
}

// Samuel makes an agent for checkers, with every weight at zero. What it learns is kept under its name, with
// the notebook, until [Setup] or Reset sets it aside.
func Samuel(name string) Apprentice { return Apprentice{name: name} }

func (a Apprentice) id() agents.ID { return idOf(host.Weights, a.name) }

func (a Apprentice) learner() *checkers.Learner {
	return held(a.id(), func(data []byte) *checkers.Learner {
		if data == nil {
			return &checkers.Learner{}
		}
		l, err := agentfile.DecodeWeights(a.name, data)
		mustDecode(a.id(), err)
		return l
	})
}

func (a Apprentice) keep(l *checkers.Learner) {
	data, err := agentfile.EncodeWeights(l)
	must(err)
	store(a.id(), data, l.Games)
}

// Train plays so many training games, and draws the weights as they change.
// If you stop it, the agent keeps those played so far.
func (a Apprentice) Train(games int) {
	must(qlearn.CheckEpisodes(games))
	l := *a.learner()
	l.History = slices.Clone(l.History)
	panel, goal := newPanel(), l.Games+games
	must(train(a.id(), func() { a.keep(&l) }, func(pause func()) error {
		for ; l.Games < goal; pause() {
			if l.Train(1, dice()); panel.age() > 2*frameTime && watched() {
				panel.show(painter().Weights(a.name, &l, goal), true)
			}
		}
		return nil
	}))
	hold(a.id(), &l)
	panel.show(painter().Weights(a.name, &l, goal), false)
}

// Move is the agent as a player: it looks four moves ahead, and learns nothing.
func (a Apprentice) Move(b Board) int {
	if b.position().Game() != (checkers.Game{}) {
		refuse("lab.agent.plays", a.name)
	}
	return contender{Player: a.learner().Policy(), badge: badge{name: a.name}}.move(b)
}

// Evaluate says how good a board looks to the agent, for the side to move: it multiplies each feature's count by
// its weight, and adds them up.
func (a Apprentice) Evaluate(b Board) float64 {
	if p, ok := probing(b); ok {
		p.name = a.name
		return 0
	}
	return a.learner().Evaluate(b.checkers(a.name + ".Evaluate"))
}

// Explain shows a board, and how the agent's evaluation of it adds up.
func (a Apprentice) Explain(b Board) {
	show(painter().WeightedSum(a.name, a.learner(), b.checkers(a.name+".Explain")))
}

// Weights shows every weight, and how it has changed.
func (a Apprentice) Weights() { show(painter().Weights(a.name, a.learner(), 0)) }

// Weight returns the weight of one feature, such as "kings".
func (a Apprentice) Weight(feature string) float64 { return a.learner().Weights[featureNamed(feature)] }

// Games counts the games that the agent has learned from.
func (a Apprentice) Games() int { return a.learner().Games }

// Reset puts every weight back to zero. [Restore] brings the old ones back.
func (a Apprentice) Reset() {
	startAgain(a.id(), "lab.kept.replaced")
	hold(a.id(), nil)
}

// Save writes the agent to a file such as "arthur.agent", for other notebooks and for commands.
func (a Apprentice) Save(path string) {
	path = named(path, ".agent")
	data, err := agentfile.EncodeWeights(a.learner())
	must(err)
	writeFile(path, data, isAgentOf(checkers.Game{}))
	show(sentence("lab.saved", a.name, path))
}

// Load replaces what the agent has learned by what a file holds.
func (a Apprentice) Load(path string) {
	path = named(path, ".agent")
	l, err := agentfile.DecodeWeights(path, readAgent(path))
	must(err)
	a.Reset()
	a.keep(l)
	a.Weights()
}

// String returns the agent's name.
func (a Apprentice) String() string { return a.name }
