package cli

import (
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/chess/uci"
)

func (a *app) uci() *cobra.Command {
	return a.command("uci", "command.uci", func(cmd *cobra.Command, _ []string) error {
		return uci.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), a.lang)
	})
}
