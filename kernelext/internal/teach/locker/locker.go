// Package locker keeps each student's files on the class server, with their
// earlier versions and the notebooks that they have handed in.
//
// # Routes
//
// Every route is for a student who has signed in, and reaches only that student's
// files. Arguments go in the query. A path runs from the site's root, as in
// "en/03-samuel.ipynb". A version is a hash of the contents, so equal contents
// have equal versions. A FILE is {"path", "version", "size", "time", "note",
// "deleted"}; the note is up to 200 bytes that the browser keeps with a version.
//
//	GET    work/files                        {"files": [FILE], "handIns": [HANDIN], "used", "limits": {"file", "storage", "files"}}
//	GET    work/file?path=[&version=]        the bytes, with the version in the header Samuel-Version
//	PUT    work/file?path=&base=[&note=]     the body is the bytes; {"file": FILE[, "conflict": FILE]}
//	DELETE work/file?path=&base=             {"file": FILE}, which is not deleted if it has changed since base
//	GET    work/versions?path=               {"versions": [FILE]}, the newest first
//	POST   work/restore?path=&version=       {"file": FILE}; what it replaces becomes an earlier version
//	POST   work/hand-in?path=&lesson=[&version=]   HANDIN, which is {"lesson", "path", "version", "size", "time"}
//
// The list includes deleted files for as long as they have earlier versions. A
// save's base is the version that the browser last had, or empty for a new file.
// If the file has changed since, it stays as it is and comes back as "conflict",
// and "file" is a copy beside it that holds what was sent, such as
// "en/03-samuel copy.ipynb". Any request may be sent twice. An answer of 200
// means that the change is on the disk.
//
// A refusal is {"detail": a sentence in the request's language}, with 404 for no
// such file or version, 413 for a file that is too big or no room left for the
// student, 422 for a bad argument, 429 for too many requests (see Retry-After),
// and 507 if the server's disk fails. The last two are worth trying again.
//
// # On the disk
//
// A student has one folder, and each version or hand-in is one numbered file in
// it that never changes. A student's path is only ever text inside such a file.
package locker

import (
	"bytes"
	"encoding/hex"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
)

// A File is one version of a student's file.
type File struct {
	Path    string    `json:"path"`
	Version string    `json:"version"` // a hash of the contents, or empty if Deleted
	Size    int64     `json:"size"`
	Time    time.Time `json:"time"`
	Note    string    `json:"note,omitempty"`
	Deleted bool      `json:"deleted,omitempty"`
}

// A HandIn is a notebook as it was when it was handed in, which is its Time.
type HandIn struct {
	Lesson string `json:"lesson"`
	File
}

// A Locker holds the files of a class. It is safe for concurrent use, and students never wait for each other.
type Locker struct {
	dir    string
	limits limits
	now    func() time.Time
	holds  atomic.Int32
	news   *news

	mu      sync.Mutex
	shelves map[string]*shelf
}

// Open returns the locker in the folder dir, which it makes if need be.
func Open(dir string) (*Locker, error) {
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	return &Locker{dir: dir, limits: classLimits(), now: time.Now, news: startNews(), shelves: map[string]*shelf{}}, nil
}

// Close ends the calls to the functions given to [Locker.OnSave].
func (l *Locker) Close() error {
	l.news.stop()
	return nil
}

func (l *Locker) shelf(student string) *shelf {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shelves[student] == nil {
		l.shelves[student] = &shelf{locker: l, student: student, dir: filepath.Join(l.dir, "s"+hex.EncodeToString([]byte(student)))}
	}
	return l.shelves[student]
}

// with calls do while nobody else uses the student's shelf.
func with[T any](l *Locker, student string, do func(*shelf) (T, error)) (T, error) {
	s := l.shelf(student)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.load(); err != nil {
		var none T
		return none, err
	}
	return do(s)
}

// List returns a student's files in the order of their paths, without the deleted ones.
func (l *Locker) List(student string) ([]File, error) {
	return with(l, student, func(s *shelf) ([]File, error) {
		return slices.DeleteFunc(s.list(), func(f File) bool { return f.Deleted }), nil
	})
}

// Read returns what a student's file holds. If there is no such file, the error is [os.ErrNotExist].
func (l *Locker) Read(student, path string) ([]byte, error) {
	return readAll(l.open(student, func(s *shelf) *record { return s.find(path, "") }))
}

// Versions returns the versions that are kept of a file, the newest first.
func (l *Locker) Versions(student, path string) ([]File, error) {
	return with(l, student, func(s *shelf) ([]File, error) {
		versions := []File{}
		for _, r := range slices.Backward(s.files[path]) {
			if !r.Deleted {
				versions = append(versions, r.File)
			}
		}
		return versions, nil
	})
}

// HandIns returns what a student has handed in, by lesson, the oldest first.
func (l *Locker) HandIns(student string) (map[string][]HandIn, error) {
	return with(l, student, func(s *shelf) (map[string][]HandIn, error) {
		lessons := map[string][]HandIn{}
		for _, r := range s.handIns {
			lessons[r.Lesson] = append(lessons[r.Lesson], HandIn{r.Lesson, r.File})
		}
		return lessons, nil
	})
}

// ReadHandIn returns the notebook of one of a student's [Locker.HandIns].
func (l *Locker) ReadHandIn(student string, h HandIn) ([]byte, error) {
	return readAll(l.open(student, func(s *shelf) *record {
		if i := slices.IndexFunc(s.handIns, func(r *record) bool { return r.Version == h.Version }); i >= 0 {
			return s.handIns[i]
		}
		return nil
	}))
}

// open holds the shelf only to open the file, so that a slow reader delays no save.
func (l *Locker) open(student string, choose func(*shelf) *record) (*contents, error) {
	return with(l, student, func(s *shelf) (*contents, error) { return s.open(choose(s)) })
}

func readAll(c *contents, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer c.close()
	data := bytes.NewBuffer(make([]byte, 0, c.Size+bytes.MinRead))
	if _, err := io.Copy(data, c); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// OnSave has tell called after a notebook or script is saved, restored or deleted. Agents are left
// out. Calls come one at a time and no save waits for them: if they fall behind, a file is told once.
func (l *Locker) OnSave(tell func(student, path string)) { l.news.listen(tell) }

// Hold stops old versions from being removed until release is called, while saves go on.
// A copy of the folder made meanwhile has all that was saved before Hold. The copy should
// leave out names that begin with ".samuel-", which are saves still under way.
func (l *Locker) Hold() (release func()) {
	l.holds.Add(1)
	l.mu.Lock()
	shelves := slices.Collect(maps.Values(l.shelves))
	l.mu.Unlock()
	for _, s := range shelves {
		s.mu.Lock()   // waits out a removal that had begun
		s.mu.Unlock() //nolint:staticcheck // there is nothing to guard
	}
	return sync.OnceFunc(func() { l.holds.Add(-1) })
}

// Erase removes all that a student has stored. None of their saves may be under way.
func (l *Locker) Erase(student string) error {
	s := l.shelf(student)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.loaded, s.made, s.files, s.handIns = false, false, nil, nil
	if err := os.RemoveAll(s.dir); err != nil {
		return err
	}
	return atomicfile.SyncFolder(l.dir)
}

func (s *shelf) list() []File {
	files := make([]File, 0, len(s.files))
	for _, path := range slices.Sorted(maps.Keys(s.files)) {
		files = append(files, s.newest(path).File)
	}
	return files
}

func isAgent(path string) bool { return strings.Contains("/"+path, "/.samuel-agents/") }
