package lesson_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func python(t *testing.T, program string, args ...string) {
	if out, err := exec.Command(testtool.Python(t), append([]string{"-c", program}, args...)...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

func TestNbgraderAcceptsEveryEdition(t *testing.T) {
	var paths []string
	for _, audience := range []lesson.Audience{lesson.Students, lesson.Teacher} {
		paths = append(paths, must(lesson.Build([]string{notebooks + "/source", "examples"}, t.TempDir(), audience, message.English))(t)...)
	}
	python(t, `
import sys, nbformat
from nbgrader.nbgraderformat import MetadataValidator
for path in sys.argv[1:]:
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    MetadataValidator().validate_nb(notebook)`, paths...)
}

func TestMastersSurviveJupytext(t *testing.T) {
	dir := t.TempDir()
	masters := append(must(filepath.Glob(notebooks+"/source/*.md"))(t), "examples/es.md")
	python(t, `
import os, sys, jupytext
for path in sys.argv[2:]:
    base = os.path.join(sys.argv[1], os.path.basename(path)[:-3])
    jupytext.write(jupytext.read(path), base + ".ipynb")
    jupytext.write(jupytext.read(base + ".ipynb"), base + ".md")`, append([]string{dir}, masters...)...)
	for _, path := range masters {
		want := must(lesson.ReadMaster(path, message.English))(t)
		for _, extension := range []string{".ipynb", ".md"} {
			got := must(lesson.ReadMaster(filepath.Join(dir, strings.TrimSuffix(filepath.Base(path), ".md")+extension), message.English))(t)
			for _, lang := range want.Langs {
				for _, audience := range []lesson.Audience{lesson.Students, lesson.Teacher} {
					if !slices.Equal(sources(must(got.Edition(lang, audience))(t)), sources(must(want.Edition(lang, audience))(t))) {
						t.Errorf("%s differs as %s, in the %s edition for %s", path, extension, lang, audience)
					}
				}
			}
		}
	}
}
