// Package cli is the samuel command. Each command lives in a file of its own and
// is listed in commands.go. Results go to standard output; progress and errors
// go to standard error.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/chess/uci"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The exit statuses.
const (
	exitFailed      = 1
	exitRefused     = 2
	exitInterrupted = 130
)

// An app is what every command shares.
type app struct {
	// shipped holds the repository's own files, under their paths in it: the
	// notebooks, the example scripts, and the sources of lab and its imports.
	shipped fs.FS
	lang    message.Lang
	seed    uint64
	json    bool
	// moveTime, if not zero, is how long a searching player may think.
	moveTime time.Duration
	// abandon cancels the command over a fault that cannot be returned.
	abandon func(error)
	// ownsInterrupts is set by a command to which Ctrl-C means something other than "stop".
	ownsInterrupts atomic.Bool
	// scripts are those that the command has opened.
	scripts []*worker.Script
	// engines are the outside chess engines that it has started.
	engines []*uci.Client
}

// Main runs the command in os.Args and returns its exit status.
func Main(shipped fs.FS) int {
	if len(os.Args) == 2 && os.Args[1] == "worker" {
		return script.Main(func(installing func()) (script.Referee, error) {
			return showdownInstaller(nil).Lasting(installing)
		})
	}
	ctx, abandon := context.WithCancelCause(context.Background())
	defer abandon(nil)
	a := &app{shipped: shipped, lang: langIn(os.Args[1:]), abandon: abandon}
	a.watchSignals()
	err := a.root().ExecuteContext(ctx)
	a.closePlayers()
	if fault, ok := errors.AsType[*worker.Fault](context.Cause(ctx)); ok {
		err = fault
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, a.lang.Text("cli.interrupted"))
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, a.lang.Explain(err))
	if message.Refused(err) {
		return exitRefused
	}
	return exitFailed
}

// withSeed gives cmd the --seed flag. Without it, every run differs.
func (a *app) withSeed(cmd *cobra.Command) {
	a.seed = rand.Uint64N(1 << 53) // small enough to survive a JSON reader
	cmd.Flags().Uint64Var(&a.seed, "seed", a.seed, a.lang.Text("cli.flag.seed"))
	cmd.Flags().Lookup("seed").DefValue = "0" // keeps the drawn seed out of the help
}

// withJSON gives cmd the --json flag.
func (a *app) withJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.json, "json", false, a.lang.Text("cli.flag.json"))
}

// report prints a command's result: data under --json, and text otherwise.
func (a *app) report(cmd *cobra.Command, data any, text string) error {
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	if a.json {
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetEscapeHTML(false)
		return encoder.Encode(data)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), text)
	return err
}

// A failure is an error that arose while running, even if as input it would have been refused.
type failure struct{ error }

func (f failure) Explain(l message.Lang) string { return l.Explain(f.error) }
func (failure) Refused() bool                   { return false }
func (f failure) Unwrap() error                 { return f.error }
