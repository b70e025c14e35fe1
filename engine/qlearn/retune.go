package qlearn

import "errors"

// ErrOtherTable is returned for settings under which an agent's values would mean something else.
var ErrOtherTable = errors.New("the table was learned with other ingredients")

// Retune returns a copy of the agent that goes on under other settings, with the built-in
// reward. It refuses what [New] does, and a change of Negamax or Symmetry after the first game.
func (a *Agent) Retune(s Settings) (*Agent, error) {
	if a.episodes > 0 && (s.Negamax != a.settings.Negamax || s.Symmetry != a.settings.Symmetry) {
		return nil, ErrOtherTable
	}
	if err := s.check(a.game); err != nil {
		return nil, err
	}
	saved := a.save()
	saved.Settings, saved.Epsilon = s, s.epsilonAfter(a.episodes)
	return restore(a.game, saved)
}
