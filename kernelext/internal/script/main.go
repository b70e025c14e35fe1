package script

import (
	"io"
	"os"
	"os/signal"

	"github.com/samuel/samuel/kernelext/internal/host"
)

// Main is [Serve] for a process that [worker.Process] has started. It returns the exit status.
func Main(showdown OpenReferee) int {
	signal.Ignore(os.Interrupt) // the parent decides what Ctrl-C ends
	if Serve(stdio{os.Stdin, os.Stdout}, host.Self, showdown) != nil {
		return 1
	}
	return 0
}

// stdio stays open until the process exits, so that the parent hears of the end when there is a status to read.
type stdio struct {
	io.Reader
	io.Writer
}

func (stdio) Close() error { return nil }
