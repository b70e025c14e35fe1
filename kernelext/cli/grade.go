package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/grade"
	"github.com/samuel/samuel/kernelext/internal/handin"
	"github.com/samuel/samuel/kernelext/internal/lesson"
	"github.com/samuel/samuel/kernelext/internal/worksheet"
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
		sources = append(sources, grade.Source{Master: m, Beside: m.Beside})
	}
	return a.grader(sources)
}

func (a *app) grade() *cobra.Command {
	var out, sheetPath string
	var masters []string
	cmd := a.command("grade PATH", "grade.command", func(cmd *cobra.Command, args []string) (err error) {
		if err := cmp.Or(required(cmd, "out"), notEmpty(cmd, "out", "worksheet")); err != nil {
			return err
		}
		var sheet *worksheet.Sheet
		if sheetPath != "" {
			if sheet, err = worksheet.Open(sheetPath); err != nil {
				return err
			}
		}
		report, err := a.gradeAll(cmd, args[0], masters, out)
		if err != nil {
			return err
		}
		if sheet != nil {
			report.AddAbsent(sheet)
		}
		if err := report.Write(out, a.lang); err != nil {
			return err
		}
		data, text := a.gradesOf(report, out)
		if sheet != nil {
			filled, unmatched := sheet.Fill(report.Grades())
			path := filepath.Join(out, "worksheet.csv")
			if err := atomicfile.Write(path, filled, 0o644); err != nil {
				return err
			}
			for _, g := range unmatched {
				a.teller(cmd)("grade.command.unmatched", g.Student)
			}
			text += "\n" + a.lang.Text("grade.command.filled", path, slices.Sorted(maps.Keys(report.Assigned())))
		}
		return a.report(cmd, data, text)
	})
	cmd.Flags().StringVar(&out, "out", "", a.lang.Text("grade.command.out"))
	cmd.Flags().StringArrayVar(&masters, "lesson", nil, a.lang.Text("grade.command.lesson"))
	cmd.Flags().StringVar(&sheetPath, "worksheet", "", a.lang.Text("grade.command.worksheet"))
	a.withJSON(cmd)
	return cmd
}

func (a *app) gradeAll(cmd *cobra.Command, path string, masters []string, out string) (report grade.Report, err error) {
	grader, err := a.courseGrader(masters)
	if err != nil {
		return report, err
	}
	files, err := handin.Read(path, ".ipynb")
	if err == nil {
		err = os.MkdirAll(out, 0o755)
	}
	if err != nil {
		return report, err
	}
	// An earlier report inside the folder is no student's work.
	if inside, err := filepath.Rel(path, out); err == nil && inside != "." {
		files = slices.DeleteFunc(files, func(f handin.File) bool { return strings.HasPrefix(f.Name+"/", filepath.ToSlash(inside)+"/") })
	}
	bar := progress(len(files), a.lang.Text("grade.command.progress"))
	report, err = grader.Grade(cmd.Context(), files, func() { _ = bar.Add(1) })
	_ = bar.Clear()
	return report, err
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
			"student": s.Student, "id": s.ID, "file": s.Name, "lesson": s.Lesson,
			"score": score, "max_score": most, "problem": s.Trouble(a.lang), "exercises": states,
		})
		what := fmt.Sprintf("%-18s %s / %s", s.Lesson, a.lang.Number(score), a.lang.Number(most))
		if s.Lesson == "" {
			what = s.Name
		}
		text += fmt.Sprintf("%-30s %s\n", s.Student, strings.TrimSpace(what+"  "+s.Trouble(a.lang)))
	}
	return map[string]any{"submissions": rows}, text + a.lang.Text("grade.command.done", filepath.Join(out, "grades.csv"), filepath.Join(out, "summary.html"))
}
