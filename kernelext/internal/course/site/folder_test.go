package site

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestAnExportReplacesItsOwnFilesAndNoOthers(t *testing.T) {
	masters := folderWith(t, map[string]string{"a.md": "A", "b.md": "[B](b.txt)", "b.txt": "B", "c.md": "C"})
	dir := folderWith(t, map[string]string{"en/mine.html": "mine"})
	_, err := Export(t.Context(), dir, options(t, lesson.Teacher, masters))
	check(t, err)
	check(t, os.WriteFile(filepath.Join(dir, "en/c.html"), []byte("changed"), 0o644))

	only := options(t, lesson.Students, filepath.Join(masters, "a.md"))
	_, err = Export(t.Context(), dir, only)
	check(t, err)
	want, _ := exported(t, only)
	want["en/mine.html"], want["en/c.html"] = []byte("mine"), []byte("changed")
	if got := contents(t, dir); !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("the folder has %d files, and not these %d", len(got), len(want))
	}
	if _, err := os.Stat(filepath.Join(dir, "files")); err == nil {
		t.Error("an empty folder is left")
	}
}

func TestAFolderIsRefusedBeforeAnyCellRuns(t *testing.T) {
	o := options(t, lesson.Students, folderWith(t, map[string]string{"a.md": "A"}))
	o.Start = func(int) func() { t.Error("the cells ran"); return nil }
	for _, c := range []struct{ file, text, want string }{
		{"index.html", "the school's", "index.html is in the way"},
		{"en/a.ipynb", "a student's", "a.ipynb is in the way"},
		{"en", "a file", "en is in the way"},
		{Ledger, `{"format": 2, "files": 7}`, "newer SAMUEL"},
		{Ledger, `{"format": 1, "fi`, "is damaged"},
		{Ledger, `{"format": 1, "files": {"../a.md": []}}`, "is damaged"},
	} {
		dir := folderWith(t, map[string]string{c.file: c.text})
		_, err := Export(t.Context(), dir, o)
		if err == nil || !message.Refused(err) || !strings.Contains(message.English.Explain(err), c.want) {
			t.Errorf("%s: got %v, want a refusal with %q", c.file, err, c.want)
		}
		if files := contents(t, dir); len(files) != 1 || string(files[c.file]) != c.text {
			t.Errorf("%s: the folder changed", c.file)
		}
	}
}

func TestALedgerInTheFirstFormatIsRead(t *testing.T) {
	dir := folderWith(t, map[string]string{
		"index.html": "abc",
		Ledger:       `{"format": 1, "files": {"index.html": ["ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"]}}`,
	})
	check(t, batch(dir, map[string][]byte{"index.html": []byte("new")}).Write())
	wants(t, contents(t, dir), "index.html", "new")
}

func TestLessonsThatWouldShareAPageAreRefused(t *testing.T) {
	dir := folderWith(t, map[string]string{"one/Index.md": "A", "two/a.md": "A", "two/A.markdown": "A"})
	for folder, want := range map[string]string{"one": `cannot be called "index"`, "two": "would both be written"} {
		if _, err := Export(t.Context(), t.TempDir(), options(t, lesson.Students, filepath.Join(dir, folder))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
