//go:build unix

package endtoend

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// eachMaster runs test on every shipped master in both languages, in parallel.
func eachMaster(t *testing.T, test func(t *testing.T, m *lesson.Master, lang message.Lang)) {
	files := must(filepath.Glob("../../../../notebooks/source/*.md"))
	if len(files) == 0 {
		t.Fatal("there are no masters")
	}
	for _, file := range files {
		m := must(lesson.ReadMaster(file, message.English))
		for _, lang := range []message.Lang{message.English, message.Spanish} {
			t.Run(m.Name+"/"+string(lang), func(t *testing.T) {
				t.Parallel()
				test(t, m, lang)
			})
		}
	}
}

// Every edition compiles, and runs on one kernel, so that each kernel sees both languages, solved and
// untouched. The solved English one reaches all the code, so it runs on both, and holds the interpreter
// to the compiler's results. With $SAMUEL_EVERY_EDITION set, so do the others.
func TestEveryEditionRuns(t *testing.T) {
	var tools *toolchain
	if !testing.Short() {
		testtool.Find(t, "jupyter")
		output(t, samuel(t, "kernel", "install", "--kernel", "samuel"))
		tools = newToolchain(t, must(filepath.Glob(filepath.Join(home(), "versions", "*")))[0])
	}
	eachMaster(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		if m.Name == "15-neural-player" {
			testtool.Long(t) // it trains for as long as all the others take together
		}
		for name, audience := range map[string]lesson.Audience{"untouched": lesson.Students, "solved": lesson.Teacher} {
			e := edition{m, lang, audience, must(m.Edition(lang, audience))}
			solved, english := audience == lesson.Teacher, lang == message.English
			both := solved && english || os.Getenv("SAMUEL_EVERY_EDITION") != ""
			var interpreted []result
			if both || solved == english {
				t.Run(name+"/interpreted", func(t *testing.T) {
					interpreted = e.interpret(t)
					e.check(t, interpreted)
				})
			}
			t.Run(name+"/compiled", func(t *testing.T) {
				testtool.Long(t)
				program := tools.compile(t, codeOf(e.Notebook))
				if both || solved != english {
					e.check(t, e.runCompiled(t, program, interpreted))
				}
			})
		}
	})
}

// An edition is the notebook that a master gives for one language and audience.
type edition struct {
	master   *lesson.Master
	lang     message.Lang
	audience lesson.Audience
	*lesson.Notebook
}

func codeOf(nb *lesson.Notebook) []lesson.Cell {
	return slices.DeleteFunc(slices.Clone(nb.Cells), func(c lesson.Cell) bool { return c.Kind != lesson.Code })
}

// interpret returns the result of each code cell on the built-in kernel.
func (e edition) interpret(t *testing.T) (results []result) {
	file, ran := filepath.Join(studentFolder(t), e.master.Name+".ipynb"), filepath.Join(t.TempDir(), "ran.ipynb")
	write(t, file, string(must(e.Encode())))
	output(t, samuel(t, "lesson", "run", file, "--out", ran, "--lang", string(e.lang)))
	for _, c := range codeOf(must(lesson.ReadNotebook(ran))) {
		results = append(results, resultOf(c))
	}
	return results
}

// runCompiled returns the result of each code cell as GoNB would run it. They must be the interpreted ones, if there are any.
func (e edition) runCompiled(t *testing.T, program compiled, interpreted []result) (results []result) {
	dir := studentFolder(t)
	for i, c := range codeOf(e.Notebook) {
		got, ran := program.run(t, i, dir)
		if got.Failed {
			t.Fatalf("cell [%d] fails:\n%s\n%s%q", i+1, c.Source, got.Printed, got.Views)
		}
		if ran && interpreted != nil {
			if want := interpreted[i]; got.Printed != want.Printed || !slices.Equal(got.Views, want.Views) {
				t.Fatalf("cell [%d]:\n%s\ncompiled:\n%s%q\non the built-in kernel:\n%s%q", i+1, c.Source, got.Printed, got.Views, want.Printed, want.Views)
			}
		}
		results = append(results, got)
	}
	return results
}

var (
	checkedExercise = regexp.MustCompile(`<div[^>]* data-exercise="([^"]+)"`)
	checkedState    = regexp.MustCompile(`<div[^>]* data-state="([^"]+)"`)
	markup          = regexp.MustCompile(`(?s)<style.*?</style>|<script.*?</script>|<[^>]*>`)
)

// check holds a run to the verdict of each exercise, and to the figures that the prose quotes.
func (e edition) check(t *testing.T, results []result) {
	if len(results) > 0 && results[0].Printed == "" && len(results[0].Views) == 0 {
		t.Error("the first cell shows nothing")
	}
	want := map[lesson.Audience]string{lesson.Students: "not-started", lesson.Teacher: "done"}[e.audience]
	var printed, checked, declared []string
	for _, r := range results {
		printed = append(printed, r.Printed)
		for i, page := range r.Pages {
			printed = append(printed, r.Views[i], html.UnescapeString(markup.ReplaceAllString(page, " ")))
			if name := checkedExercise.FindStringSubmatch(page); name != nil {
				if checked = append(checked, name[1]); checkedState.FindStringSubmatch(page)[1] != want {
					t.Errorf("%s is not %s:\n%s", name[1], want, r.Views[i])
				}
			}
		}
	}
	for _, c := range e.Cells {
		if name, ok := strings.CutPrefix(c.ID, "exercise-"); ok {
			declared = append(declared, name)
		}
	}
	if !slices.Equal(checked, declared) {
		t.Errorf("%q were checked, of %q", checked, declared)
	}
	for _, problem := range figuresOf(t, e.master).misprinted(strings.Join(printed, "\n"), e.lang, e.audience) {
		t.Error(problem)
	}
}

// studentFolder returns an empty folder with the example scripts beside it.
func studentFolder(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "scripts"), os.DirFS("../../../../scripts")); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Join(dir, "en"), 0o755); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "en")
}

func write(t testing.TB, file, text string) {
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func resultOf(c lesson.Cell) (r result) {
	for _, o := range c.Outputs {
		switch o["output_type"] {
		case "stream":
			r.Printed += joined(o["text"])
		case "display_data":
			data := o["data"].(map[string]any)
			r.Views, r.Pages = append(r.Views, joined(data["text/plain"])), append(r.Pages, joined(data["text/html"]))
		}
	}
	return r
}

// joined reads a notebook's text, which is a string or a list of lines.
func joined(text any) string {
	if lines, ok := text.([]any); ok {
		return fmt.Sprint(lines...)
	}
	whole, _ := text.(string)
	return whole
}
