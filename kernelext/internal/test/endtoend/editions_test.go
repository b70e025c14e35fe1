//go:build unix

package endtoend

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// This keeps GoNB covered where it is not installed. Every edition must run and get its verdicts,
// and the solved English one, which reaches all the code, also holds the interpreter to the compiler's results.
func TestEveryEditionRunsCompiled(t *testing.T) {
	testtool.Find(t, "jupyter")
	output(t, samuel(t, "kernel", "install", "--kernel", "samuel"))
	tools := newToolchain(t, must(filepath.Glob(filepath.Join(home(), "versions", "*")))[0])
	solved := t.TempDir()
	output(t, samuel(t, "lesson", "build", "../../../../notebooks/source", "--solutions", "--out", solved))
	for _, edition := range []struct{ name, folder, state string }{
		{"untouched", "../../../../notebooks", "not-started"},
		{"solved", solved, "done"},
	} {
		files := must(filepath.Glob(filepath.Join(edition.folder, "e[ns]", "*.ipynb")))
		if len(files) == 0 {
			t.Fatalf("there are no %s lessons", edition.name)
		}
		for _, file := range files {
			name, lang := strings.TrimSuffix(filepath.Base(file), ".ipynb"), filepath.Base(filepath.Dir(file))
			t.Run(path.Join(name, lang, edition.name), func(t *testing.T) {
				t.Parallel()
				compare := edition.folder == solved && lang == "en"
				if compare {
					file = interpreted(t, file)
				}
				cells := slices.DeleteFunc(must(lesson.ReadNotebook(file)).Cells, func(c lesson.Cell) bool { return c.Kind != lesson.Code })
				notebook, dir := tools.compile(t, cells), studentFolder(t)
				if (edition.folder == solved) != (lang == "en") && !testtool.InEveryEdition(name) {
					return // that it compiles is enough
				}
				var states []string
				for i, c := range cells {
					got, ran := notebook.run(t, i, dir)
					if got.Failed {
						t.Fatalf("cell [%d] fails:\n%s\n%+v", i+1, c.Source, got)
					}
					if want := resultOf(c); compare && ran && (got.Printed != want.Printed || !slices.Equal(got.Views, want.Views)) {
						t.Fatalf("cell [%d]:\n%s\ncompiled:\n%+v\non the built-in kernel:\n%+v", i+1, c.Source, got, want)
					}
					states = append(states, got.States...)
				}
				exercises := slices.DeleteFunc(cells, func(c lesson.Cell) bool { return !strings.HasPrefix(c.ID, "exercise-") })
				if want := slices.Repeat([]string{edition.state}, len(exercises)); !slices.Equal(states, want) {
					t.Errorf("the checks are %q, want %q", states, want)
				}
			})
		}
	}
}

// interpreted runs a copy of a notebook on the built-in kernel, and returns the result.
func interpreted(t *testing.T, file string) string {
	copied := filepath.Join(studentFolder(t), filepath.Base(file))
	write(t, copied, string(must(os.ReadFile(file))))
	result := filepath.Join(t.TempDir(), filepath.Base(file))
	output(t, samuel(t, "lesson", "run", copied, "--out", result))
	return result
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
			r.Views = append(r.Views, joined(o["data"].(map[string]any)["text/plain"]))
		}
	}
	return r
}

// joined reads a notebook's text, which is a string or a list of lines.
func joined(text any) string {
	if lines, ok := text.([]any); ok {
		return fmt.Sprint(lines...)
	}
	return text.(string)
}
