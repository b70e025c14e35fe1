package classroom

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
)

// A lesson is an agent after a job, ready to be stored and played against.
type lesson struct {
	progress
	brain  brain
	packed []byte
}

func lessonOf(ctx context.Context, a *qlearn.Agent, before progress) (*lesson, error) {
	l := &lesson{progress: progress{Settings: a.Settings(), Episodes: a.Episodes(), States: a.States(), Epsilon: a.Epsilon()}}
	if a.Episodes() > 0 {
		a.Examine()
		l.brain, l.Exam = brainOf(a), a.Curve()[len(a.Curve())-1]
		v, err := audit.Run(ctx, rules, l.brain.policy())
		if err != nil {
			return nil, err
		}
		if l.LosingLines = v.Seats[0].LosingLines + v.Seats[1].LosingLines; v.Unbeatable() {
			if l.ProvedAt = before.ProvedAt; l.ProvedAt == 0 || l.ProvedAt > a.Episodes() {
				l.ProvedAt = a.Episodes()
			}
		}
	}
	file, err := agentfile.Encode(a)
	l.packed = pack(file)
	return l, err
}

// agentOf opens a copy of a student's agent.
func (c *Class) agentOf(s *student) (*qlearn.Agent, error) {
	file, err := c.store.agentFile(s.id)
	if err != nil {
		return nil, err
	} else if file == nil {
		return qlearn.New(rules, s.snapshot().Settings)
	}
	return agentfile.Decode(storeFile, file, rules)
}

// brainOf returns what a student's agent knows. After a restart, the first call reads it from the store.
func (c *Class) brainOf(s *student) (brain, error) {
	s.mu.Lock()
	b, known := s.brain, s.brain != nil || s.record.Episodes == 0
	s.mu.Unlock()
	if known {
		return b, nil
	}
	s.saving.Lock()
	defer s.saving.Unlock()
	err := c.reading.run(c.closing, func() error {
		a, err := c.agentOf(s)
		if err == nil {
			b = brainOf(a)
			s.mu.Lock()
			defer s.mu.Unlock()
			s.brain = b
		}
		return err
	})
	return b, err
}

// occupy does a student's one job. It goes on if their browser leaves, so that a reload loses nothing.
func (c *Class) occupy(s *student, job func(ctx context.Context) error) error {
	ctx, abandon := context.WithCancel(c.closing)
	defer abandon()
	if err := s.turn.enter(ctx); err != nil {
		return err
	}
	defer s.turn.leave()
	mark := func(f func()) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.abandon = f
	}
	mark(abandon)
	defer mark(nil)
	return job(ctx)
}

func (s *student) busy() bool { return len(s.turn.slots) > 0 }

// An edit changes a copy of an agent, or returns another in its place.
type edit func(ctx context.Context, a *qlearn.Agent) (*qlearn.Agent, error)

// apply runs an edit in a lane, and stores the result. If anything fails, the agent is as it was.
func (c *Class) apply(ctx context.Context, s *student, in *lane, e edit) error {
	var l *lesson
	err := in.run(ctx, func() error {
		old, err := c.agentOf(s)
		if err != nil {
			return err
		}
		a, err := e(ctx, old)
		if err != nil {
			return err
		}
		before := s.snapshot().progress
		if a.Episodes() < old.Episodes() || a != old && a.States() != old.States() {
			before = progress{} // another agent: the old one's proof is not its own
		}
		l, err = lessonOf(ctx, a, before)
		return err
	})
	if err != nil {
		return err
	}
	return c.change(s, l, func(*record) {})
}

func freshDice() game.Dice { return game.NewDice(rand.Uint64(), 0) }

// learn is [Class.apply] for an edit that trains, with the student's reward if they have one.
func (c *Class) learn(ctx context.Context, s *student, train func(ctx context.Context, a *qlearn.Agent) error) error {
	source, in := s.snapshot().Reward, c.training
	if source != "" {
		in = c.scripts
	}
	return c.apply(ctx, s, in, func(ctx context.Context, a *qlearn.Agent) (*qlearn.Agent, error) {
		if source == "" {
			return a, train(ctx, a)
		}
		return a, withScript(ctx, rewardRole, source, nil, func(ctx context.Context, script *script) error {
			if err := a.UseReward(script.Rewards); err != nil {
				return err
			}
			return train(ctx, a)
		})
	})
}

// train plays so many games. A long request goes to the back of the queue after each slice.
func (c *Class) train(s *student, episodes int, chart bool, then func(*qlearn.Agent)) error {
	return c.occupy(s, func(ctx context.Context) (err error) {
		slice := 100_000
		if s.snapshot().Settings.Sweep {
			slice = 10_000
		}
		for first := true; err == nil && (first || episodes > 0); first = false {
			games := min(episodes, slice)
			episodes -= games
			err = c.learn(ctx, s, func(ctx context.Context, a *qlearn.Agent) (err error) {
				if chart {
					err = a.Chart(games, freshDice(), func(int) error { return ctx.Err() })
				} else {
					err = a.Train(games, freshDice())
				}
				if err == nil && episodes == 0 {
					then(a)
				}
				return err
			})
		}
		return err
	})
}

// reset stops any job, and gives the student a newborn agent with the given settings.
func (c *Class) reset(s *student, settings qlearn.Settings) error {
	a, err := qlearn.New(rules, settings)
	if err != nil {
		return err
	}
	s.interrupt()
	return c.occupy(s, func(ctx context.Context) error {
		l, err := lessonOf(ctx, a, progress{})
		if err != nil {
			return err
		}
		return c.change(s, l, func(r *record) { r.Tally = [3]int{} })
	})
}

// scriptTime is how long one job may keep a script running. A slow but honest one fits.
const scriptTime = 40 * time.Second

func tooSlow(ctx context.Context, err error) error {
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return refusal(http.StatusUnprocessableEntity, "script.limit.clock", int(scriptTime.Seconds()))
	}
	return err
}
