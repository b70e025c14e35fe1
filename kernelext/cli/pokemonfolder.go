package cli

import (
	"bytes"
	_ "embed" // for the page
	"html/template"
	"io"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/view"
)

const (
	curvesName = "curves.html"
	// curvesMark tells our page from someone else's of the same name.
	curvesMark = `<meta name="generator" content="samuel pokemon train">`
)

//go:embed curves.html
var curvesPage string

// A runFolder is the store of a training run, which has it to itself.
type runFolder struct {
	dir  string
	lock *os.File
	// resumed says that it held something of an earlier run.
	resumed bool
}

func openRunFolder(dir string) (*runFolder, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, message.Refusal("learn.not-folder", dir)
	}
	page := filepath.Join(dir, curvesName)
	if old, err := os.ReadFile(page); err == nil && !bytes.Contains(old, []byte(curvesMark)) {
		return nil, message.Refusal("learn.occupied.curves", page)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock, taken, err := lockFile(filepath.Join(dir, ".lock"))
	if taken {
		return nil, message.Refusal("learn.busy", dir)
	}
	return &runFolder{dir: dir, lock: lock}, err
}

func (f *runFolder) close() { _ = f.lock.Close() } // nothing was written to it

func (f *runFolder) Open(name string) (io.ReadCloser, error) {
	file, err := os.Open(filepath.Join(f.dir, name))
	if err != nil {
		return nil, err
	}
	f.resumed = true
	return file, nil
}

func (f *runFolder) Write(name string, data []byte) error {
	return atomicfile.Write(filepath.Join(f.dir, name), data, 0o644)
}

func (f *runFolder) writeCurves(lang message.Lang, curves view.View) error {
	var page bytes.Buffer
	err := template.Must(template.New(curvesName).Parse(curvesPage)).Execute(&page, map[string]any{
		"Lang": lang, "Title": lang.Text("learn.curves.title"), "View": template.HTML(curves.Standalone()), // a view escapes its own text
	})
	if err != nil {
		return err
	}
	return f.Write(curvesName, page.Bytes())
}
