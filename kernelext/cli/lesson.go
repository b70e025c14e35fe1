package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/samuel/samuel/kernelext/internal/lesson"
	"github.com/samuel/samuel/kernelext/internal/message"
)

func (a *app) lesson() *cobra.Command {
	return a.group("lesson", "lesson", a.lessonNew(), a.lessonBuild(), a.lessonCheck(), a.lessonRun())
}

func (a *app) lessonBuild() *cobra.Command {
	var out string
	var solutions bool
	cmd := a.command("build SOURCE...", "lesson.build", func(cmd *cobra.Command, sources []string) error {
		if err := required(cmd, "out"); err != nil {
			return err
		}
		audience := lesson.Students
		if solutions {
			audience = lesson.Teacher
		}
		paths, err := lesson.Build(sources, out, audience, a.lang)
		if err != nil {
			return err
		}
		if err := a.copyExamples(paths, out); err != nil {
			return err
		}
		return a.report(cmd, map[string]any{"notebooks": paths}, strings.Join(paths, "\n"))
	})
	cmd.Flags().StringVar(&out, "out", "", a.lang.Text("lesson.build.flag.out"))
	cmd.Flags().BoolVar(&solutions, "solutions", false, a.lang.Text("lesson.build.flag.solutions"))
	a.withJSON(cmd)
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

func (a *app) lessonRun() *cobra.Command {
	var out string
	var cellTime time.Duration
	cmd := a.command("run NOTEBOOK", "lesson.run", func(cmd *cobra.Command, args []string) error {
		if err := required(cmd, "out"); err != nil {
			return err
		}
		if cellTime < 0 {
			return message.Refusal("lesson.run.cell-time")
		}
		if info, err := os.Stat(filepath.Clean(out)); err == nil && info.IsDir() {
			return message.Refusal("common.folder", filepath.Clean(out))
		}
		nb, err := lesson.ReadNotebook(args[0])
		if err != nil {
			return err
		}
		options := lesson.RunOptions{Dir: filepath.Dir(args[0]), Lang: a.lang, CellTime: cellTime}
		if term.IsTerminal(int(os.Stderr.Fd())) {
			options.Progress = func(done, total int) {
				fmt.Fprint(cmd.ErrOrStderr(), "\r"+a.lang.Text("lesson.run.progress", done, total))
			}
		}
		failure := nb.Run(cmd.Context(), options)
		if options.Progress != nil {
			fmt.Fprintln(cmd.ErrOrStderr())
		}
		if errors.Is(failure, context.Canceled) {
			return failure
		}
		if err := nb.Save(out); err != nil {
			return err
		}
		if failure != nil {
			return message.Failure("lesson.at.file", args[0], failure)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), out)
		return err
	})
	cmd.Flags().StringVar(&out, "out", "", a.lang.Text("lesson.run.flag.out"))
	cmd.Flags().DurationVar(&cellTime, "cell-time", 5*time.Minute, a.lang.Text("lesson.run.flag.cell-time"))
	return cmd
}
