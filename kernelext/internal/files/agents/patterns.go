package agents

import (
	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/ntuple"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/files"
)

// SavePatterns is [SaveAgent] for a network of patterns.
func SavePatterns(from files.Texts, path string, n *ntuple.Network) error {
	data, err := agentfile.EncodePatterns(n)
	if err != nil {
		return err
	}
	return Output(from, path, n.Game()).Write(data)
}

// LoadPatterns reads a network of patterns for g.
func LoadPatterns(from files.Texts, path string, g game.Game) (*ntuple.Network, error) {
	text, err := from.Text(path, maxAgent)
	if err != nil {
		return nil, err
	}
	return agentfile.DecodePatterns(path, []byte(text), g)
}

// LoadEvaluation reads an agent of g, to search with.
func LoadEvaluation(from files.Texts, path string, g game.Game) (search.Evaluation, error) {
	text, err := from.Text(path, maxAgent)
	if err != nil {
		return nil, err
	}
	return agentfile.DecodeEvaluation(path, []byte(text), g)
}
