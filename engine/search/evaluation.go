package search

import "github.com/samuel/samuel/engine/game"

// An Evaluation guesses how good an unfinished position is for the side to move.
type Evaluation func(game.State) (float64, error)

// Sure is the value of a won game beside guesses, which are held to half of it.
const Sure = 1e9

// Judge is the game's own evaluation, or 0 in a game that has none.
func Judge(s game.State) (float64, error) {
	if judged, ok := s.(game.Judged); ok {
		return judged.Judge(), nil
	}
	return 0, nil
}
