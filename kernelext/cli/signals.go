package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/term"
)

// patience is how long a command has to stop before another Ctrl-C ends it outright.
// One that comes sooner is a double tap, or one signal sent to both a process and its group.
const patience = time.Second

// watchSignals cancels the command on Ctrl-C, on a request to end, and when its terminal is closed.
func (a *app) watchSignals() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // under nohup, a command is meant to outlive its terminal
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		var stopping time.Time
		for s := range signals {
			switch {
			case s == os.Interrupt && a.ownsInterrupts.Load():
			case stopping.IsZero():
				stopping = time.Now()
				a.abandon(context.Canceled)
				if term.IsTerminal(int(os.Stderr.Fd())) {
					time.AfterFunc(2*patience, func() { fmt.Fprintln(os.Stderr, a.lang.Text("cli.stopping")) })
				}
			case s == os.Interrupt && time.Since(stopping) > patience:
				fmt.Fprintln(os.Stderr, a.lang.Text("cli.interrupted"))
				os.Exit(exitInterrupted)
			}
		}
	}()
}
