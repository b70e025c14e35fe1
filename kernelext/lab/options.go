package lab

import "github.com/samuel/samuel/engine/qlearn"

// An Option changes how an [Agent] learns. Their order does not matter.
type Option struct {
	// Options of a lower rank are applied first.
	rank   int
	change func(*qlearn.Settings)
	reward func(Step) float64
}

const (
	method = iota - 1
	usual
	refinement
)

// Fast makes an agent that becomes unbeatable at tic-tac-toe in a few hundred games. It puts together
// [WithNegamax], [WithSymmetry], [WithLeastTried] and [WithSweep], with α and ε at 1.
func Fast() Option {
	return Option{rank: method, change: func(s *qlearn.Settings) { *s = s.Hastened() }}
}

// WithReward makes the agent learn from your own reward function.
func WithReward(reward func(Step) float64) Option { return Option{reward: reward} }

// WithAlpha sets α, from 0 to 1: how far each update moves a value. At 0 the agent learns nothing, and at 1 it
// believes only the last thing that happened.
func WithAlpha(alpha float64) Option {
	return Option{change: func(s *qlearn.Settings) { s.Alpha = alpha }}
}

// WithGamma sets γ, from 0 to 1: how much the future counts. A reward is multiplied by γ for each move that it
// lies ahead.
func WithGamma(gamma float64) Option {
	return Option{change: func(s *qlearn.Settings) { s.Gamma = gamma }}
}

// WithEpsilon sets ε, from 0 to 1: the chance of exploring. It stays fixed, unless there is also [WithDecay].
func WithEpsilon(epsilon float64) Option {
	return Option{change: func(s *qlearn.Settings) { s.Epsilon, s.Decay = epsilon, 1 }}
}

// WithDecay multiplies ε by decay after every game, so that the agent explores less and less.
func WithDecay(decay float64) Option {
	return Option{rank: refinement, change: func(s *qlearn.Settings) { s.Decay = decay }}
}

// WithNegamax makes the agent expect the opponent's best reply, and a draw worth 0 to both.
func WithNegamax() Option {
	return Option{change: func(s *qlearn.Settings) { s.Negamax, s.Draw = true, 0 }}
}

// WithSymmetry gives one value to all the moves that lead to the same board, turned or mirrored.
func WithSymmetry() Option { return Option{change: func(s *qlearn.Settings) { s.Symmetry = true }} }

// WithLeastTried makes the agent explore with the move that it has tried least.
func WithLeastTried() Option { return Option{change: func(s *qlearn.Settings) { s.LeastTried = true }} }

// WithSweep passes each new value back at once to the moves already tried that lead to it. It needs
// [WithNegamax].
func WithSweep() Option { return Option{change: func(s *qlearn.Settings) { s.Sweep = true }} }

// WithSarsa makes an agent in a maze learn from the move that it will really play next, not from the best one.
func WithSarsa() Option { return Option{change: func(s *qlearn.Settings) { s.Sarsa = true }} }

func (l Learner) settings() qlearn.Settings {
	s := qlearn.Usual(l.game.open())
	for rank := method; rank <= refinement; rank++ {
		for _, o := range l.options {
			if o.rank == rank && o.change != nil {
				o.change(&s)
			}
		}
	}
	return s
}
