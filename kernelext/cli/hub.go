package cli

import (
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) hubServer() *cobra.Command {
	var dir string
	cmd := a.launchCommand("hub-server [JUPYTER_FLAG...]", "launch.hub", func(cmd *cobra.Command, flags []string, launcher *install.Launcher, wanted install.Kernel) error {
		if !studentsBuild && os.Getenv("JUPYTERHUB_API_TOKEN") != "" {
			return message.Refusal("launch.hub.teachers-build")
		}
		server, err := launcher.HubServer(cmd.Context(), dir, wanted, flags)
		if err != nil {
			return err
		}
		// The hub watches and signals this process, so Jupyter takes its place.
		return syscall.Exec(server.Path, server.Args, server.Environ())
	})
	a.withLessonsDir(cmd, &dir)
	cmd.Hidden = true
	return cmd
}
