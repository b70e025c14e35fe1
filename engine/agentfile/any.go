package agentfile

import (
	"errors"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
)

// DecodePlayer returns the player of g in a file of any kind.
func DecodePlayer(name string, data []byte, g game.Game) (game.Player, error) {
	a, err := Decode(name, data, g)
	if err == nil {
		return a.Policy(), nil
	} else if !isOtherKind(err) {
		return nil, err
	}
	player, _, err := decodeJudge(name, data, g)
	return player, err
}

// DecodeEvaluation returns the way in which the agent of g in a file judges a position. A table has none.
func DecodeEvaluation(name string, data []byte, g game.Game) (search.Evaluation, error) {
	_, evaluate, err := decodeJudge(name, data, g)
	if isOtherKind(err) {
		return nil, &Error{File: name, Problem: NoEvaluation, Game: g.Name()}
	}
	return evaluate, err
}

// decodeJudge reads either kind of agent that plays by judging positions.
func decodeJudge(name string, data []byte, g game.Game) (game.Player, search.Evaluation, error) {
	n, err := DecodePatterns(name, data, g)
	if err == nil {
		return n.Policy(), n.Evaluate, nil
	} else if !isOtherKind(err) || !weighed(g) {
		return nil, nil, err
	}
	return decodeWeighing(name, data)
}

func isOtherKind(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Problem == OtherKind
}
