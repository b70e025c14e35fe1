package lesson_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
)

// runLesson runs a notebook in a folder laid out as "samuel lab" does, and returns what its checks say.
func runLesson(t *testing.T, nb *lesson.Notebook) []string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "scripts"), os.DirFS("../../../../scripts")); err != nil {
		t.Fatal(err)
	}
	dir = must(os.MkdirTemp(dir, "edition"))(t)
	if err := nb.Run(t.Context(), lesson.RunOptions{Dir: dir, CellTime: 2 * time.Minute}); err != nil {
		t.Fatal(err)
	}
	var verdicts []string
	for _, cell := range nb.Cells {
		for _, output := range cell.Outputs {
			data, _ := output["data"].(map[string]any)
			page := fmt.Sprint(data["text/html"])
			if strings.Contains(page, ` data-exercise="`) {
				verdicts = append(verdicts, fmt.Sprint(data["text/plain"]))
			}
		}
	}
	return verdicts
}
