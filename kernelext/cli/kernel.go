package cli

import (
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/install"
)

func (a *app) kernel() *cobra.Command {
	return a.group("kernel", "launch.kernel", a.kernelInstall(), a.kernelServe(), a.kernelFront())
}

func (a *app) kernelInstall() *cobra.Command {
	cmd := a.launchCommand("install", "launch.install", func(cmd *cobra.Command, _ []string, launcher *install.Launcher, wanted install.Kernel) error {
		folders, err := launcher.Install(cmd.Context(), wanted)
		if err != nil {
			return err
		}
		var lines []string
		for _, k := range slices.Sorted(maps.Keys(folders)) {
			lines = append(lines, a.lang.Text("launch.install.done", k, folders[k]))
		}
		lines = append(lines, a.lang.Text("launch.install.lessons"))
		return a.report(cmd, map[string]any{"kernels": folders}, strings.Join(lines, "\n"))
	})
	a.withJSON(cmd)
	return cmd
}
