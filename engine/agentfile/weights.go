package agentfile

import (
	"encoding/json"
	"math"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/search"
)

// A moment names its weights, so that a person can read the file.
type moment struct {
	Games   int                `json:"games"`
	Weights map[string]float64 `json:"weights"`
}

type weightsBody struct {
	moment
	History []moment `json:"history"`
}

func momentOf(games int, weights checkers.Vector) moment {
	m := moment{games, map[string]float64{}}
	for f, name := range checkers.FeatureNames() {
		m.Weights[name] = weights[f]
	}
	return m
}

// vector reports false unless there is a weight of a sane size for each feature, and no other.
func (m moment) vector() (weights checkers.Vector, ok bool) {
	const heaviest = 1000
	for f, name := range checkers.FeatureNames() {
		if weights[f], ok = m.Weights[name]; !ok || math.Abs(weights[f]) > heaviest {
			return weights, false
		}
	}
	return weights, len(m.Weights) == len(weights) && m.Games >= 0
}

// EncodeWeights returns the file that holds a checkers learner.
func EncodeWeights(l *checkers.Learner) ([]byte, error) {
	body := weightsBody{moment: momentOf(l.Games, l.Weights)}
	for _, m := range l.History {
		body.History = append(body.History, momentOf(m.Games, m.Weights))
	}
	return body.seal()
}

func (b weightsBody) seal() ([]byte, error) {
	text, err := json.Marshal(b)
	if err != nil {
		return nil, err
	}
	return seal(checkers.Game{}, linear, text)
}

// DecodeWeights is [Decode] for a checkers learner.
func DecodeWeights(name string, data []byte) (*checkers.Learner, error) {
	text, err := unseal(name, data, checkers.Game{}, linear)
	if err != nil {
		return nil, err
	}
	var body weightsBody
	unread := json.Unmarshal(text, &body)
	weights, sound := body.vector()
	l := &checkers.Learner{Weights: weights, Games: body.Games}
	for _, m := range body.History {
		weights, ok := m.vector()
		sound = sound && ok && m.Games <= l.Games
		l.History = append(l.History, checkers.Moment{Games: m.Games, Weights: weights})
	}
	if unread != nil || !sound {
		return nil, &Error{File: name, Problem: Damaged, Game: checkers.Game{}.Name()}
	}
	return l, nil
}

// weighed reports whether a file of weights can hold a player of g.
func weighed(g game.Game) bool { return g == checkers.Game{} }

// decodeWeighing returns the learner in a file as a player and as an evaluation.
func decodeWeighing(name string, data []byte) (game.Player, search.Evaluation, error) {
	l, err := DecodeWeights(name, data)
	if err != nil {
		return nil, nil, err
	}
	return l.Policy(), func(s game.State) (float64, error) { return l.Evaluate(s.(checkers.Board)), nil }, nil
}
