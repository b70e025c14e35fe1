package classroom

import (
	"cmp"
	"context"
	"math/rand/v2"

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
	// another is set if the agent takes the place of the student's, and does not carry it on.
	another bool
}

func lessonOf(ctx context.Context, t *trainee) (*lesson, error) {
	a := t.Agent
	l := &lesson{progress: progress{Settings: a.Settings(), Episodes: a.Episodes(), States: a.States(), Epsilon: a.Epsilon()}}
	if a.Episodes() > 0 {
		a.Examine()
		l.brain, l.Exam = brainOf(a), a.Curve()[len(a.Curve())-1]
		v, err := audit.Run(ctx, rules, l.brain.policy())
		if err != nil {
			return nil, err
		}
		if l.LosingLines = v.Seats[0].LosingLines + v.Seats[1].LosingLines; v.Unbeatable() {
			l.ProvedAt = cmp.Or(t.passedAt, a.Episodes())
		} else {
			l.Lapsed = t.passedAt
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
type edit func(ctx context.Context, t *trainee) (*trainee, error)

// apply runs an edit in a lane, and stores the result. If anything fails, the agent is as it was.
func (c *Class) apply(ctx context.Context, s *student, in *lane, e edit) error {
	var l *lesson
	err := in.run(ctx, func() error {
		a, err := c.agentOf(s)
		if err != nil {
			return err
		}
		before := s.snapshot()
		old := &trainee{Agent: a, passedAt: cmp.Or(before.ProvedAt, before.Lapsed)}
		t, err := e(ctx, old)
		if err != nil {
			return err
		}
		if l, err = lessonOf(ctx, t); err == nil {
			l.another = t != old
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.change(s, l, func(*record) {})
}

func freshDice() game.Dice { return game.NewDice(rand.Uint64(), 0) }

// learn is [Class.apply] for an edit that trains, with the student's reward if they have one.
func (c *Class) learn(ctx context.Context, s *student, train func(ctx context.Context, t *trainee) error) error {
	source, in := s.snapshot().Reward, c.training
	if source != "" {
		in = c.scripts
	}
	return c.apply(ctx, s, in, func(ctx context.Context, t *trainee) (*trainee, error) {
		if source == "" {
			return t, train(ctx, t)
		}
		return t, withScript(ctx, rewardRole, source, nil, func(ctx context.Context, script *script) error {
			if err := t.UseReward(script.Rewards); err != nil {
				return err
			}
			return train(ctx, t)
		})
	})
}

// train plays so many games, and adds so many exams to the curve for each slice of them.
// A long request goes to the back of the queue after each slice.
func (c *Class) train(s *student, episodes, exams int, then func(*qlearn.Agent)) error {
	return c.occupy(s, func(ctx context.Context) (err error) {
		slice := 100_000
		if s.snapshot().Settings.Sweep {
			slice = 10_000
		}
		for first := true; err == nil && (first || episodes > 0); first = false {
			games := min(episodes, slice)
			episodes -= games
			err = c.learn(ctx, s, func(ctx context.Context, t *trainee) (err error) {
				if s == c.shared { // which is in no ranking
					err = t.Train(games, freshDice())
				} else {
					err = t.train(ctx, games, exams, freshDice())
				}
				if err == nil && episodes == 0 {
					then(t.Agent)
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
		l, err := lessonOf(ctx, &trainee{Agent: a})
		if err != nil {
			return err
		}
		l.another = true
		return c.change(s, l, func(r *record) { r.Tally = [3]int{} })
	})
}
