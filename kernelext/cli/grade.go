package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
)

func (a *app) grader(sources []grade.Source) (*grade.Grader, error) {
	examples, err := fs.Sub(a.shipped, "scripts")
	if err != nil {
		return nil, err
	}
	return grade.New(sources, examples)
}

// courseGrader knows the teacher's own lessons, and then the course's.
func (a *app) courseGrader(own []string) (*grade.Grader, error) {
	course, err := lesson.Course(a.shipped)
	if err != nil {
		return nil, err
	}
	masters, err := lesson.Load(own, course, a.lang)
	if err != nil {
		return nil, err
	}
	var sources []grade.Source
	for _, m := range append(masters, course...) {
		sources = append(sources, grade.Source{Master: m, Beside: m.Beside, Course: slices.Contains(course, m)})
	}
	return a.grader(sources)
}

func (a *app) grade() *cobra.Command {
	var out, sheetPath string
	var masters, only []string
	cmd := a.command("grade PATH", "grade.command", func(cmd *cobra.Command, args []string) error {
		if err := cmp.Or(required(cmd, "out"), notEmpty(cmd, "out", "worksheet")); err != nil {
			return err
		}
		grader, err := a.courseGrader(masters)
		if err != nil {
			return err
		}
		at := pathAmong(args, grader)
		if cmd.Flag("only").Changed {
			err = grader.Only(slices.Concat(only, args[:at], args[at+1:]))
		}
		if err := cmp.Or(err, grader.Vet(out, sheetPath)); err != nil {
			return err
		}
		report, err := a.gradeAll(cmd, grader, args[at], out, slices.Concat(grade.Outputs(out), masters, []string{sheetPath}))
		if err == nil {
			err = grader.Fill(&report, out, sheetPath)
		}
		if err == nil {
			err = report.Write(out, a.lang)
		}
		if err != nil {
			return err
		}
		data, text := a.gradesOf(report, out)
		if report.Filled != nil {
			text += "\n" + a.whatNext(report, filepath.Join(out, grade.WorksheetFile))
		}
		err = a.report(cmd, data, text)
		// These come last, where a long class list cannot push them off the screen.
		for _, alert := range report.Alerts {
			fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Explain(alert))
		}
		return err
	})
	// The lessons after the first of --only arrive as arguments.
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if cmd.Flag("only").Changed {
			args = args[:min(len(args), 1)]
		}
		return checkArgs(cmd, args)
	}
	cmd.Flags().StringVar(&out, "out", "", a.lang.Text("grade.command.out"))
	cmd.Flags().StringArrayVar(&masters, "lesson", nil, a.lang.Text("grade.command.lesson"))
	cmd.Flags().StringArrayVar(&only, "only", nil, a.lang.Text("marks.flag.only"))
	cmd.Flags().StringVar(&sheetPath, "worksheet", "", a.lang.Text("grade.command.worksheet"))
	a.withJSON(cmd)
	return cmd
}

// pathAmong tells the submissions from the lessons of --only, which may come before or after them.
func pathAmong(args []string, grader *grade.Grader) int {
	likelihood := func(arg string) (n int) {
		if _, err := os.Stat(arg); err == nil {
			n += 2
		}
		if !grader.Knows(arg) {
			n++
		}
		return n
	}
	return slices.Index(args, slices.MaxFunc(args, func(a, b string) int { return likelihood(a) - likelihood(b) }))
}

func (a *app) gradeAll(cmd *cobra.Command, grader *grade.Grader, path, out string, skip []string) (report grade.Report, err error) {
	files, err := handin.Read(path, ".ipynb", skip...)
	if err == nil {
		err = os.MkdirAll(out, 0o755)
	}
	if err != nil {
		return report, err
	}
	bar := progress(len(files), a.lang.Text("grade.command.progress"))
	report, err = grader.Grade(cmd.Context(), files, func() { _ = bar.Add(1) })
	_ = bar.Clear()
	return report, err
}

// whatNext says what the worksheet's grades are made of, and whether to upload it.
func (a *app) whatNext(report grade.Report, path string) (text string) {
	lessons := report.Lessons()
	if len(lessons) > 0 {
		text = a.lang.Text("grade.command.lessons", lessons, len(lessons)) + "\n"
	}
	switch {
	case report.Unready:
		return text + a.lang.Text("grade.command.unready", path)
	case len(lessons) == 0, !slices.ContainsFunc(report.Submissions, func(s grade.Submission) bool { return s.Lesson != "" }):
		return text + a.lang.Text("marks.no-lessons", path)
	}
	return text + a.lang.Text("grade.command.filled", path)
}

func (a *app) gradesOf(report grade.Report, out string) (data map[string]any, text string) {
	rows := []map[string]any{}
	for _, s := range report.Submissions {
		score, most := s.Score()
		states := map[string]grade.State{}
		for _, m := range s.Marks {
			states[m.Name] = m.State
		}
		rows = append(rows, map[string]any{
			"student": s.Student, "id": s.ID, "team": s.Team, "file": s.Name, "lesson": s.Lesson,
			"score": score, "max_score": most, "problem": s.Trouble(a.lang), "exercises": states,
		})
		what := fmt.Sprintf("%-18s %s / %s", s.Lesson, a.lang.Number(score), a.lang.Number(most))
		if s.Lesson == "" {
			what = s.Name
		}
		text += fmt.Sprintf("%-30s %s\n", report.Label(s), strings.TrimSpace(what+"  "+s.Trouble(a.lang)))
	}
	return map[string]any{"submissions": rows}, text + a.lang.Text("grade.command.done", filepath.Join(out, "grades.csv"), filepath.Join(out, "summary.html"))
}
