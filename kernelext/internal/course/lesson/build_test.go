package lesson_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// inFolderWith moves the test to a new folder that holds the given files.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestBuildWritesEachLanguageOfEachMaster(t *testing.T) {
	inFolderWith(t, map[string]string{"src/a.md": corners(t), "src/año.md": "Hola", "src/README.md": "x", "src/._a.md": "x"})
	got := must(lesson.Build([]string{"src", "src/a.md"}, "out", lesson.Students, message.Spanish))(t)
	for i, path := range got {
		must(lesson.ReadNotebook(path))(t)
		got[i] = filepath.ToSlash(path)
	}
	if want := []string{"out/en/corners.ipynb", "out/es/corners.ipynb", "out/es/año.ipynb"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARefusedBuildWritesNothing(t *testing.T) {
	const notebook = `{"cells": [{"cell_type": "markdown", "source": "Hi"}]}`
	inFolderWith(t, map[string]string{"good.md": "Hi", "bad.md": "```go", "other/Good.md": "Hi", "en/own.ipynb": notebook, "empty/x.txt": ""})
	for source, want := range map[string]string{
		"bad.md":        "bad.md:1:",
		"absent.md":     "no file or folder called absent.md",
		"other/Good.md": "would both be written",
		"en/own.ipynb":  "would overwrite it",
		"empty":         "holds no master",
	} {
		_, err := lesson.Build([]string{"good.md", source}, ".", lesson.Students, message.English)
		if err == nil || !message.Refused(err) || !strings.Contains(message.English.Explain(err), want) {
			t.Errorf("%s: got %v, want a refusal with %q", source, err, want)
		}
		if len(must(os.ReadDir("en"))(t)) != 1 || string(must(os.ReadFile("en/own.ipynb"))(t)) != notebook {
			t.Fatalf("%s: the folder changed", source)
		}
	}
}
