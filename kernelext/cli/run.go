package cli

import (
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
)

func (a *app) run() *cobra.Command {
	cmd := a.command("run FILE", "command.run", func(cmd *cobra.Command, args []string) error {
		source, err := worker.Read(textfile.Local(), args[0])
		if err != nil {
			return err
		}
		h := host.Desktop("", host.Environment(true))
		h.Lang, h.Seed, h.Seeded = a.lang, a.seed, true
		h.Screen, h.Stdout = display.Terminal(cmd.InOrStdin(), cmd.OutOrStdout()), cmd.OutOrStdout()
		return worker.Run(cmd.Context(), host.Program{Name: args[0], Files: source.Files, Seed: a.seed}, h)
	})
	a.withSeed(cmd)
	return cmd
}
