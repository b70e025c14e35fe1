package agentfile

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
)

// Encode returns the file that holds a.
func Encode(a *qlearn.Agent) ([]byte, error) {
	body, err := a.Snapshot()
	if err != nil {
		return nil, err
	}
	return seal(a.Game(), qTable, body)
}

// Decode returns the agent of g in data, or an [*Error] that calls the file by name.
func Decode(name string, data []byte, g game.Game) (*qlearn.Agent, error) {
	body, err := unseal(name, data, g, qTable)
	if err != nil {
		return nil, err
	}
	a, err := qlearn.Restore(g, body)
	if err != nil {
		return nil, &Error{File: name, Problem: Damaged, Game: g.Name()}
	}
	return a, nil
}
