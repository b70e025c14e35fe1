package cli

import (
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/server"
)

func (a *app) pokemonServer() *cobra.Command {
	var port int
	cmd := a.command("server", "server.local", func(cmd *cobra.Command, _ []string) error {
		found, err := a.needShowdown(cmd)
		if err != nil {
			return err
		}
		local, err := server.StartLocal(cmd.Context(), found, port)
		if err != nil {
			return err
		}
		defer local.Close()
		if err := a.report(cmd, map[string]any{"address": local.Address}, a.lang.Text("server.ready", local.Address)); err != nil {
			return err
		}
		if err := local.Wait(cmd.Context()); cmd.Context().Err() == nil {
			return err
		}
		return nil // Ctrl-C is the way to stop it
	})
	cmd.Flags().IntVar(&port, "port", server.Port, a.lang.Text("server.flag.port"))
	a.withJSON(cmd)
	return cmd
}
