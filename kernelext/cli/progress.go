package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// progress returns a bar on standard error, which shows only in a terminal and clears itself when finished.
func progress(total int, description string) *progressbar.ProgressBar {
	return progressbar.NewOptions(max(total, 1),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription(description),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

// teller returns what prints a sentence of the catalogue on standard error.
func (a *app) teller(cmd *cobra.Command) func(key message.Key, args ...any) {
	return func(key message.Key, args ...any) { fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text(key, args...)) }
}

// forfeitTeller returns what explains a forfeit above a bar, unless that would only repeat an earlier one.
func (a *app) forfeitTeller(cmd *cobra.Command, bar *progressbar.ProgressBar) func(game int, loser string, fault error) {
	const mostTold = 10
	told := map[[2]string]bool{}
	return func(game int, loser string, fault error) {
		if len(told) == mostTold || cmd.Context().Err() != nil {
			return
		}
		if key := [2]string{loser, a.lang.Explain(fault)}; !told[key] {
			told[key] = true
			_ = bar.Clear() // a bar that cannot be drawn is no loss
			a.teller(cmd)("command.match.forfeit", game, loser, fault)
		}
	}
}
