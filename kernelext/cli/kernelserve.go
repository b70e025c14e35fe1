package cli

import (
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/kernel/front"
	"github.com/samuel/samuel/kernelext/internal/kernel/jupyter"
)

func (a *app) kernelServe() *cobra.Command {
	cmd := a.command("serve CONNECTION_FILE", "kernel.serve", func(cmd *cobra.Command, args []string) error {
		// An interrupt ends every other command, but here it must end only the cell.
		a.ownsInterrupts.Store(true)
		defer install.KeepOwnRelease()()
		settings := host.Environment(true)
		settings.Lang, settings.Notebook = a.lang, host.Notebook()
		return jupyter.Serve(cmd.Context(), args[0], a.shipped, settings)
	})
	cmd.Hidden = true
	return cmd
}

func (a *app) kernelFront() *cobra.Command {
	cmd := a.command("front CONNECTION_FILE FILE DIR", "front.serve", func(cmd *cobra.Command, args []string) error {
		a.ownsInterrupts.Store(true)
		defer install.KeepOwnRelease()()
		settings := host.Environment(true)
		settings.Lang, settings.Notebook = a.lang, host.Notebook()
		return front.Serve(cmd.Context(), args[0], front.GoNB{Program: args[1], Sources: args[2], MemoryMB: front.MemoryLimit()}, settings)
	})
	cmd.Hidden = true
	return cmd
}
