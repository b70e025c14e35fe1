package learn

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

const (
	// gamesPerFile is the most games that a kill can lose.
	gamesPerFile = 250
	batchSize    = 512
	// resultShare of the value to learn is the plain result, since a blend alone teaches too little confidence.
	resultShare = 0.2
	// pointsPerRound is how many checkpoints a round's training has. The many short rounds of open games have one each.
	pointsPerRound = 10
)

// A session is a Run in progress.
type session struct {
	Run
	checkpoint
	trainer *neural.Trainer
	buffer  *buffer
	// games and steps count those of the rounds so far.
	games, steps int
}

func (s *session) report(round int, training bool, done, total int) {
	if s.Report != nil {
		s.Report(Progress{round, training, done, total, s.Curve})
	}
}

// gather adds a round's games to the buffer, and plays those that the store lacks.
func (s *session) gather(ctx context.Context, round int) error {
	play := SelfPlay{Referee: s.Referee, Teams: s.Teams, Bot: bot.Options{Nodes: s.Nodes}, Lambda: s.Lambda, Jobs: s.Jobs}
	total := s.Games
	s.buffer.training.fresh = 0
	if round > 0 {
		total, play.Bot = s.RoundGames, bot.Options{Nodes: s.RoundNodes, Net: s.trainer.Net()}
		play.Open, play.Anchor = s.Open, s.Anchor
	}
	for done := 0; done < total; {
		first, count := s.games+done, min(gamesPerFile, total-done)
		name := fmt.Sprintf("games-%07d.examples", first)
		err := s.read(name, func(r io.Reader) error { return eachExample(r, s.buffer.add) })
		if errors.Is(err, fs.ErrNotExist) {
			played := done
			err = s.record(ctx, play, name, first, count, func() { played++; s.report(round, false, played, total) })
		}
		if err = errors.Join(err, context.Cause(ctx)); err != nil {
			return err
		}
		done += count
		s.report(round, false, done, total)
	}
	for i := 0; i < len(s.Imported) && round == 0; i++ {
		s.buffer.add(&s.Imported[i])
	}
	s.games += total
	return nil
}

func (s *session) record(ctx context.Context, play SelfPlay, name string, first, count int, played func()) error {
	examples, err := play.Play(ctx, s.Seed, first, count, played)
	if err != nil {
		return err
	}
	for i := range examples {
		s.buffer.add(&examples[i])
	}
	var file bytes.Buffer
	if err := WriteExamples(&file, examples); err != nil {
		return err
	}
	return s.Store.Write(name, file.Bytes())
}

func (s *session) read(name string, parse func(io.Reader) error) error {
	file, err := s.Store.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	if err := parse(file); err != nil {
		return &FileError{name, err}
	}
	return nil
}

// train takes those of a round's steps that the checkpoint has not.
func (s *session) train(ctx context.Context, round int) error {
	total, peak, points := s.Steps, 4e-3, pointsPerRound
	switch {
	case round > 0:
		total, peak = s.RoundSteps, 1e-3
	case s.Parent != nil && len(s.buffer.training.examples) == 0:
		total = 0 // there is nothing to imitate, and no need
	}
	if round > 0 && s.Open {
		points = 1
	}
	start := s.steps
	if s.steps += total; s.Step >= s.steps {
		return nil
	}
	if len(s.buffer.training.examples) == 0 {
		return ErrNoExamples
	}
	// A game has many choices but one result, so it is the value that overfits first, and these guard it.
	s.trainer.PolicyWeight, s.trainer.Decay, s.trainer.TagDropout = 0.3, 0.1, 0.3
	plain := float32(resultShare)
	if round > 0 && s.Open { // whose games are too many to learn by heart, and whose values are bold enough
		s.trainer.Decay, s.trainer.TagDropout, plain = 0.02, 0.15, 0
	}
	rules := Calibrate(s.buffer.training.examples)
	batch, sum, since := make([]*feature.Example, batchSize), neural.Loss{}, 0.0
	copies := make([]feature.Example, batchSize)
	for s.Step < s.steps {
		if err := context.Cause(ctx); err != nil {
			return err
		}
		s.buffer.draw(batch, rand.New(rand.NewPCG(s.Seed, uint64(s.Step))))
		for i, e := range batch {
			copies[i], batch[i] = *e, &copies[i]
			copies[i].Value += plain * (float32(e.Result) - e.Value)
		}
		loss := s.trainer.Step(batch, float32(peak*schedule(s.Step-start, total)))
		sum.Value, sum.Policy, since = sum.Value+loss.Value, sum.Policy+loss.Policy, since+1
		s.Step++
		done := s.Step - start
		if done*points/total > (done-1)*points/total {
			mean := neural.Loss{Value: sum.Value / since, Policy: sum.Policy / since}
			s.Curve = append(s.Curve, Point{round, s.Step, mean, Measure(s.trainer.Net(), rules, s.buffer.heldOut.examples)})
			if err := s.save(); err != nil {
				return err
			}
			sum, since = neural.Loss{}, 0
		}
		s.report(round, true, done, total)
	}
	return nil
}

// schedule scales the learning rate at a step of so many: it climbs quickly to 1, and then falls to nearly nothing.
func schedule(step, steps int) float64 {
	part := (float64(step) + 0.5) / float64(steps)
	return min(part/0.03, 1) * (0.51 + 0.49*math.Cos(math.Pi*part))
}
