package cli

import (
	"os"
	"regexp"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandIsRunOnceInstalled(t *testing.T) {
	const file = "../internal/test/installed/testdata/everything.txtar"
	script, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	walk((&app{}).root(), func(cmd *cobra.Command) {
		if !cmd.HasSubCommands() && !regexp.MustCompile(`(?m)^(exec|serving|# Jupyter runs) `+cmd.CommandPath()+`( |$)`).Match(script) {
			t.Errorf("%s does not run %s", file, cmd.CommandPath())
		}
	})
}
