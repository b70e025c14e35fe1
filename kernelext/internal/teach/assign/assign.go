// Package assign keeps a class's lessons: the course's masters, the teacher's own, and which are open.
//
// Students get only [Lessons.Site], which is cut from the students' editions of the open lessons.
// Nothing here touches a student's own files. The teacher's masters are kept in the class's folder:
//
//	lessons/lessons.json   what is open, and where each of the teacher's masters is
//	lessons/ID/files/      one upload: a master and the files beside it
package assign

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const format = 1

// A record is lessons.json.
type record struct {
	Format int `json:"format"`
	// Closed names the lessons that students cannot fetch.
	Closed []string `json:"closed"`
	// Own are the teacher's masters that have been handed out, and Drafts those that wait for it, by lesson.
	Own    map[string]upload `json:"own"`
	Drafts map[string]upload `json:"drafts"`
}

// An upload says where one of the teacher's masters is.
type upload struct {
	ID   string `json:"id"`
	File string `json:"file"`
	// Lang is the language of a master that names none.
	Lang message.Lang `json:"lang"`
}

// A state is the lessons at one moment. It never changes.
type state struct {
	record
	masters, open []*lesson.Master
	site          func() (*lite.Site, error)
	version       int
}

// Lessons are the lessons of one class. They are safe for concurrent use.
type Lessons struct {
	dir     string
	shipped fs.FS
	course  []*lesson.Master
	now     atomic.Pointer[state]

	changing sync.Mutex
	// read holds the teacher's masters, by upload.
	read map[upload]*lesson.Master

	served struct {
		sync.Mutex
		from  *state
		files lite.Files
	}
}

// Load reads the lessons of the class whose folder is dir. shipped holds the repository's files.
// In a new class, the whole course is open.
func Load(dir string, shipped fs.FS) (*Lessons, error) {
	course, err := lesson.Course(shipped)
	if err != nil {
		return nil, err
	}
	l := &Lessons{dir: filepath.Join(dir, "lessons"), shipped: shipped, course: course, read: map[upload]*lesson.Master{}}
	return l, l.load()
}

func (l *Lessons) load() error {
	var r record
	data, err := os.ReadFile(l.file())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	} else if err == nil && (json.Unmarshal(data, &r) != nil || r.Format != format) {
		return message.Refusal("assign.unreadable", l.file())
	}
	s, err := l.stateOf(r)
	if err == nil {
		l.now.Store(s)
	}
	return err
}

func (l *Lessons) file() string { return filepath.Join(l.dir, "lessons.json") }

// folder is two deep, since a master may use files one folder above its own.
func (l *Lessons) folder(u upload) string { return filepath.Join(l.dir, u.ID, "files") }

func (l *Lessons) master(u upload) (*lesson.Master, error) {
	if !filepath.IsLocal(u.ID) || !filepath.IsLocal(u.File) {
		return nil, message.Refusal("assign.unreadable", l.file())
	}
	return lesson.ReadMaster(filepath.Join(l.folder(u), u.File), u.Lang)
}

func (l *Lessons) stateOf(r record) (s *state, err error) {
	s = &state{record: r, version: 1}
	if before := l.now.Load(); before != nil {
		s.version = before.version + 1
	}
	for _, m := range l.course {
		if _, changed := r.Own[m.Name]; !changed {
			s.masters = append(s.masters, m)
		}
	}
	for u := range maps.Values(r.Own) {
		if l.read[u] == nil {
			if l.read[u], err = l.master(u); err != nil {
				return nil, err
			}
		}
		s.masters = append(s.masters, l.read[u])
	}
	slices.SortFunc(s.masters, func(a, b *lesson.Master) int { return strings.Compare(a.Name, b.Name) })
	s.open = slices.DeleteFunc(slices.Clone(s.masters), func(m *lesson.Master) bool { return slices.Contains(r.Closed, m.Name) })
	s.site = sync.OnceValues(func() (*lite.Site, error) { return lite.New(s.open, l.shipped) })
	return s, nil
}

// change stores an edited record, unless the students' files cannot be made from it.
func (l *Lessons) change(edit func(*record) error) error {
	l.changing.Lock()
	defer l.changing.Unlock()
	before := l.now.Load().record
	r := record{Format: format, Closed: slices.Clone(before.Closed), Own: map[string]upload{}, Drafts: map[string]upload{}}
	maps.Copy(r.Own, before.Own)
	maps.Copy(r.Drafts, before.Drafts)
	if err := edit(&r); err != nil {
		return err
	}
	s, err := l.stateOf(r)
	if err != nil {
		return err
	}
	if _, err := s.site(); err != nil {
		return err
	}
	data, _ := json.MarshalIndent(r, "", " ") // it holds only texts
	if err := os.MkdirAll(l.dir, 0o700); err != nil {
		return err
	}
	if err := atomicfile.Write(l.file(), data, 0o600); err != nil {
		return err
	}
	l.now.Store(s)
	for _, u := range before.uploads() {
		if !slices.Contains(r.uploads(), u) {
			l.forget(u)
			delete(l.read, u)
		}
	}
	return nil
}

func (r record) uploads() []upload {
	return slices.AppendSeq(slices.Collect(maps.Values(r.Own)), maps.Values(r.Drafts))
}

// forget deletes an upload. One that stays behind does no harm.
func (l *Lessons) forget(u upload) {
	if filepath.IsLocal(u.ID) && u.ID != "." {
		_ = os.RemoveAll(filepath.Join(l.dir, u.ID))
	}
}

// Masters returns every lesson, open or closed, by name. A master that is handed out again is a new value.
func (l *Lessons) Masters() []*lesson.Master { return slices.Clone(l.now.Load().masters) }

// Open returns the lessons that students can fetch.
func (l *Lessons) Open() []*lesson.Master { return slices.Clone(l.now.Load().open) }

// Master returns the lesson of that name, open or closed, or nil.
func (l *Lessons) Master(name string) *lesson.Master {
	for _, m := range l.now.Load().masters {
		if m.Name == name {
			return m
		}
	}
	return nil
}

// Version is a number that grows whenever the lessons change. It starts again with the server.
func (l *Lessons) Version() int { return l.now.Load().version }

// Sources returns every lesson, as [grade.New] takes them.
func (l *Lessons) Sources() (sources []grade.Source) {
	for _, m := range l.Masters() {
		sources = append(sources, grade.Source{Master: m, Beside: m.Beside, Course: slices.Contains(l.course, m)})
	}
	return sources
}

// SetOpen opens or closes lessons, by name. It leaves the others as they are.
func (l *Lessons) SetOpen(open map[string]bool) error {
	return l.change(func(r *record) error {
		for name, opened := range open {
			if l.Master(name) == nil {
				return message.Refusal("assign.unknown", name)
			}
			r.setOpen(name, opened)
		}
		return nil
	})
}

func (r *record) setOpen(name string, open bool) {
	if r.Closed = slices.DeleteFunc(r.Closed, func(other string) bool { return other == name }); !open {
		r.Closed = append(r.Closed, name)
	}
	slices.Sort(r.Closed)
}

// Site returns the whole runnable site, with the open lessons in it, for the caller to serve and never change.
// Call it for each request, always with the same kit: it is made again only when [Lessons.Version] changes.
func (l *Lessons) Site(kit lite.Files) (lite.Files, error) {
	l.served.Lock()
	defer l.served.Unlock()
	if s := l.now.Load(); s != l.served.from {
		site, err := s.site()
		if err != nil {
			return nil, err
		}
		files, err := site.Files(kit)
		if err != nil {
			return nil, err
		}
		l.served.from, l.served.files = s, files
	}
	return l.served.files, nil
}
