package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) lab() *cobra.Command {
	var options install.LabOptions
	var noBrowser bool
	cmd := a.launchCommand("lab", "launch.lab", func(cmd *cobra.Command, _ []string, launcher *install.Launcher, wanted install.Kernel) error {
		tell := a.teller(cmd)
		options.Kernel, options.Browser = wanted, !noBrowser
		options.Ready = func(address string, running install.Kernel) {
			tell("launch.lab.ready", a.kernelName(running))
			fmt.Fprintln(cmd.OutOrStdout(), address)
		}
		if err := launcher.Lab(cmd.Context(), options); err != nil {
			return err
		}
		tell("launch.lab.stopped", options.Dir)
		return nil
	})
	a.withLessonsDir(cmd, &options.Dir)
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, a.lang.Text("launch.lab.flag.no-browser"))
	cmd.Flags().IntVar(&options.Port, "port", 0, a.lang.Text("launch.lab.flag.port"))
	return cmd
}

// launchCommand is [app.command] for one that sets up the kernel that its --kernel asks for.
func (a *app) launchCommand(use string, key message.Key, run func(*cobra.Command, []string, *install.Launcher, install.Kernel) error) *cobra.Command {
	var name string
	cmd := a.command(use, key, func(cmd *cobra.Command, args []string) error {
		wanted, err := install.ParseKernel(name)
		if err != nil {
			return err
		}
		launcher, err := install.New(a.shipped, a.lang, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		return run(cmd, args, launcher, wanted)
	})
	cmd.Flags().StringVar(&name, "kernel", "", a.lang.Text("launch.flag.kernel"))
	return cmd
}

func (a *app) kernelName(k install.Kernel) string {
	return a.lang.Text(message.In("launch.kernel.name", k))
}
