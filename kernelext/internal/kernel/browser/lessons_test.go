package browser_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An edition is a solved lesson, among the files that a student has.
type edition struct {
	*lesson.Notebook
	name, path string
	files      map[string][]byte
}

func editions() (all []edition) {
	for _, m := range must(lesson.Course(os.DirFS(root))) {
		for _, lang := range []message.Lang{message.English, message.Spanish} {
			e := edition{Notebook: must(m.Edition(lang, lesson.Teacher)), name: m.Name + "/" + string(lang), path: string(lang) + "/" + m.Name + ".ipynb"}
			e.files = map[string][]byte{e.path: must(e.Encode())}
			must(0, fs.WalkDir(os.DirFS(root), "scripts", func(path string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() {
					e.files[path], err = os.ReadFile(filepath.Join(root, path))
				}
				return err
			}))
			all = append(all, e)
		}
	}
	return all
}

// runHere runs the lesson on this machine, which fills in its outputs.
func (e edition) runHere(t testing.TB) {
	dir := t.TempDir()
	for path, data := range e.files {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(dir, path)), 0o755))
		must(0, os.WriteFile(filepath.Join(dir, path), data, 0o644))
	}
	must(0, e.Run(t.Context(), lesson.RunOptions{Dir: filepath.Dir(filepath.Join(dir, e.path))}))
}

// runIn returns the results of the cells that runHere ran, by their places.
func (e edition) runIn(p page) map[int]result {
	p.start(e.path, e.files)
	results := map[int]result{}
	for i, c := range e.Cells {
		if c.Count > 0 {
			results[i] = p.run(c.Source)
		}
	}
	return results
}

// By default these run: between them they have both languages, training and searches.
var sample = regexp.MustCompile(`^(03.*/es|(07|08|10).*/en)$`)

var checkState = regexp.MustCompile(` data-state="([^"]+)"`)

var checkView = regexp.MustCompile(`<div[^>]* data-exercise="[^>]*>`)

func TestSolvedLessonsPassTheirChecksAndSayWhatTheDesktopSays(t *testing.T) {
	p := open(t)
	for _, e := range editions() {
		if !sample.MatchString(e.name) && os.Getenv("SAMUEL_EVERY_EDITION") == "" {
			continue
		}
		t.Run(e.name, func(t *testing.T) {
			here := measure(func() { e.runHere(t) })
			var results map[int]result
			there := measure(func() { results = e.runIn(p) })
			t.Logf("%.1f s of processor time here, and %.1f s and %d MB in the browser", here.seconds, there.seconds, there.megabytes)
			var states []string
			for i, got := range results {
				for _, view := range checkView.FindAllString(got.HTML, -1) {
					states = append(states, checkState.FindStringSubmatch(view)[1])
				}
				var want string
				for _, o := range e.Cells[i].Outputs {
					if !o.Failed() {
						want += o.Text()
					}
				}
				failed := slices.ContainsFunc(e.Cells[i].Outputs, lesson.Output.Failed)
				// A net's arithmetic follows the processor's vector instructions.
				same := squeeze(got.Text) == squeeze(want) || strings.HasPrefix(e.name, "15-")
				if !same || failed != (got.Error != "") {
					t.Errorf("%s\nin the browser:\n%s%s\nhere:\n%s", e.Cells[i].Source, got.Text, got.Error, want)
				}
			}
			exercises := 0
			for _, c := range e.Cells {
				if strings.HasPrefix(c.ID, "exercise-") {
					exercises++
				}
			}
			if !slices.Equal(states, slices.Repeat([]string{"done"}, exercises)) {
				t.Errorf("the %d exercises are %q", exercises, states)
			}
		})
	}
}

// The browser multiplies a net's matrices with code of its own.
func TestTheShippedNetPlaysAsOnTheDesktop(t *testing.T) {
	const code = "%%\nlab.Setup(\"en\", 1)\nlab.Pokemon(\"blue\", \"red\").Duel(lab.ShippedNet().Choose, lab.Trainer(\"random\"), 6)"
	e := edition{Notebook: &lesson.Notebook{Cells: []lesson.Cell{{Kind: lesson.Code, Source: code}}}, path: "a.ipynb", files: map[string][]byte{}}
	p := open(t)
	e.runHere(t)
	got, outputs := e.runIn(p)[0], e.Cells[0].Outputs
	if want := outputs[len(outputs)-1].Text(); !strings.HasSuffix(got.Text, want) {
		t.Errorf("in the browser:\n%s%s\nhere:\n%s", got.Text, got.Error, want)
	}
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }
