package lesson_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A verdict is one check, as the student sees it.
type verdict struct{ exercise, state, page string }

var (
	exerciseAttribute = regexp.MustCompile(`<div[^>]* data-exercise="([^"]+)"`)
	stateAttribute    = regexp.MustCompile(`<div[^>]* data-state="([^"]+)"`)
)

// runLesson runs a notebook in a folder laid out as "samuel lab" does, and returns its checks.
func runLesson(t *testing.T, nb *lesson.Notebook) []verdict {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "scripts"), os.DirFS("../../../../scripts")); err != nil {
		t.Fatal(err)
	}
	dir = must(os.MkdirTemp(dir, "edition"))(t)
	if err := nb.Run(t.Context(), lesson.RunOptions{Dir: dir, CellTime: 2 * time.Minute}); err != nil {
		t.Fatal(err)
	}
	var verdicts []verdict
	for _, cell := range nb.Cells {
		for _, output := range cell.Outputs {
			data, _ := output["data"].(map[string]any)
			page := fmt.Sprint(data["text/html"])
			if name := exerciseAttribute.FindStringSubmatch(page); name != nil {
				verdicts = append(verdicts, verdict{name[1], stateAttribute.FindStringSubmatch(page)[1], fmt.Sprint(data["text/plain"])})
			}
		}
	}
	return verdicts
}

func TestLessonsRunUntouchedAndSolved(t *testing.T) {
	eachEdition(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		for audience, want := range map[lesson.Audience]string{lesson.Students: "not-started", lesson.Teacher: "done"} {
			if solved := audience == lesson.Teacher; solved != (lang == message.Spanish) && !testtool.InEveryEdition(m.Name) {
				continue
			}
			nb := must(m.Edition(lang, audience))(t)
			var checked []string
			for _, v := range runLesson(t, nb) {
				if checked = append(checked, v.exercise); v.state != want {
					t.Errorf("for %s, %s is not %s:\n%s", audience, v.exercise, want, v.page)
				}
			}
			for _, problem := range figuresOf(t, m).misprinted(printedBy(nb), lang, audience) {
				t.Error(problem)
			}
			if declared := exercisesOf(nb); !slices.Equal(slices.Compact(checked), declared) {
				t.Errorf("for %s, %q were checked, of %q", audience, checked, declared)
			}
			first := slices.IndexFunc(nb.Cells, func(c lesson.Cell) bool { return c.Kind == lesson.Code })
			if first >= 0 && len(nb.Cells[first].Outputs) == 0 {
				t.Errorf("for %s, the first cell shows nothing", audience)
			}
		}
	})
}
