// Package store reads and writes .agent files, for notebooks and commands alike.
package store

import (
	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/textfile"
)

// maxAgent is above the size of the largest table.
const maxAgent = 200 << 20

// LoadAgent reads an agent of g, even from a file that an editor has saved again.
func LoadAgent(path string, g game.Game) (*qlearn.Agent, error) {
	text, err := textfile.Read(path, maxAgent)
	if err != nil {
		return nil, err
	}
	return agentfile.Decode(path, []byte(text), g)
}

// SaveAgent replaces the file at path in one step.
func SaveAgent(path string, a *qlearn.Agent) error {
	data, err := agentfile.Encode(a)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o644)
}

// LoadPlayer reads an agent of g, of whatever kind, to play with.
func LoadPlayer(path string, g game.Game) (game.Player, error) {
	text, err := textfile.Read(path, maxAgent)
	if err != nil {
		return nil, err
	}
	return agentfile.DecodePlayer(path, []byte(text), g)
}

// LoadWeights is [LoadAgent] for the checkers learner.
func LoadWeights(path string) (*checkers.Learner, error) {
	text, err := textfile.Read(path, maxAgent)
	if err != nil {
		return nil, err
	}
	return agentfile.DecodeWeights(path, []byte(text))
}

// SaveWeights is [SaveAgent] for the checkers learner.
func SaveWeights(path string, l *checkers.Learner) error {
	data, err := agentfile.EncodeWeights(l)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o644)
}
