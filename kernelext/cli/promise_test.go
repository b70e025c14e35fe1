package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/promise"
)

func TestEveryReleasedCommandAndFlagIsKept(t *testing.T) {
	var lines []string
	walk((&app{lang: message.English}).root(), func(cmd *cobra.Command) {
		lines = append(lines, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			lines = append(lines, cmd.CommandPath()+" --"+f.Name)
			if f.Shorthand != "" {
				lines = append(lines, cmd.CommandPath()+" -"+f.Shorthand)
			}
		})
	})
	promise.Keep(t, "testdata/released/flags.txt", lines)
}

func TestEveryCommandInTheDocsParses(t *testing.T) {
	docs, _ := filepath.Glob("../../docs/*.md")
	readmes, _ := filepath.Glob("../../README*.md")
	shell := regexp.MustCompile("(?ms)^```sh\n(.*?)^```")
	tried := 0
	for _, page := range append(docs, readmes...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range shell.FindAllStringSubmatch(string(text), -1) {
			for _, args := range invocations(strings.NewReplacer("\\\n", "", "go run . ", "samuel ").Replace(block[1])) {
				tried++
				if _, err := parse(message.English, args); err != nil {
					t.Errorf("%s: %q: %v", filepath.Base(page), args, err)
				}
			}
		}
	}
	if tried == 0 {
		t.Error("the docs have no commands")
	}
}
