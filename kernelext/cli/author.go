package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/grade"
	"github.com/samuel/samuel/kernelext/internal/lesson"
	"github.com/samuel/samuel/kernelext/internal/message"
)

// createFile writes a new file, with the extension added if the path lacks it, and returns its path.
func createFile(path, extension, text string) (string, error) {
	if !strings.EqualFold(filepath.Ext(path), extension) {
		path += extension
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return "", message.Refusal("command.exists", path)
	} else if err != nil {
		return "", err
	}
	_, err = f.WriteString(text)
	return path, errors.Join(err, f.Close())
}

func (a *app) lessonNew() *cobra.Command {
	return a.command("new [FILE]", "lesson.new", func(cmd *cobra.Command, args []string) error {
		path, err := createFile(append(args, "nim")[0], ".md", lesson.Example(a.lang))
		if err != nil {
			return err
		}
		return a.report(cmd, nil, a.lang.Text("lesson.new.written", path))
	})
}

func (a *app) lessonCheck() *cobra.Command {
	cmd := a.command("check SOURCE...", "lesson.check", func(cmd *cobra.Command, paths []string) error {
		sources, err := a.ownLessons(paths)
		if err != nil {
			return err
		}
		var lines []string
		var rows []map[string]any
		problems := 0
		for _, source := range sources {
			grader, err := a.grader([]grade.Source{source})
			if err != nil {
				return err
			}
			marks, found := grader.Verify(cmd.Context(), source.Name)
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			for _, problem := range found {
				fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Explain(problem))
			}
			_, points := grade.Submission{Marks: marks}.Score()
			problems += len(found)
			rows = append(rows, map[string]any{"lesson": source.Name, "exercises": len(marks), "max_score": points})
			lines = append(lines, a.lang.Text("lesson.check.passed", source.Name, len(marks), points))
		}
		if problems > 0 {
			return message.Failure("lesson.check.failed", problems)
		}
		return a.report(cmd, map[string]any{"lessons": rows}, strings.Join(lines, "\n"))
	})
	a.withJSON(cmd)
	return cmd
}
