package kernel

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// shell runs a ! line. As in GoNB, a command that fails does not stop the cell,
// and !* runs in a folder of the kernel's own.
func (s *Session) shell(ctx context.Context, line string, out outlets) error {
	if s.host.NoShell {
		return message.Refusal("kernel.shell.none")
	}
	line, starred := strings.CutPrefix(line, "*")
	dir := s.dir
	if starred {
		if s.scratch == "" {
			var err error
			if s.scratch, err = os.MkdirTemp("", "samuel-session-"); err != nil {
				return err
			}
		}
		dir = s.scratch
	}
	err := s.jobs.Run(ctx, line, func(cmd *exec.Cmd) {
		cmd.Dir = dir
		cmd.Env = append(cmd.Environ(), s.host.Variables()...)
		cmd.Stdout, cmd.Stderr = out.stdout, out.stderr
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		fmt.Fprintln(out.stderr, s.lang().Text("kernel.shell.status", strconv.Itoa(exit.ExitCode())))
	} else if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return message.Failure("kernel.shell.failed", err.Error())
	}
	return nil
}
