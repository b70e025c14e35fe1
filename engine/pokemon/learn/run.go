// Package learn trains a net of package neural: on the games of others, on those of the rule-based
// bot, and then on its own. [Run] is the whole loop, as "samuel pokemon train" runs it. Its parts
// can be used alone: [SelfPlay] makes examples, [WriteExamples] stores them, and [Measure] scores a net.
package learn

import (
	"context"
	"errors"
	"io"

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
	// Lambda is as in [SelfPlay], and so are Open and Anchor, for the rounds.
	Lambda float64
	Open   bool    `json:",omitempty"`
	Anchor float64 `json:",omitempty"`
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
	// Parent, unless nil, is the net to start from. It has the size Net.
	Parent *neural.Net
	// Imported are more examples to imitate, such as those of people's replays.
	Imported []feature.Example
	// Sources describes the referee, the teams, the imports and the parent, so that a run is not resumed with others.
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
