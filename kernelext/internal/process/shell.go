package process

import (
	"context"
	"os/exec"
	"sync"
)

// A Shell runs lines in the system's shell. What a line leaves in the background runs on
// until the Shell is closed or this process ends, however it ends. The zero Shell is ready to use.
type Shell struct {
	mu sync.Mutex
	// keeper is nil until the first line.
	keeper *keeper
}

// Run runs a line, after prepare has set its folder, environment and streams. It waits
// for the line, and at most a second more for what is in the background to stop writing.
func (s *Shell) Run(ctx context.Context, line string, prepare func(*exec.Cmd)) error {
	cmd := shellCommand(ctx, line)
	prepare(cmd)
	if err := s.start(cmd); err != nil {
		return err
	}
	return cmd.Wait()
}

func (s *Shell) start(cmd *exec.Cmd) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.keeper == nil {
		if s.keeper, err = newKeeper(); err != nil {
			return err
		}
	}
	return s.keeper.start(cmd)
}

// Close ends all that the lines started.
func (s *Shell) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.keeper != nil {
		s.keeper.endAll()
		s.keeper = nil
	}
}
