package cli

import (
	"syscall"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/launch"
)

func (a *app) hubServer() *cobra.Command {
	var dir, kernel string
	cmd := a.command("hub-server [JUPYTER_FLAG...]", "launch.hub", func(cmd *cobra.Command, flags []string) error {
		wanted, err := launch.ParseKernel(kernel)
		if err != nil {
			return err
		}
		launcher, err := launch.New(a.shipped, a.lang, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		server, err := launcher.HubServer(cmd.Context(), dir, wanted, flags)
		if err != nil {
			return err
		}
		// The hub watches and signals this process, so Jupyter takes its place.
		return syscall.Exec(server.Path, server.Args, server.Environ())
	})
	cmd.Flags().StringVar(&dir, "dir", "samuel-lessons", a.lang.Text("launch.lab.flag.dir"))
	cmd.Flags().StringVar(&kernel, "kernel", "", a.lang.Text("launch.flag.kernel"))
	cmd.Hidden = true
	return cmd
}
