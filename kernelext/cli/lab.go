package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/launch"
)

func (a *app) lab() *cobra.Command {
	var options launch.LabOptions
	var kernel string
	var noBrowser bool
	cmd := a.command("lab", "launch.lab", func(cmd *cobra.Command, _ []string) (err error) {
		if options.Kernel, err = launch.ParseKernel(kernel); err != nil {
			return err
		}
		launcher, err := launch.New(a.shipped, a.lang, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		options.Browser = !noBrowser
		options.Ready = func(address string, running launch.Kernel) {
			fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text("launch.lab.ready", a.lang.Text("launch.kernel.name."+string(running))))
			fmt.Fprintln(cmd.OutOrStdout(), address)
		}
		if err := launcher.Lab(cmd.Context(), options); err != nil {
			return err
		}
		fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text("launch.lab.stopped", options.Dir))
		return nil
	})
	cmd.Flags().StringVar(&options.Dir, "dir", "samuel-lessons", a.lang.Text("launch.lab.flag.dir"))
	cmd.Flags().StringVar(&kernel, "kernel", "", a.lang.Text("launch.flag.kernel"))
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, a.lang.Text("launch.lab.flag.no-browser"))
	cmd.Flags().IntVar(&options.Port, "port", 0, a.lang.Text("launch.lab.flag.port"))
	return cmd
}
