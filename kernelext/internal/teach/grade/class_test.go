package grade_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestHiddenLinesAfterAnAnswerAreRun(t *testing.T) {
	const call = "opening.Check(take)"
	for hidden, answers := range map[string]map[string]grade.State{
		"opening.Check(take * take / 2)": {"take := 2\n" + call: grade.Done, "take := 3\nopening.Check(2)": grade.NotYet, "n := 2\nopening.Check(n)": grade.Look, "n := 3\nopening.Check(n)": grade.NotYet},
		"if take != 2 { panic(`no`) }":   {"take := 2": grade.Done, "take := 3\nopening.Check(2)": grade.NotYet, "take := 3\nopening.Check(2)\nreturn": grade.NotYet, "take := lab.Todo()\n" + call: grade.NotStarted},
	} {
		m := nim(call, call+"\n// BEGIN HIDDEN TESTS\n"+hidden+"\n// END HIDDEN TESTS")
		g := graderOf(m)
		for answer, want := range answers {
			got := marked(t, g, m, write("answer-opening", "%%\n"+answer), write("answer-winner", move+check)).Marks[0]
			if got.State != want || got.Why != nil && strings.Contains(message.English.Explain(got.Why), hidden) {
				t.Errorf("%q with %q: got %s (%v), want %s", answer, hidden, got.State, got.Why, want)
			}
		}
	}
}

func TestHiddenLinesThatCannotRunAreRefused(t *testing.T) {
	const begin, end = "\n// BEGIN HIDDEN TESTS\n", "\n// END HIDDEN TESTS\n"
	for _, edit := range [][]string{
		{"opening.Check(take)", "for range 2 {" + begin + "opening.Check(2)" + end + "}\nopening.Check(take)"},
		{"func Move(", begin + "func more() {}" + end + "func Move("},
		{"winner.Check(Move)", "winner.Check(Move)" + begin + "opening.Check(2)" + end},
		{"winner.Check(Move)", "winner.Check(Move)\n```\n\n```go\n%%" + begin + "winner.Check(Move)" + end},
	} {
		if _, err := nim(edit...).Edition(message.English, lesson.Students); !strings.Contains(fmt.Sprint(err), "these hidden tests") || !strings.Contains(fmt.Sprint(err), "nim.md:") {
			t.Errorf("%q: got %v", edit[1], err)
		}
	}
}

func TestDeletingAnExerciseGainsNothing(t *testing.T) {
	gone := remove("exercise-winner", "answer-winner")
	listing := func(names any) edit {
		return func(nb *lesson.Notebook) { nb.Metadata["samuel"].(map[string]any)["exercises"] = names }
	}
	unlisted, forged := []edit{gone, listing(nil)}, []edit{gone, listing([]any{"opening"})}
	for name, c := range map[string]struct {
		course  bool
		ana, bo []edit
		want    string
	}{
		"the course's":       {true, forged, forged, "0.5 false"},
		"a classmate has it": {false, forged, nil, "0 true"},
		"nobody has it":      {false, unlisted, unlisted, "1 false"},
	} {
		dir := t.TempDir()
		save(dir, "ana.ipynb", c.ana...)
		save(dir, "bo.ipynb", c.bo...)
		g := gradeAll(t, must(grade.New([]grade.Source{{Master: nim(), Course: c.course}}, os.DirFS(dir))), dir).Grades()[0]
		if got := fmt.Sprint(g.Fraction, g.Blank); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAFolderIsOneStudentUnlessItHoldsSeveral(t *testing.T) {
	g := graderOf(nim())
	for files, want := range map[string]string{
		"3A/ana|3A/bo|3B/cy":                                              "3A/ana 3A/bo 3B",
		"3A/ana/nim|3A/bo/nim|3A/bo/nim (1)|3B/nim":                       "3A/ana 3A/bo 3B",
		"Ana/03|Ana/03 (1)|Bo/nim|Bo/es/nim-actualizada-2|Bo/nim-updated": "Ana Bo",
	} {
		dir := t.TempDir()
		for file := range strings.SplitSeq(files, "|") {
			save(dir, file+".ipynb")
		}
		var students []string
		for _, s := range gradeAll(t, g, dir).Submissions {
			students = append(students, s.Student)
		}
		if got := strings.Join(students, " "); got != want {
			t.Errorf("%s: got %s", files, got)
		}
	}
}
