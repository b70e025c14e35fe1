package watch

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/teach/assign"
	"github.com/samuel/samuel/kernelext/internal/teach/locker"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/portal/portaltest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func TestMain(m *testing.M) { scripttest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A class has one lesson, the example of Nim, whose exercises are "opening" and "winner".
type class struct {
	testing.TB
	*watcher
	master *lesson.Master
}

func newClass(t testing.TB, dir string, size int) class {
	var students []portal.Student
	for i := range size {
		name := strings.Fields("Ada Íñigo Lucía Mohammed Wei Maximiliana Pau Noa Zoe Hugo")[i%10]
		students = append(students, portal.Student{ID: fmt.Sprintf("%032x", i), Name: fmt.Sprint(name, i/10+1), Tag: fmt.Sprint("Fox ", i+1)})
	}
	return classOf(t, dir, students...)
}

func classOf(t testing.TB, dir string, students ...portal.Student) class {
	p := portaltest.New(t, dir, students...)
	lessons := must(assign.Load(dir, fstest.MapFS{"notebooks/source/nim.md": {Data: []byte(lesson.Example(message.English))}}))
	w := mount(p, must(locker.Mount(p)), lessons)
	w.catchingUp.Wait()
	return class{t, w, lessons.Master("nim")}
}

func (c class) id(student int) string { return c.portal.Students()[student].ID }

func (c class) starter() *lesson.Notebook {
	return must(c.master.Edition(message.English, lesson.Students))
}

// store saves a file, and leaves the watcher to hear of it.
func (c class) store(student int, name string, data []byte) {
	change := locker.Change{Path: name, Data: bytes.NewReader(data)}
	for _, f := range must(c.files.List(c.id(student))) {
		if f.Path == name {
			change.Base = f.Version
		}
	}
	must(c.files.Save(c.id(student), change))
}

func (c class) save(student int, name string, nb *lesson.Notebook) {
	c.store(student, name, must(nb.Encode()))
	c.refresh(c.id(student))
}

func (c class) shows(what, want string) {
	c.Helper()
	var got []string
	for _, s := range c.gridOf(c.master, message.English).Blocks[0][0].Squares {
		got = append(got, fmt.Sprint(s.State, s.Tries))
	}
	if strings.Join(got, " ") != want {
		c.Errorf("%s: the row is %q, want %q", what, got, want)
	}
}

func cellWith(nb *lesson.Notebook, text string) *lesson.Cell {
	return &nb.Cells[slices.IndexFunc(nb.Cells, func(c lesson.Cell) bool { return strings.Contains(c.Source, text) })]
}

// ran returns the lesson after "Run all", with these answers in place of lab.Todo().
func (c class) ran(opening, winner string) *lesson.Notebook {
	nb := c.starter()
	for call, answer := range map[string]string{"opening.Check": opening, "winner.Check": winner} {
		if cell := cellWith(nb, call); answer != "" {
			cell.Source = strings.Replace(cell.Source, "lab.Todo()", answer, 1)
		}
	}
	_ = nb.Run(c.Context(), lesson.RunOptions{Dir: c.TempDir()}) // an error stays among the outputs
	return nb
}

// tried returns the lesson with an answer to the first exercise, as if it had been run.
func (c class) tried(run int, answer string, outputs ...lesson.Output) *lesson.Notebook {
	nb := c.starter()
	cell := cellWith(nb, "opening.Check")
	cell.Source, cell.Count, cell.Outputs = strings.Replace(cell.Source, "lab.Todo()", answer, 1), run, outputs
	return nb
}

func shown(markup string) lesson.Output {
	return lesson.Output{"output_type": "display_data", "data": map[string]any{"text/html": markup}}
}

func checked(progress view.Progress, comment string) lesson.Output {
	return shown(view.Painter{}.Check(view.Check{Name: "opening", Progress: progress, Comment: comment}).Standalone())
}

func failure(sentence string) lesson.Output {
	return lesson.Output{"output_type": "error", "evalue": sentence}
}

const notebook, rightWinner = "en/nim.ipynb", "if n := b.Numbers()[0] % 4; n > 0 {\n\t\treturn n\n\t}"

func TestTheGridFollowsWhatTheKernelWrites(t *testing.T) {
	c := newClass(t, t.TempDir(), 2)
	c.shows("with no notebook", "not-started0 not-started0")
	c.save(0, notebook, c.ran("", ""))
	c.shows("after Run all", "not-started0 not-started0")
	c.save(0, notebook, c.ran("1", "return nothing"))
	c.shows("wrong and broken", "trying1 trying1")
	c.save(1, "renamed.ipynb", c.ran("3", "\n\treturn nothing"))
	var said []string
	for _, s := range c.gridOf(c.master, message.English).Shared {
		said = append(said, fmt.Sprint(s.Students, " ", s.Exercise, ": ", s.Said, " ", s.Examples[len(s.Examples)-1].Code))
	}
	slices.Sort(said)
	if len(said) != 2 || !strings.HasPrefix(said[0], "2 The first move: After that, a perfect opponent wins.") || !strings.Contains(said[0], "take := 3") ||
		!strings.Contains(said[1], "return nothing") || strings.Contains(said[1], "Cell") {
		t.Errorf("the shared mistakes are %q", said)
	}
	c.save(0, notebook, c.ran("2", rightWinner))
	c.shows("solved", "done0 done0")
	if left := c.gridOf(c.master, message.English).Shared; len(left) > 0 {
		t.Errorf("one student shares %+v", left[0])
	}
}

func TestStuckIsThreeFailedAnswersOrFiveMinutes(t *testing.T) {
	c := newClass(t, t.TempDir(), 1)
	wrong := checked(view.NotYet, "No.")
	for _, step := range []struct {
		what string
		nb   *lesson.Notebook
		want string
	}{
		{"a starter that fails", c.tried(1, "lab.Todo()", wrong), "not-started0"},
		{"typing", c.tried(0, "1"), "trying0"},
		{"a first try", c.tried(1, "1", wrong), "trying1"},
		{"the same again", c.tried(2, " 1", wrong), "trying1"},
		{"typing under the old output", c.tried(2, "3", wrong), "trying1"},
		{"while it runs", c.tried(0, "3"), "trying1"},
		{"a second try", c.tried(3, "3", wrong), "trying2"},
		{"an error", c.tried(4, "x", failure("x is unknown")), "stuck3"},
		{"solved", c.tried(5, "2", checked(view.Done, "")), "done0"},
		{"outputs cleared", c.tried(0, "2"), "done0"},
		{"starting afresh", c.starter(), "not-started0"},
		{"a first try again", c.tried(6, "1", wrong), "trying1"},
	} {
		c.save(0, notebook, step.nb)
		c.shows(step.what, step.want+" not-started0")
	}
	since := c.sheetsOf(c.id(0))[notebook].Saved
	for wait, want := range map[time.Duration]string{299 * time.Second: "trying1", 300 * time.Second: "stuck1"} {
		c.now = func() time.Time { return since.Add(wait) }
		c.shows(wait.String(), want+" not-started0")
	}
	c.save(0, "copy.ipynb", c.tried(1, "2", checked(view.Done, "")))
	c.save(0, notebook, c.tried(7, "3", wrong))
	c.store(0, "broken.ipynb", []byte("{"))
	c.shows("done in a copy", "done0 not-started0")
}

func TestARestartKeepsTheTriesAndErasingDoesNot(t *testing.T) {
	dir := t.TempDir()
	c := newClass(t, dir, 1)
	for run := range 3 {
		c.save(0, notebook, c.tried(run+1, fmt.Sprint(run+5), checked(view.NotYet, "No.")))
	}
	restart := func(record []byte) {
		if err := c.portal.Close(); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(c.file(c.id(0)), record, 0o600); err != nil {
			t.Fatal(err)
		}
		c = newClass(t, dir, 1)
	}
	restart(must(os.ReadFile(c.file(c.id(0)))))
	c.shows("after a restart", "stuck3 not-started0")
	restart([]byte("{"))
	c.shows("with a damaged record", "trying1 not-started0")
	restart(must(os.ReadFile("testdata/format1.json")))
	c.shows("with a record that is behind the notebook", "stuck3 not-started0")
	if err := c.portal.Erase(c.id(0), func() error { return nil }); err != nil {
		t.Fatal(err)
	}
	c.refresh(c.id(0))
	c.shows("erased", "not-started0 not-started0")
	if left := must(os.ReadDir(filepath.Join(dir, "progress"))); len(left) > 0 {
		t.Errorf("erasing left %v", left)
	}
}

func TestMistakesAreOneWhateverTheirNumbers(t *testing.T) {
	mistakes := tally{}
	for i, said := range []string{"Cell [3], line 4: square 5 is taken.\n  x", "Cell [12], line 1: square 9 is taken.\n  y", "x is unknown", "y is unknown"} {
		for range 2 {
			mistakes.add(exercise{}, portal.Student{ID: fmt.Sprint(i)}, mistake{Said: said}, "")
		}
	}
	if got := mistakes.commonest(); len(got) != 1 || got[0].Students != 2 || got[0].Said != "square 5 is taken." {
		t.Errorf("the shared mistakes are %+v", got)
	}
}

func TestCuttingStylesLeavesTheNotebookWhole(t *testing.T) {
	const apart = `{"a": "<style>", "b": "</style>", "c": "<style>"}`
	for text, want := range map[string]string{
		`{"a": ["x<style>p {\n", "}</style>y"], "b": "<style>q</style>z"}`: `{"a": ["xy"], "b": "z"}`,
		apart: apart,
	} {
		if got := string(without("style", []byte(text))); got != want {
			t.Errorf("%s became %s", text, got)
		}
	}
	if styled := must(newClass(t, t.TempDir(), 0).tried(1, "1", checked(view.Done, "")).Encode()); bytes.Contains(without("style", styled), []byte("<style>")) {
		t.Error("a view's own style sheet is not cut")
	}
}

// BenchmarkRound times all that the grid does when every student saves once: reading each notebook, and drawing it.
func BenchmarkRound(b *testing.B) {
	for _, size := range []int{30, 300} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			c := newClass(b, b.TempDir(), size)
			nb := c.ran("1", "return 1")
			nb.Cells = slices.Repeat(nb.Cells, 5) // longer than the course's lessons
			for student := range size {
				c.save(student, notebook, nb)
			}
			var drawing time.Duration
			for b.Loop() {
				for student := range size {
					c.students.Store(c.id(student), sheets{})
					c.refresh(c.id(student))
				}
				start := time.Now()
				portaltest.Send(c.portal, portaltest.Teacher, "GET /progress/grid?lesson=nim", "")
				drawing += time.Since(start)
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(drawing.Milliseconds())/float64(b.N), "ms/grid")
			b.ReportMetric(float64(len(must(nb.Encode()))>>10), "KB/notebook")
			b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "MB-heap")
		})
	}
}
