package cli

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
)

func (a *app) lessonBuild() *cobra.Command {
	var out string
	var audience func() lesson.Audience
	cmd := a.onMasters("build", func(cmd *cobra.Command, masters []*lesson.Master) error {
		if err := required(cmd, "out"); err != nil {
			return err
		}
		a.keepChosenLang(cmd, masters)
		_, err := os.Lstat(filepath.Join(out, "scripts"))
		noScripts := errors.Is(err, fs.ErrNotExist)
		built, err := lesson.Write(masters, out, audience())
		if err == nil && noScripts {
			err = a.copyExamples(built.Notebooks, out)
		}
		if err != nil {
			return err
		}
		data := map[string]any{"notebooks": built.Notebooks, "files": append([]string{}, built.Files...)}
		return a.report(cmd, data, strings.Join(slices.Concat(built.Notebooks, built.Files), "\n"))
	})
	cmd.Flags().StringVar(&out, "out", "", a.lang.Text("lesson.build.flag.out"))
	audience = a.withSolutions(cmd)
	return cmd
}

// copyExamples puts the example scripts beside editions that name them, so that
// they run where they were built. An author's own script of the same name stays.
func (a *app) copyExamples(editions []string, dir string) error {
	namesOne := func(path string) bool {
		data, err := os.ReadFile(path)
		return err == nil && bytes.Contains(data, []byte("../scripts/"))
	}
	if !slices.ContainsFunc(editions, namesOne) {
		return nil
	}
	return fs.WalkDir(a.shipped, "scripts", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(dir, name)
		if _, absent := os.Lstat(file); err != nil || absent == nil {
			return err
		}
		if entry.IsDir() {
			return os.Mkdir(file, 0o755)
		}
		data, err := fs.ReadFile(a.shipped, name)
		if err != nil {
			return err
		}
		return os.WriteFile(file, data, 0o644)
	})
}
