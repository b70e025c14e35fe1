package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) doctor() *cobra.Command {
	cmd := a.command("doctor", "launch.doctor", func(cmd *cobra.Command, _ []string) error {
		launcher, err := install.New(a.shipped, a.lang, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		report := launcher.Examine(cmd.Context())
		if !studentsBuild {
			report.Checks = append(report.Checks, launcher.CheckKit())
		}
		for _, c := range showdownInstaller(nil).Examine(cmd.Context(), a.lang) {
			report.Checks = append(report.Checks, install.Check(c))
		}
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		var text strings.Builder
		text.WriteString(versionLine() + "\n\n")
		for _, c := range report.Checks {
			state, detail := message.Key("launch.doctor.missing"), c.Advice
			if c.Found {
				state, detail = "launch.doctor.found", strings.TrimSpace(c.Version+" "+c.Path)
			}
			fmt.Fprintf(&text, "%-10s  %-7s  %s\n", c.Name, a.lang.Text(state), detail)
		}
		verdict := message.Key("launch.doctor.not-ready")
		if report.Ready {
			verdict = "launch.doctor.ready"
		}
		text.WriteString("\n" + a.lang.Text("launch.doctor.home", report.Home))
		text.WriteString("\n" + a.lang.Text(verdict, a.kernelName(report.Kernel)))
		return a.report(cmd, struct {
			Version string `json:"version"`
			System  string `json:"system"`
			install.Report
		}{version(), system, report}, text.String())
	})
	a.withJSON(cmd)
	return cmd
}
