// Package agents reads and writes .agent files, for notebooks and commands alike,
// and has the [Shelf] on which a notebook's agents last from one day to the next.
package agents

import (
	"errors"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
)

// maxAgent is above the size of the largest table.
const maxAgent = 200 << 20

// SaveAgent writes the [Output] at path in one step.
func SaveAgent(from files.Texts, path string, a *qlearn.Agent) error {
	data, err := agentfile.Encode(a)
	if err != nil {
		return err
	}
	return Output(from, path, a.Game()).Write(data)
}

// Output is a file for an agent of g, which replaces nothing but another agent of g.
func Output(from files.Texts, path string, g game.Game) atomicfile.Output {
	return atomicfile.Output{Path: path, Replaces: func(path string) error {
		text, err := from.Text(path, maxAgent)
		if err != nil {
			return err
		}
		return Replaceable(path, text, g)
	}}
}

// Replaceable refuses the text of any file but an agent of g.
func Replaceable(path, text string, g game.Game) error {
	e, refused := errors.AsType[*agentfile.Error](agentfile.Verify(path, []byte(text), g))
	switch {
	case !refused:
		return nil
	case e.Problem == agentfile.Foreign:
		return atomicfile.Foreign(path)
	case e.Problem == agentfile.OtherGame:
		return files.Refuse(path, files.OtherGame)
	}
	return &files.Error{Path: path, Problem: files.Unreadable, Cause: e}
}

// LoadPlayer reads an agent of g, of whatever kind, to play with.
func LoadPlayer(from files.Texts, path string, g game.Game) (game.Player, error) {
	text, err := from.Text(path, maxAgent)
	if err != nil {
		return nil, err
	}
	return agentfile.DecodePlayer(path, []byte(text), g)
}

// SaveWeights is [SaveAgent] for the checkers learner.
func SaveWeights(from files.Texts, path string, l *checkers.Learner) error {
	data, err := agentfile.EncodeWeights(l)
	if err != nil {
		return err
	}
	return Output(from, path, checkers.Game{}).Write(data)
}
