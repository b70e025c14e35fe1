package cli

import (
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/launch"
)

func (a *app) kernel() *cobra.Command {
	return a.group("kernel", "launch.kernel", a.kernelInstall(), a.kernelServe())
}

func (a *app) kernelInstall() *cobra.Command {
	var name string
	cmd := a.command("install", "launch.install", func(cmd *cobra.Command, _ []string) error {
		wanted, err := launch.ParseKernel(name)
		if err != nil {
			return err
		}
		launcher, err := launch.New(a.shipped, a.lang, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		folders, err := launcher.Install(cmd.Context(), wanted)
		if err != nil {
			return err
		}
		var lines []string
		for _, k := range slices.Sorted(maps.Keys(folders)) {
			lines = append(lines, a.lang.Text("launch.install.done", k, folders[k]))
		}
		return a.report(cmd, map[string]any{"kernels": folders}, strings.Join(lines, "\n"))
	})
	cmd.Flags().StringVar(&name, "kernel", "", a.lang.Text("launch.flag.kernel"))
	a.withJSON(cmd)
	return cmd
}
