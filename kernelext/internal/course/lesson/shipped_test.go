package lesson_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestMain(m *testing.M) {
	scripttest.Main(m)
}

const (
	notebooks = "../../../../notebooks"
	welcome   = "00-welcome"
)

var bothLangs = []message.Lang{message.English, message.Spanish}

// isPage tells the masters that are only read from the lessons, which have exercises.
func isPage(m *lesson.Master) bool { return m.Name == welcome || m.Name == "crib" }

func shippedMasters(t *testing.T) []*lesson.Master {
	var masters []*lesson.Master
	for _, path := range must(filepath.Glob(notebooks + "/source/*.md"))(t) {
		masters = append(masters, must(lesson.ReadMaster(path, message.English))(t))
	}
	if len(masters) == 0 {
		t.Fatal("there are no masters")
	}
	return masters
}

// eachEdition runs test on every shipped master in both languages, in parallel.
func eachEdition(t *testing.T, test func(t *testing.T, m *lesson.Master, lang message.Lang)) {
	for _, m := range shippedMasters(t) {
		for _, lang := range bothLangs {
			t.Run(m.Name+"/"+string(lang), func(t *testing.T) {
				t.Parallel()
				test(t, m, lang)
			})
		}
	}
}

// exercisesOf lists the names of a notebook's exercises, in order.
func exercisesOf(nb *lesson.Notebook) []string {
	var names []string
	for _, id := range ids(nb) {
		if name, ok := strings.CutPrefix(id, "exercise-"); ok {
			names = append(names, name)
		}
	}
	return names
}
