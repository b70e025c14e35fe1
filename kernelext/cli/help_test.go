package cli

import (
	"regexp"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/samuel/samuel/kernelext/internal/message"
)

// A text that the catalogue lacks comes out as its key.
func TestNoHelpShowsAKey(t *testing.T) {
	key := regexp.MustCompile(`^\s*[a-z-]+(\.[a-z-]+)+$`)
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		texts := []string{cmd.Short, cmd.Example}
		cmd.Flags().VisitAll(func(f *pflag.Flag) { texts = append(texts, f.Usage) })
		for _, text := range texts {
			if key.MatchString(text) && !cmd.Hidden {
				t.Errorf("the help of %s shows %q", cmd.Name(), text)
			}
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	for _, cmd := range (&app{lang: message.English}).commands() {
		visit(cmd)
	}
}
