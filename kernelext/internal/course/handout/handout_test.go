package handout

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	lesson, first, second = "es/01.ipynb", "es/01-actualizada.ipynb", "es/01-actualizada-2.ipynb"
	example               = "scripts/players/practice/Gus.txt"
)

func notebook(code string) string {
	return fmt.Sprintf(`{"cells": [{"cell_type": "code", "metadata": {}, "outputs": [], "source": ["%%%%\n", %q]}], "metadata": {"samuel": {"lesson": "01"}}}`, code)
}

// release is a course in which the Spanish lesson and the example say version.
func release(version string) fs.FS {
	return fstest.MapFS{
		"notebooks/" + lesson:    {Data: []byte(notebook(version))},
		"notebooks/en/01.ipynb":  {Data: []byte(notebook("never changes"))},
		"notebooks/source/01.md": {Data: []byte("the solutions")},
		example:                  {Data: []byte(version)},
	}
}

// A student has a folder.
type student struct {
	t   *testing.T
	dir string
}

func (s student) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s student) starts(version string) Result {
	s.t.Helper()
	result, err := To(s.dir, release(version), message.English)
	s.must(err)
	return result
}

func (s student) path(name string) string { return filepath.Join(s.dir, name) }
func (s student) saves(name, text string) { s.must(os.WriteFile(s.path(name), []byte(text), 0o644)) }

func (s student) files() map[string]string {
	files := map[string]string{}
	s.must(fs.WalkDir(os.DirFS(s.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := os.ReadFile(s.path(name))
			files[name] = string(data)
		}
		return err
	}))
	return files
}

// hasInSpanish checks all of the folder es: each file, and the code in it.
func (s student) hasInSpanish(want map[string]string) {
	s.t.Helper()
	got := s.files()
	maps.DeleteFunc(got, func(name, _ string) bool { return !strings.HasPrefix(name, "es/") })
	if !maps.EqualFunc(got, want, func(text, code string) bool { return text == notebook(code) }) {
		s.t.Errorf("the folder has %v, want %v", got, want)
	}
}

func TestWhatAnUpgradeDoesWithALesson(t *testing.T) {
	type folder = map[string]string
	// A step is a release that is started, or something that the student does.
	for name, c := range map[string]struct {
		steps string
		want  folder
	}{
		"untouched, it is updated in place":      {"A B", folder{lesson: "B"}},
		"edited and unchanged, it stands alone":  {"A edit A", folder{lesson: "mine"}},
		"edited and changed, it gets a copy":     {"A edit B B", folder{lesson: "mine", first: "B"}},
		"an untouched copy is updated in place":  {"A edit B C", folder{lesson: "mine", first: "C"}},
		"an edited copy gets another":            {"A edit B edit-copy C C", folder{lesson: "mine", first: "mine too", second: "C"}},
		"a deleted copy does not come back":      {"A edit B delete-copy B", folder{lesson: "mine"}},
		"but the next version comes":             {"A edit B delete-copy C", folder{lesson: "mine", first: "C"}},
		"renamed, it comes afresh":               {"A edit rename B", folder{lesson: "B", "es/old.ipynb": "mine"}},
		"deleted, it makes its copy needless":    {"A edit B delete B", folder{lesson: "B"}},
		"unless that has work in it":             {"A edit B edit-copy delete C", folder{lesson: "C", first: "mine too"}},
		"two builds in turn add one copy":        {"A edit B A B A", folder{lesson: "mine", first: "B"}},
		"untouched, it follows the build":        {"A B A", folder{lesson: "A"}},
		"a version taken back is offered":        {"A B A edit B", folder{lesson: "mine", first: "B"}},
		"with the record lost, nothing is":       {"A edit lose A A", folder{lesson: "mine", first: "A"}},
		"a copy made before a crash is not made": {"A edit B lose B", folder{lesson: "mine", first: "B"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := student{t, t.TempDir()}
			for step := range strings.FieldsSeq(c.steps) {
				switch step {
				case "edit":
					s.saves(lesson, notebook("mine"))
				case "edit-copy":
					s.saves(first, notebook("mine too"))
				case "rename":
					s.must(os.Rename(s.path(lesson), s.path("es/old.ipynb")))
				case "delete", "delete-copy", "lose":
					s.must(os.Remove(s.path(folder{"delete": lesson, "delete-copy": first, "lose": recordName}[step])))
				default:
					s.starts(step)
				}
			}
			s.hasInSpanish(c.want)
		})
	}
}

func TestOpeningAndSavingIsNotWork(t *testing.T) {
	const saved = `{"nbformat": 4, "metadata": {"kernelspec": {"display_name": "Go"}, "samuel": {"lesson": "01"}}, "cells": [
		{"id": "a", "source": "%%\nA", "cell_type": "code", "metadata": {"jupyter": {"source_hidden": false}}, "outputs": [OUTPUT]},
		{"id": "b", "source": [], "cell_type": "code", "metadata": {}, "outputs": []}]}`
	for output, offers := range map[string]int{"": 0, `{"output_type": "stream", "text": "You won"}`: 1} {
		s := student{t, t.TempDir()}
		s.starts("A")
		s.saves(lesson, strings.Replace(saved, "OUTPUT", output, 1))
		if result := s.starts("B"); len(result.Offers) != offers || len(result.Refreshed) != 2-offers {
			t.Errorf("with the output %q: %+v", output, result)
		}
	}
}

func TestWhatWasOfferedIsSaidOnce(t *testing.T) {
	s := student{t, t.TempDir()}
	s.starts("A")
	s.saves(lesson, "not even JSON")
	s.saves(example, "mine")
	got := strings.Join(s.starts("B").Sentences(message.English, "D"), "\n")
	want := `Your work in D stays as it is. Beside each of these files is the course's current version:
  es/01.ipynb → es/01-actualizada.ipynb
  scripts/players/practice/Gus.txt → scripts/updated/players/practice/Gus.txt`
	if got != filepath.FromSlash(want) {
		t.Errorf("said %s", got)
	}
	if again := s.starts("B"); len(again.Sentences(message.English, "D")) > 0 || again.Newest[lesson] != first {
		t.Errorf("the next start: %+v", again)
	}
}

// The fixture is a folder that release A stocked, in which the example was then edited and offered again by B.
func TestARecordOfVersion1IsRead(t *testing.T) {
	s := student{t, t.TempDir()}
	s.must(os.CopyFS(s.dir, os.DirFS("testdata/version1")))
	if result := s.starts("B"); len(result.Sentences(message.English, "")) > 0 {
		t.Errorf("the same release: %+v", result)
	}
	s.starts("C")
	s.hasInSpanish(map[string]string{lesson: "C"})
	if files := s.files(); len(files) != 5 || files[example] != "mine" || files["scripts/actualizados/players/practice/Gus.txt"] != "C" {
		t.Errorf("the folder has %v", files)
	}
}

func TestARecordThatCannotBeUsedIsNamedAndLeft(t *testing.T) {
	for text, want := range map[string]string{
		"": "damaged", `{"version": 1, "fil`: "damaged", `{"version": 1}`: "damaged", "null": "damaged", `{"version": 2, "files": []}`: "newer",
	} {
		s := student{t, t.TempDir()}
		s.starts("A")
		s.saves(recordName, text)
		s.must(os.Remove(s.path(example)))
		said := fmt.Sprint(s.starts("B").Unread)
		if !strings.Contains(said, want) || !strings.Contains(said, s.path(recordName)) {
			t.Errorf("%q: said %q", text, said)
		}
		s.hasInSpanish(map[string]string{lesson: "A"})
		if files := s.files(); files[recordName] != text || files[example] != "B" {
			t.Errorf("%q: the folder has %v", text, files)
		}
	}
}

func TestALinkIsNotWrittenThrough(t *testing.T) {
	s, shared := student{t, t.TempDir()}, student{t, t.TempDir()}
	s.starts("A")
	shared.starts("A")
	s.must(os.Remove(s.path(lesson)))
	s.must(os.Symlink(shared.path(lesson), s.path(lesson)))
	s.starts("B")
	s.hasInSpanish(map[string]string{lesson: "A", first: "B"})
}

func TestOneFileInTheWayDoesNotHoldUpTheRest(t *testing.T) {
	s := student{t, t.TempDir()}
	s.saves("en", "in the way")
	if result, err := To(s.dir, release("A"), message.English); err == nil || len(result.Added) != 2 {
		t.Errorf("got %+v, %v", result, err)
	}
	if _, err := To(s.path("en"), release("A"), message.English); !message.Refused(err) {
		t.Errorf("a file for a folder: %v", err)
	}
}

func TestNoHistoryLosesWork(t *testing.T) {
	for seed := range uint64(15) {
		dice := rand.New(rand.NewPCG(seed, 0))
		pick := func(from ...string) string { return from[dice.IntN(len(from))] }
		s, work := student{t, t.TempDir()}, map[string]string{}
		s.starts("A")
		for i := range 20 {
			name := pick(lesson, lesson, first, second, example, recordName)
			switch step := pick("A", "B", "C", "edit", "edit", "delete"); step {
			case "edit":
				work[name] = notebook(fmt.Sprint("work ", i))
				s.saves(name, work[name])
			case "delete":
				delete(work, name)
				s.must(os.RemoveAll(s.path(name)))
			default:
				s.starts(step)
				after := s.files()
				for name, text := range work {
					if after[name] != text {
						t.Fatalf("seed %d: %s was overwritten", seed, name)
					}
				}
				if s.starts(step); !maps.Equal(after, s.files()) {
					t.Fatalf("seed %d: starting again changed the folder", seed)
				}
			}
		}
	}
}
