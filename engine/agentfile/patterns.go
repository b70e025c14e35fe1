package agentfile

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/ntuple"
)

// EncodePatterns returns the file that holds a network of patterns.
func EncodePatterns(n *ntuple.Network) ([]byte, error) {
	body, err := n.Snapshot()
	if err != nil {
		return nil, err
	}
	return seal(n.Game(), patterns, body)
}

// DecodePatterns is [Decode] for a network of patterns.
func DecodePatterns(name string, data []byte, g game.Game) (*ntuple.Network, error) {
	body, err := unseal(name, data, g, patterns)
	if err != nil {
		return nil, err
	}
	n, err := ntuple.Restore(g, body)
	if err != nil {
		return nil, &Error{File: name, Problem: Damaged, Game: g.Name()}
	}
	return n, nil
}
