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
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// A Plan is all that decides which net a [Run] makes, besides its teams, its referee and its imports.
type Plan struct {
	Net  neural.Config
	Seed uint64
	// Games are played by the rule-based search, and then Steps of training imitate them.
	Games, Steps int
	// In each of the Rounds that follow, the net plays RoundGames against itself and trains for RoundSteps.
	Rounds, RoundGames, RoundSteps int
	// Nodes is the budget of a decision in the first games, and RoundNodes in the later ones.
	Nodes, RoundNodes int
	// Lambda is as in [SelfPlay].
	Lambda float64
	// Buffer is how many of the latest examples training draws from. Each takes some 850 bytes.
	Buffer int
}

// A Store keeps a run's files.
type Store interface {
	// Open fails with [fs.ErrNotExist] for a file that has not been written.
	Open(name string) (io.ReadCloser, error)
	// Write replaces a file all at once, or not at all.
	Write(name string, data []byte) error
}

// A Run trains a net. All that it has done is in its Store, so after a stop the same Run goes on from there.
type Run struct {
	Plan
	Store Store
	// Referee, Teams and Jobs are as in [SelfPlay]. Jobs also sets how many cores train.
	Referee match.Referee
	Teams   []dex.Team
	Jobs    int
	// Imported are more examples to imitate, such as those of people's replays.
	Imported []feature.Example
	// Sources describes the referee, the teams and the imports, so that a run is not resumed with others.
	Sources string
	// Report, unless nil, hears of each game and each step, one call at a time.
	Report func(Progress)
}

// Progress says how far a run has come.
type Progress struct {
	// Round is 0 during imitation.
	Round int
	// Done and Total count the round's games or, once it is Training, its steps.
	Training    bool
	Done, Total int
	// Curve has a point for each checkpoint so far.
	Curve []Point
}

// A Point is how the net stood at a checkpoint.
type Point struct {
	Round, Step int
	// Training is the average loss since the last point.
	Training neural.Loss
	HeldOut  Scores
}

// ErrNoExamples says that there is nothing to train on.
var ErrNoExamples = errors.New("learn: no examples to train on")

// A FileError names the file of a run that could not be used.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string { return e.Name + ": " + e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

const (
	// gamesPerFile is the most games that a kill can lose.
	gamesPerFile = 250
	batchSize    = 512
	// resultShare of the value to learn is the plain result, since a blend alone teaches too little confidence.
	resultShare = 0.2
	// pointsPerRound is how many checkpoints a round's training has.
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

// Train goes on to the end of the plan, and returns the net with its learning curve.
func (r Run) Train(ctx context.Context) (*neural.Net, []Point, error) {
	const mostPerGame = 2 * mostKept
	s := &session{Run: r}
	if err := s.resume(); err != nil {
		return nil, nil, err
	}
	s.buffer = newBuffer(max(min(r.Buffer, len(r.Imported)+mostPerGame*(r.Games+r.Rounds*r.RoundGames)), 1))
	for round := 0; round <= r.Rounds; round++ {
		if err := s.gather(ctx, round); err != nil {
			return nil, nil, err
		}
		if err := s.train(ctx, round); err != nil {
			return nil, nil, err
		}
	}
	return s.trainer.Net(), s.Curve, nil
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
	total, peak := s.Steps, 4e-3
	if round > 0 {
		total, peak = s.RoundSteps, 1e-3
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
			copies[i].Value += resultShare * (float32(e.Result) - e.Value)
		}
		loss := s.trainer.Step(batch, float32(peak*Schedule(s.Step-start, total)))
		sum.Value, sum.Policy, since = sum.Value+loss.Value, sum.Policy+loss.Policy, since+1
		s.Step++
		done := s.Step - start
		if done*pointsPerRound/total > (done-1)*pointsPerRound/total {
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

// Schedule scales the learning rate at a step of so many: it climbs quickly to 1, and then falls to nearly nothing.
func Schedule(step, steps int) float64 {
	part := (float64(step) + 0.5) / float64(steps)
	return min(part/0.03, 1) * (0.51 + 0.49*math.Cos(math.Pi*part))
}
