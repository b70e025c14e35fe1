package qlearn

import (
	"cmp"
	"errors"
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// Settings say how an agent learns. Start from [Classic] or [Fast].
type Settings struct {
	// Alpha is the share of each error that an update corrects.
	Alpha float64 `json:"alpha"`
	// Gamma is what a reward is worth for each step that it lies ahead.
	Gamma float64 `json:"gamma"`
	// Epsilon is the chance of exploring in the first game. It is multiplied by
	// Decay after every game, until it has fallen to MinEpsilon.
	Epsilon    float64 `json:"epsilon"`
	Decay      float64 `json:"decay"`
	MinEpsilon float64 `json:"min_epsilon"`
	// Draw is the built-in reward for a draw. A win earns 1 and a loss -1.
	Draw float64 `json:"draw"`

	// Negamax learns from the opponent's best reply, not from the reply it happened to make.
	Negamax bool `json:"negamax"`
	// Symmetry keeps one value for all moves that lead to the same position, turned or mirrored.
	Symmetry bool `json:"symmetry"`
	// LeastTried explores with the move tried least often, not with any move.
	LeastTried bool `json:"least_tried"`
	// Sweep carries every change back through the moves already tried. It needs Negamax.
	Sweep bool `json:"sweep"`
	// Sarsa learns from the move that will really be played next, not from the best one. It is for one player.
	Sarsa bool `json:"sarsa,omitempty"`
}

// Classic returns the settings of the original classroom learner.
func Classic() Settings {
	return Settings{Alpha: 0.2, Gamma: 0.9, Epsilon: 1, Decay: 0.9997, MinEpsilon: 0.01, Draw: 0.3}
}

// Usual returns [Classic], unless g is for one player. Then it returns the settings of Sutton and
// Barto's cliff, but for a lower α: at 0.5, SARSA's values are so noisy that one final policy in five walks in circles.
// In a game with dice, α is low enough to average over many rolls.
func Usual(g game.Game) Settings {
	if g.Players() == 1 {
		return Settings{Alpha: 0.25, Gamma: 1, Epsilon: 0.1, Decay: 1}
	}
	s := Classic()
	if game.HasDice(g.Start()) {
		s.Alpha, s.Gamma = 0.05, gammaWithDice
	}
	return s
}

// Fast returns settings that master tic-tac-toe in a few hundred games. Alpha can be 1
// because Negamax depends neither on the reply that was made nor on how the dice fell.
func Fast() Settings {
	return Settings{
		Alpha: 1, Gamma: 0.9, Epsilon: 1, Decay: 1,
		Negamax: true, Symmetry: true, LeastTried: true, Sweep: true,
	}
}

// Hastened returns [Fast] with the discount of s, which is the one that [Usual] finds right for the game.
func (s Settings) Hastened() Settings {
	fast := Fast()
	fast.Gamma = s.Gamma
	return fast
}

// The settings that cannot be had together.
var (
	ErrSweepAlone   = errors.New("sweeping needs the negamax update")
	ErrCustomReward = errors.New("negamax and symmetry would distort a custom reward")
	ErrNeedsSolo    = errors.New("SARSA needs a game for one")
	ErrNeedsFoe     = errors.New("negamax and symmetry need two players")
)

func (s Settings) check(g game.Game) error {
	switch {
	case s.Sweep && !s.Negamax:
		return ErrSweepAlone
	case s.Sarsa && g.Players() != 1:
		return ErrNeedsSolo
	case (s.Negamax || s.Symmetry) && g.Players() != 2:
		return ErrNeedsFoe
	}
	return cmp.Or(
		game.CheckRange("alpha", s.Alpha, 0, 1),
		game.CheckRange("gamma", s.Gamma, 0, 1),
		game.CheckRange("epsilon", s.Epsilon, 0, 1),
		game.CheckRange("decay", s.Decay, 0, 1),
		game.CheckRange("epsilon", s.MinEpsilon, 0, 1),
		game.CheckRange("reward", s.Draw, -MaxReward, MaxReward),
	)
}

// epsilonAfter returns the chance of exploring once the given number of games have been played.
func (s Settings) epsilonAfter(episodes int) float64 {
	epsilon := s.Epsilon
	for ; episodes > 0 && epsilon != s.decayed(epsilon); episodes-- {
		epsilon = s.decayed(epsilon)
	}
	return epsilon
}

func (s *Settings) decayed(epsilon float64) float64 {
	return max(epsilon*s.Decay, min(epsilon, s.MinEpsilon))
}

// Method returns the settings that "classic", "fast" or "sarsa" stands for in a game, or a [*game.NameError].
func Method(name string, g game.Game) (Settings, error) {
	switch strings.ToLower(name) {
	case "classic":
		return Usual(g), nil
	case "sarsa":
		s := Usual(g)
		s.Sarsa = true
		return s, nil
	case "fast":
		return Usual(g).Hastened(), nil
	}
	return Settings{}, &game.NameError{Kind: "method", Name: name, Known: []string{"classic", "fast", "sarsa"}}
}
