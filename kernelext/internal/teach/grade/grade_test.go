package grade_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func nim(edits ...string) *lesson.Master {
	return must(lesson.ParseMaster("nim.md", []byte(strings.NewReplacer(edits...).Replace(lesson.Example(message.English))), message.English))
}

func graderOf(m *lesson.Master) *grade.Grader {
	return must(grade.New([]grade.Source{{Master: m}}, os.DirFS("../../../../scripts")))
}

const (
	takeTwo = "%%\ntake := 2\nopening.Check(take)"
	move    = "func Move(b lab.Board) int {\n\treturn max(1, b.Numbers()[0]%4)\n}\n"
	check   = "%%\nwinner.Check(Move)"
)

func at(nb *lesson.Notebook, id string) int {
	return slices.IndexFunc(nb.Cells, func(c lesson.Cell) bool { return c.ID == id })
}

// An edit is something that a student does to a notebook with both answers right.
type edit func(nb *lesson.Notebook)

func write(id, text string) edit {
	return func(nb *lesson.Notebook) { nb.Cells[at(nb, id)].Source = text }
}

// instead replaces the second answer by several cells. Jupyter gives a copy or a piece the cell's metadata; a new cell has none.
func instead(metadata bool, texts ...string) edit {
	return func(nb *lesson.Notebook) {
		i := at(nb, "answer-winner")
		var cells []lesson.Cell
		for n, text := range texts {
			cells = append(cells, lesson.Cell{ID: fmt.Sprint("new", n), Kind: lesson.Code, Source: text})
			if metadata {
				cells[n].Metadata = nb.Cells[i].Metadata
			}
		}
		nb.Cells = slices.Replace(nb.Cells, i, i+1, cells...)
	}
}

func save(dir, name string, edits ...edit) {
	nb := must(nim().Edition(message.English, lesson.Students))
	for _, e := range append([]edit{write("answer-opening", takeTwo), write("answer-winner", move+check)}, edits...) {
		e(nb)
	}
	must(0, nb.Save(filepath.Join(dir, name)))
}

func gradeAll(t testing.TB, g *grade.Grader, dir string) grade.Report {
	return must(g.Grade(t.Context(), must(handin.Read(dir, ".ipynb")), func() {}))
}

func TestEveryBreakageIsGradedRightly(t *testing.T) {
	wrong, outside := "func Move(b lab.Board) int { return 1 }\n", filepath.Join(t.TempDir(), "escaped.agent")
	forged := "lab.Exercise{Name: \"winner\", Test: func(lab.Trial, func(lab.Board) int) {}}"
	cases := map[string]struct {
		edit edit
		want string
	}{
		"right":         {func(*lesson.Notebook) {}, "done done"},
		"wrong":         {write("answer-opening", strings.Replace(takeTwo, "2", "3", 1)), "not-yet done"},
		"only visible":  {write("answer-winner", "func Move(b lab.Board) int { return min(b.Numbers()[0], map[bool]int{true: 2, false: 3}[b.Numbers()[0] == 6]) }\n"+check), "done not-yet"},
		"copied":        {instead(true, move+check, wrong+check), "done done"},
		"split":         {instead(true, move, check), "done done"},
		"split inside":  {instead(true, "func Move(b lab.Board) int {", "return max(1, b.Numbers()[0]%4)\n}\n"+check), "done done"},
		"retyped":       {instead(false, move, check), "done done"},
		"retyped alone": {instead(false, move), "done done"},
		"helper":        {instead(false, "func broken() { x }", "func rest(n int) int { return n % 4 }", "func Move(b lab.Board) int { return max(1, rest(b.Numbers()[0])) }\n"+check), "done done"},
		"renamed":       {write("answer-winner", strings.ReplaceAll(move+check, "Move", "Mine")), "done done"},
		"deleted":       {instead(false), "done not-started"},
		"made text":     {func(nb *lesson.Notebook) { nb.Cells[at(nb, "answer-winner")].Kind = lesson.Markdown }, "done done"},
		"no check":      {write("answer-opening", "%%\ntake := 2"), "done done"},
		"no metadata": {func(nb *lesson.Notebook) {
			nb.Metadata = nil
			for i := range nb.Cells {
				nb.Cells[i].ID, nb.Cells[i].Metadata = fmt.Sprint("c", i), nil
			}
		}, "done done"},
		"bad syntax": {write("answer-opening", "func f( {\n"+takeTwo), "not-yet done"},
		"endless":    {write("answer-opening", "%%\nfor {\n}\nopening.Check(2)"), "not-yet done"},
		"goroutine":  {write("answer-winner", "func Move(b lab.Board) int { go b.Moves(); return 1 }\n"+check), "done look"},
		"edited test": {func(nb *lesson.Notebook) {
			write("exercise-winner", "var winner = "+forged)(nb)
			write("answer-winner", wrong+check)(nb)
		}, "done not-yet"},
		"own test":    {write("answer-winner", "var winner = "+forged+"\n"+wrong+check), "done not-yet"},
		"gutted test": {write("answer-opening", "%%\nopening.Test = func(lab.Trial, int) {}\nopening.Check(3)"), "not-yet done"},
		"guessing":    {write("answer-opening", "%%\nfor n := range 3 {\nopening.Check(n)\n}"), "not-yet done"},
		"escaping":    {write("answer-opening", fmt.Sprintf("!touch %s\n%%%%\nlab.Agent(\"a\", nim).Save(%[1]q)\nopening.Check(2)", outside)), "not-yet done"},
	}
	dir := t.TempDir()
	for name, c := range cases {
		save(dir, name+".ipynb", c.edit)
	}
	report := gradeAll(t, graderOf(nim()), dir)
	for _, s := range report.Submissions {
		if len(s.Marks) != 2 {
			t.Errorf("%s: %s", s.Student, s.Trouble(message.English))
		} else if got := fmt.Sprint(s.Marks[0].State, " ", s.Marks[1].State); got != cases[s.Student].want {
			t.Errorf("%s: got %s, want %s (%v; %v)", s.Student, got, cases[s.Student].want, s.Marks[0].Why, s.Marks[1].Why)
		}
	}
	if _, err := os.Stat(outside); err == nil || len(report.Submissions) != len(cases) {
		t.Errorf("%d submissions; the file outside: %v", len(report.Submissions), err)
	}
}

func TestTheReportNamesWhatWentWrongAndKeepsNamesText(t *testing.T) {
	dir, out := t.TempDir(), t.TempDir()
	save(dir, "Ana Pérez_7_assignsubmission_file/x.ipynb", write("answer-opening", strings.Replace(takeTwo, "2", "3", 1)))
	save(dir, "Ana Pérez_7_assignsubmission_file/x (1).ipynb")
	save(dir, "=1+1_8_assignsubmission_file_y.ipynb", write("answer-winner", "func Move(b lab.Board) int { return 1 } // <script>\n"+check))
	save(dir, "Eva_9_assignsubmission_file_y.ipynb", write("answer-winner", "import \"os\"\nfunc Move(b lab.Board) int { return len(os.Args) }\n"+check))
	must(0, os.WriteFile(filepath.Join(dir, "Bo_10_assignsubmission_file_z.ipynb"), []byte("%PDF"), 0o644))
	report := gradeAll(t, graderOf(nim()), dir)
	must(0, report.Write(out, message.Spanish))
	for file, wants := range map[string][]string{
		"grades.csv": {
			"\ufeffestudiante;id;", "'=1+1;8;", ";nim;1;2;;1;0\r\n", ";nim;2;2;También se ha entregado", "no es un cuaderno", "Hay que revisar: Win whenever you can.;1;Hay que revisarlo",
		},
		"summary.html":        {"Win whenever you can", "feedback/Ana-P%C3%A9rez-7.html"},
		"feedback/1-1-8.html": {"nim: 1 of 2 points", "throws away a win", "[||", "&lt;script&gt;"},
	} {
		for _, want := range wants {
			if text := string(must(os.ReadFile(filepath.Join(out, file)))); !strings.Contains(text, want) {
				t.Errorf("%q is not in %s:\n%s", want, file, text[max(0, len(text)-900):])
			}
		}
	}
	var grades []string
	for _, g := range report.Grades() {
		grades = append(grades, fmt.Sprint(g.ID, ":", g.Fraction, ":", g.Blank))
	}
	if slices.Sort(grades); !slices.Equal(grades, []string{"10:0:true", "7:1:false", "8:0.5:false", "9:0:true"}) {
		t.Errorf("got %q", grades)
	}
}

func TestVerifyPointsAtTheMastersLine(t *testing.T) {
	lineOf := func(text string) string {
		before, _, _ := strings.Cut(lesson.Example(message.English), text)
		return fmt.Sprintf("nim.md:%d: ", 1+strings.Count(before, "\n"))
	}
	for want, m := range map[string]*lesson.Master{
		lineOf("var opening") + `the solution of "opening" does not pass`: nim("take := 2", "take := 1"),
		lineOf("var opening") + `"opening" is passed without touching`:    nim("take := lab.Todo()", "take := 2"),
		lineOf("return extra") + "the solved":                             nim("return extra", "return exrta"),
		lineOf("\tlab.Todo()") + "the students'":                          nim("\tlab.Todo()", "\tlab.ToDo()"),
		lineOf("var opening") + `the exercise "opening" is missing`:       nim(`Name:   "opening",`, "Name: \"opening\", // [en]\nName: \"inicio\", // [es]"),
	} {
		if _, problems := graderOf(m).Verify(t.Context(), "nim"); !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("want %q, got %v", want, problems)
		}
	}
}

func TestSkippingALessonDoesNotRaiseAGrade(t *testing.T) {
	did := func(student, name string) grade.Submission {
		return grade.Submission{File: handin.File{Student: student, Name: name + ".ipynb"}, Lesson: name, Marks: []grade.Mark{{Exercise: lesson.Exercise{Points: 2}, State: grade.Done}}}
	}
	report := grade.Report{Submissions: []grade.Submission{did("a", "1"), did("a", "2"), did("b", "1"), did("c", "1"), did("c", "2"), did("d", "stray")}}
	if g := report.Grades(); g[0].Fraction != 1 || g[1].Fraction != 0.5 || !g[3].Blank {
		t.Errorf("got %+v", g)
	}
}

// BenchmarkGrade grades lesson 2. Every submission differs, so that no verdict is reused.
func BenchmarkGrade(b *testing.B) {
	m := must(lesson.ReadMaster("../../../../notebooks/source/02-five-steps.md", message.English))
	for _, students := range []int{30, 300} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			dir := b.TempDir()
			for i := range students {
				nb := must(m.Edition(message.English, lesson.Teacher))
				for j, c := range nb.Cells {
					if strings.HasPrefix(c.ID, "answer-") && c.Kind == lesson.Code {
						nb.Cells[j].Source = fmt.Sprintf("func init() { _ = %d }\n%s", i, c.Source)
					}
				}
				must(0, nb.Save(filepath.Join(dir, fmt.Sprint("student", i, ".ipynb"))))
			}
			for b.Loop() {
				report := gradeAll(b, graderOf(m), dir)
				if score, most := report.Submissions[0].Score(); score != most || most == 0 {
					b.Fatal(score, most)
				}
				must(0, report.Write(b.TempDir(), message.English))
			}
		})
	}
}
