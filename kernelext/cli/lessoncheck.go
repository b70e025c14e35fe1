package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) lessonCheck() *cobra.Command {
	return a.onMasters("check", func(cmd *cobra.Command, masters []*lesson.Master) error {
		bar := progress(len(masters), a.lang.Text("lesson.check.progress"))
		var lines []string
		var rows []map[string]any
		problems := 0
		for _, m := range masters {
			grader, err := a.grader([]grade.Source{{Master: m, Beside: m.Beside}})
			if err != nil {
				return err
			}
			grader.Settings = host.Environment(false) // a check does not download Showdown unasked
			_ = bar.RenderBlank()
			marks, found := grader.Verify(cmd.Context(), m.Name)
			_ = bar.Add(1)
			_ = bar.Clear()
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			for _, problem := range found {
				fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Explain(problem))
			}
			_, points := grade.Submission{Marks: marks}.Score()
			problems += len(found)
			rows = append(rows, map[string]any{"lesson": m.Name, "exercises": len(marks), "max_score": points})
			lines = append(lines, a.lang.Text("lesson.check.passed", m.Name, len(marks), points))
		}
		if problems > 0 {
			return message.Failure("lesson.check.failed", problems)
		}
		return a.report(cmd, map[string]any{"lessons": rows}, strings.Join(lines, "\n"))
	})
}
