package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// maxJobs is the most that --jobs takes in any command.
const maxJobs = 64

// within refuses a flag's number outside a range, whose ends are allowed.
func within(flag string, value, least, most int) error {
	if value < least || value > most {
		return message.Refusal("command.range", flag, value, least, most)
	}
	return nil
}

// positive refuses a flag's number or time of zero or less.
func positive[T int | time.Duration](flag string, value T) error {
	if value <= 0 {
		return message.Refusal("command.positive", flag, value)
	}
	return nil
}

// notEmpty refuses a flag that was given as "", which is what an unset variable of the shell comes to.
func notEmpty(cmd *cobra.Command, flags ...string) error {
	for _, name := range flags {
		if f := cmd.Flag(name); f.Changed && f.Value.String() == "" {
			return message.Refusal("cli.flag.no-value", name)
		}
	}
	return nil
}
