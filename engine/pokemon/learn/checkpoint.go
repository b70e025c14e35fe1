package learn

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/samuel/samuel/engine/pokemon/neural"
)

// The checkpoint is one file, so that its parts cannot fall out of step: a line of JSON, then the trainer.
const (
	checkpointName    = "checkpoint"
	checkpointFormat  = "samuel-training"
	checkpointVersion = 1
)

// The names of its fields, and of theirs, are the keys of that line.
type checkpoint struct {
	Format  string
	Version int
	Began   Origin
	// Step counts the steps of all the rounds.
	Step  int
	Curve []Point
}

// sound stands in for the checksum that the line lacks. A wrong step would repeat or skip part of the training.
func (c *checkpoint) sound() bool {
	last := 0
	for _, point := range c.Curve {
		if point.Step <= last {
			return false
		}
		last = point.Step
	}
	return c.Format == checkpointFormat && c.Version >= 1 && c.Step == last
}

// An Origin is what a run began with.
type Origin struct {
	Plan    Plan
	Sources string
}

// A PlanError refuses to resume a run under other settings. Only its Rounds may grow.
type PlanError struct{ Stored, Given Origin }

func (e *PlanError) Error() string {
	return fmt.Sprintf("learn: the run began as %+v, and cannot go on as %+v", e.Stored, e.Given)
}

// resume reads the checkpoint, or writes the first.
func (s *session) resume() error {
	if err := s.Net.Check(); err != nil {
		return err
	}
	given := Origin{s.Plan, s.Sources}
	err := s.read(checkpointName, s.restore)
	if errors.Is(err, fs.ErrNotExist) {
		s.checkpoint = checkpoint{Format: checkpointFormat, Version: checkpointVersion, Began: given}
		net := neural.New(s.Net, s.Seed)
		if s.Parent != nil {
			net = s.Parent.Clone()
		}
		s.trainer = neural.NewTrainer(net, s.Jobs, s.Seed)
		return s.save()
	}
	if err != nil {
		return err
	}
	if s.Began.Plan.Rounds = max(s.Began.Plan.Rounds, s.Rounds); s.Began != given {
		return &PlanError{s.Began, given}
	}
	return nil
}

func (s *session) restore(r io.Reader) (err error) {
	in := bufio.NewReader(r)
	header, _ := in.ReadBytes('\n')
	switch err := json.Unmarshal(header, &s.checkpoint); {
	case s.Format == checkpointFormat && s.Version > checkpointVersion:
		return neural.ErrNewer
	case err != nil || !s.sound():
		return neural.ErrDamaged
	}
	s.trainer, err = neural.ReadTrainer(in, s.Jobs)
	return err
}

func (s *session) save() error {
	var file bytes.Buffer
	if err := errors.Join(json.NewEncoder(&file).Encode(s.checkpoint), s.trainer.Write(&file)); err != nil {
		return err
	}
	return s.Store.Write(checkpointName, file.Bytes())
}
