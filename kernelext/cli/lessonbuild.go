package cli

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/lesson"
)

func (a *app) lessonBuild() *cobra.Command {
	var out string
	var audience func() lesson.Audience
	cmd := a.onMasters("build", func(cmd *cobra.Command, masters []*lesson.Master) error {
		if err := required(cmd, "out"); err != nil {
			return err
		}
		a.keepChosenLang(cmd, masters)
		paths, err := lesson.Write(masters, out, audience())
		if err != nil {
			return err
		}
		if err := a.copyExamples(paths, out); err != nil {
			return err
		}
		return a.report(cmd, map[string]any{"notebooks": paths}, strings.Join(paths, "\n"))
	})
	cmd.Flags().StringVar(&out, "out", "", a.lang.Text("lesson.build.flag.out"))
	audience = a.withSolutions(cmd)
	return cmd
}

// copyExamples puts the example scripts beside editions that name them, so that
// they run where they were built. A scripts folder that is there already is left alone.
func (a *app) copyExamples(editions []string, dir string) error {
	scripts := filepath.Join(dir, "scripts")
	if _, err := os.Lstat(scripts); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, path := range editions {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if bytes.Contains(data, []byte("../scripts/")) {
			examples, err := fs.Sub(a.shipped, "scripts")
			if err != nil {
				return err
			}
			return os.CopyFS(scripts, examples)
		}
	}
	return nil
}
