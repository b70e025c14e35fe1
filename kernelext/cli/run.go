package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
)

func (a *app) run() *cobra.Command {
	cmd := a.command("run FILE", "command.run", func(cmd *cobra.Command, args []string) error {
		source, err := textfile.Read(args[0], worker.MaxSource)
		if err != nil {
			return err
		}
		program := worker.Program{
			Name: args[0], Source: source, Lang: a.lang, Seed: a.seed,
			// Started from a notebook's shell line, it must not take over that notebook's agents.
			Env: []string{fmt.Sprint("SAMUEL_SEED=", a.seed), "SAMUEL_SESSION=", "GONB_TMP_DIR="},
		}
		return worker.Run(cmd.Context(), program, display.Terminal(cmd.InOrStdin(), cmd.OutOrStdout()), cmd.OutOrStdout())
	})
	a.withSeed(cmd)
	return cmd
}
