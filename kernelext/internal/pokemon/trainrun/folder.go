// Package trainrun is what surrounds the engine's [learn.Run] on a real machine: the folder
// that keeps the run, the page of its curves, its imports, and the memory that it may take.
package trainrun

import (
	"bytes"
	_ "embed" // for the page
	"html/template"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/files/seal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

const (
	curvesName = "curves.html"
	// curvesMark tells our page from someone else's of the same name.
	curvesMark = `<meta name="generator" content="samuel pokemon train">`
)

//go:embed curves.html
var curvesPage string

// A Folder is the [learn.Store] of a training run, which has it to itself.
type Folder struct {
	Dir  string
	lock *os.File
	// resumed and reloading say that any file, and the last, that the run asked for was there.
	resumed, reloading bool
}

// OpenFolder makes the folder if it is missing. It refuses one that another run is using.
func OpenFolder(dir string) (*Folder, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, message.Refusal("learn.not-folder", dir)
	}
	if err := curvesIn(dir).Check(); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock, taken, err := lockFile(filepath.Join(dir, ".lock"))
	if taken {
		return nil, message.Refusal("learn.busy", dir)
	}
	return &Folder{Dir: dir, lock: lock}, err
}

func curvesIn(dir string) atomicfile.Output {
	return atomicfile.Output{Path: filepath.Join(dir, curvesName), Replaces: func(page string) error {
		if old, err := os.ReadFile(page); err == nil && !bytes.Contains(old, []byte(curvesMark)) {
			return message.Refusal("learn.occupied.curves", page)
		}
		return seal.Check(page)
	}}
}

// ownName matches the files that a run keeps. Some disks ignore case.
var ownName = regexp.MustCompile(`(?i)^(checkpoint|curves\.html|\.lock|games-\d+\.examples)$`)

// CheckOutput refuses a path that is, or lies under, a file that the run has written or will write.
func (f *Folder) CheckOutput(path string) error {
	dir, err := os.Stat(f.Dir)
	if err != nil {
		return err
	}
	at, err := filepath.Abs(path)
	for ; err == nil && at != filepath.Dir(at); at = filepath.Dir(at) {
		if parent, missing := os.Stat(filepath.Dir(at)); missing == nil && os.SameFile(parent, dir) && ownName.MatchString(filepath.Base(at)) {
			return message.Refusal("learn.occupied.run", at)
		}
	}
	return err
}

// Close lets another run have the folder.
func (f *Folder) Close() { _ = f.lock.Close() } // nothing was written to it

// Resumed reports whether the folder held something of an earlier run.
func (f *Folder) Resumed() bool { return f.resumed }

// Reloading reports whether the games that p counts were read from the folder, and not played.
func (f *Folder) Reloading(p learn.Progress) bool { return f.reloading && !p.Training }

// Open opens one of the run's files.
func (f *Folder) Open(name string) (io.ReadCloser, error) {
	file, err := os.Open(filepath.Join(f.Dir, name))
	if f.reloading = err == nil; err != nil {
		return nil, err
	}
	f.resumed = true
	return file, nil
}

// Write replaces one of the run's files, in one step.
func (f *Folder) Write(name string, data []byte) error {
	return atomicfile.Write(filepath.Join(f.Dir, name), data, 0o644)
}

// WriteCurves writes the page that shows the run's curves, and returns its path.
func (f *Folder) WriteCurves(lang message.Lang, curves view.View) (string, error) {
	var page bytes.Buffer
	err := template.Must(template.New(curvesName).Parse(curvesPage)).Execute(&page, map[string]any{
		"Lang": lang, "Title": lang.Text("learn.curves.title"), "View": template.HTML(curves.Standalone()), // a view escapes its own text
	})
	if err != nil {
		return "", err
	}
	out := curvesIn(f.Dir)
	return out.Path, out.Write(seal.Page(page.Bytes()))
}
