package lesson_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestCommittedEditionsAreUpToDate(t *testing.T) {
	const advice = "run: go run . lesson build notebooks/source --out notebooks"
	eachEdition(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		want := must(lesson.AsBuilt(must(m.Edition(lang, lesson.Students))(t)))(t)
		got, err := os.ReadFile(filepath.Join(notebooks, string(lang), m.Name+".ipynb"))
		if err != nil || !bytes.Equal(got, want) {
			t.Error("the edition is missing or stale; " + advice)
		}
	})
	if editions, masters := must(filepath.Glob(notebooks+"/e[ns]/*.ipynb"))(t), shippedMasters(t); len(editions) != len(bothLangs)*len(masters) {
		t.Errorf("%d masters have %d editions", len(masters), len(editions))
	}
}

func TestBothLanguagesHaveTheSameLesson(t *testing.T) {
	// shape is a notebook without its words: the kind of each cell, and how exercises' cells are graded.
	shape := func(nb *lesson.Notebook) []string {
		var cells []string
		for _, c := range nb.Cells {
			cells = append(cells, fmt.Sprint(c.Kind, c.Metadata["nbgrader"]))
		}
		return cells
	}
	for _, m := range shippedMasters(t) {
		for _, audience := range []lesson.Audience{lesson.Students, lesson.Teacher} {
			english, spanish := must(m.Edition(message.English, audience))(t), must(m.Edition(message.Spanish, audience))(t)
			if !slices.Equal(shape(english), shape(spanish)) {
				t.Errorf("%s differs for %s:\n%q\n%q", m.Name, audience, shape(english), shape(spanish))
			}
			for i, c := range english.Cells[:min(len(english.Cells), len(spanish.Cells))] {
				if c.Kind == lesson.Markdown && c.Source == spanish.Cells[i].Source {
					t.Errorf("%s: cell %d is not translated", m.Name, i+1)
				}
			}
		}
	}
}

func TestLessonsHaveExercisesHintsAndNotes(t *testing.T) {
	eachEdition(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		students, teacher := must(m.Edition(lang, lesson.Students))(t), must(m.Edition(lang, lesson.Teacher))(t)
		if isPage(m) {
			return
		}
		if names := exercisesOf(students); len(names) < 3 {
			t.Errorf("the only exercises are %q", names)
		}
		for _, c := range students.Cells {
			if strings.HasPrefix(c.ID, "exercise-") && !strings.Contains(c.Source, "Hints:") {
				t.Errorf("%s has no hints", c.ID)
			}
		}
		if len(teacher.Cells) <= len(students.Cells) {
			t.Error("there are no teacher's notes")
		}
	})
}

var localLink = regexp.MustCompile(`\]\(([^):#]+\.(?:ipynb|go))\)`)

func TestLinksLeadSomewhereAndTheWelcomePageEverywhere(t *testing.T) {
	eachEdition(t, func(t *testing.T, m *lesson.Master, lang message.Lang) {
		var linked []string
		for _, link := range localLink.FindAllStringSubmatch(strings.Join(sources(must(m.Edition(lang, lesson.Students))(t)), "\n"), -1) {
			linked = append(linked, link[1])
			path := filepath.Join(notebooks, string(lang), link[1])
			if strings.HasPrefix(link[1], "../scripts/") {
				path = filepath.Join(notebooks, link[1])
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("the link to %s is broken", link[1])
			}
		}
		if m.Name != welcome {
			return
		}
		other := bothLangs[1-slices.Index(bothLangs, lang)]
		for _, target := range shippedMasters(t) {
			want := target.Name + ".ipynb"
			if target.Name == welcome {
				want = "../" + string(other) + "/" + want
			}
			if !slices.Contains(linked, want) {
				t.Errorf("there is no link to %s", want)
			}
		}
	})
}

func TestEditionsPassNbformat(t *testing.T) {
	const validate = `
import json, sys, warnings, nbformat
warnings.simplefilter("error")
for path in sys.argv[1:]:
    print(path)
    with open(path, encoding="utf-8") as file:
        nbformat.validate(json.load(file))
`
	args := []string{"-c", validate}
	for _, audience := range []lesson.Audience{lesson.Students, lesson.Teacher} {
		args = append(args, must(lesson.Build([]string{notebooks + "/source"}, t.TempDir(), audience, message.English))(t)...)
	}
	if out, err := exec.CommandContext(t.Context(), testtool.Python(t), args...).CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, out)
	}
}
