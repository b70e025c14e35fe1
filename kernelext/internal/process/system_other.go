//go:build !unix && !windows

package process

import (
	"context"
	"errors"
	"os/exec"
	"syscall"
)

// A browser has no processes, so nothing starts and there is nothing to end.

func ownGroup(syscall.Signal) *syscall.SysProcAttr { return nil }

func killGroup(int) {}

func shellCommand(ctx context.Context, line string) *exec.Cmd { return Command(ctx, "sh", "-c", line) }

type keeper struct{}

func newKeeper() (*keeper, error) { return nil, errors.ErrUnsupported }

func (*keeper) start(*exec.Cmd) error { return errors.ErrUnsupported }

func (*keeper) endAll() {}

// OnParentExit never calls gone, since there is no parent.
func OnParentExit(context.Context, func()) {}
