// Package watch is the Progress page: a live grid of students by exercise, the
// mistakes that they share, and each one's notebook to read.
//
// It goes by the outputs in the notebooks that students save, so it guides a lesson and gives no marks.
// A notebook is read once for each version. Failed tries cannot be seen in one version, so
// what has been learnt of each student is kept in the class's folder, as progress/ID.json.
package watch

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"html/template"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/teach/assign"
	"github.com/samuel/samuel/kernelext/internal/teach/locker"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const format = 1

// A record is one student's file.
type record struct {
	Format    int    `json:"format"`
	Notebooks sheets `json:"notebooks"`
}

// sheets are a student's notebooks, by path. Once shared they never change.
type sheets map[string]sheet

// A watcher follows one class.
type watcher struct {
	portal    *portal.Portal
	files     *locker.Locker
	lessons   *assign.Lessons
	templates *template.Template
	now       func() time.Time

	// reading is held while a student's sheets are made anew or erased. The grid does not wait for it.
	reading sync.Mutex
	// students has the sheets of each student's id.
	students sync.Map
	// outlines has the outline of each edition.
	outlines sync.Map
	// catchingUp ends when all that was saved before the start has been read.
	catchingUp sync.WaitGroup
}

// Mount follows the notebooks that students save, and adds the Progress page. All of its routes are the teacher's.
func Mount(p *portal.Portal, files *locker.Locker, lessons *assign.Lessons) { mount(p, files, lessons) }

func mount(p *portal.Portal, files *locker.Locker, lessons *assign.Lessons) *watcher {
	w := &watcher{portal: p, files: files, lessons: lessons, now: time.Now, templates: template.Must(template.ParseFS(web, "web/*.html"))}
	files.OnSave(func(student, name string) {
		if isNotebook(name) {
			w.refresh(student)
		}
	})
	ctx, stop := context.WithCancel(p.Context())
	students := p.Students()
	w.catchingUp.Go(func() {
		for _, s := range students {
			if ctx.Err() == nil {
				w.refresh(s.ID)
			}
		}
	})
	p.OnClose(func() error { stop(); w.catchingUp.Wait(); return nil })
	p.OnErase(w.erase)
	p.Files(web, "web/progress.css", "web/progress.js")
	p.Teacher("GET /progress", w.showPage)
	p.Teacher("GET /progress/grid", w.showGrid)
	p.Teacher("GET /progress/notebook", w.showNotebook)
	return w
}

func isNotebook(name string) bool { return strings.EqualFold(path.Ext(name), ".ipynb") }

func (w *watcher) file(student string) string {
	return filepath.Join(w.portal.Data, "progress", student+".json")
}

func (w *watcher) sheetsOf(student string) sheets {
	known, _ := w.students.Load(student)
	s, _ := known.(sheets)
	return s
}

// refresh reads those of a student's notebooks that have changed. What cannot be read stays as it was, until the next save.
func (w *watcher) refresh(student string) {
	w.reading.Lock()
	defer w.reading.Unlock()
	files, err := w.files.List(student)
	if err != nil {
		return
	}
	before, after := w.sheetsOf(student), sheets{}
	if before == nil {
		// A record that is lost or damaged costs only the count of tries: the notebooks tell the rest.
		var r record
		if data, err := os.ReadFile(w.file(student)); err == nil && json.Unmarshal(data, &r) == nil && r.Format == format {
			before = r.Notebooks
		}
	}
	for _, f := range files {
		if isNotebook(f.Path) {
			after[f.Path] = w.sheetOf(student, f, before[f.Path])
		}
	}
	w.students.Store(student, after)
	// Most saves are typing, which changes no standing and is not worth a write.
	if !maps.EqualFunc(before, after, func(a, b sheet) bool { return maps.Equal(a.Exercises, b.Exercises) && slices.Equal(a.Errors, b.Errors) }) {
		data, _ := json.Marshal(record{format, after}) // it holds only texts, numbers and times
		if os.MkdirAll(filepath.Dir(w.file(student)), 0o700) == nil {
			_ = atomicfile.WriteScratch(w.file(student), data) // on a full disk the grid goes on from memory
		}
	}
}

func (w *watcher) sheetOf(student string, f locker.File, before sheet) sheet {
	if f.Version == before.Version {
		return before
	}
	data, err := w.files.Read(student, f.Path)
	if err != nil {
		return before
	}
	s := sheet{Version: f.Version, Saved: f.Time}
	nb, err := lesson.ParseNotebook(f.Path, without("script", without("style", data)))
	if err != nil {
		return s
	}
	if m := w.lessons.Master(nb.Lesson()); m != nil {
		if s.Lesson = m.Name; before.Lesson != m.Name {
			before = sheet{}
		}
		lang, _ := nb.Lang()
		s.read(nb, w.outlineOf(m, lang).exercises, before.Exercises)
	}
	return s
}

// without cuts the elements of one tag out of a notebook's JSON, in place. Each view brings a style sheet
// and often a script, which are most of a notebook and most of the time that parsing it would take.
func without(tag string, data []byte) []byte {
	kept, opening, closing := data[:0], []byte("<"+tag+">"), []byte("</"+tag+">")
	for {
		before, rest, _ := bytes.Cut(data, opening)
		inside, after, closed := bytes.Cut(rest, closing)
		if !closed {
			return append(kept, data...)
		}
		if bytes.Contains(inside, []byte(`":`)) { // past a key, the closing tag belongs to another text
			before = data[:len(data)-len(after)]
		}
		kept, data = append(kept, before...), after
	}
}

func (w *watcher) erase(student string) error {
	w.reading.Lock()
	defer w.reading.Unlock()
	w.students.Delete(student)
	if err := os.Remove(w.file(student)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// An outline is what the grid needs of one edition of a lesson.
type outline struct {
	master    *lesson.Master
	title     string
	exercises []exercise
}

func (w *watcher) outlineOf(m *lesson.Master, lang message.Lang) outline {
	lang = assign.LangOf(m, lang)
	edition := string(lang) + "/" + m.Name
	known, _ := w.outlines.Load(edition)
	o, _ := known.(outline)
	if o.master != m {
		o = outline{m, assign.Title(m, lang), exercisesOf(m, lang)}
		w.outlines.Store(edition, o)
	}
	return o
}
