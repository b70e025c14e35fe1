package locker

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A shelf is one student's folder, and what is known of it. It is read on first use.
type shelf struct {
	locker    *Locker
	student   string
	dir       string
	allowance allowance

	mu      sync.Mutex
	loaded  bool
	made    bool                 // the folder is on the disk
	last    int                  // the highest number in use
	files   map[string][]*record // by path, the oldest first
	handIns []*record
}

func (s *shelf) name(number int) string { return filepath.Join(s.dir, fmt.Sprintf("%09d", number)) }

func (s *shelf) load() error {
	if s.loaded {
		return nil
	}
	entries, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return diskError(err)
	}
	s.files, s.handIns = map[string][]*record{}, nil
	for _, entry := range entries {
		name := filepath.Join(s.dir, entry.Name())
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.Remove(name) // a crash left it, and it was never acknowledged
		}
		number, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		s.last = max(s.last, number)
		r, err := readRecord(name)
		if errors.Is(err, errDamaged) { // one bad file must not shut a student out of the rest
			slog.Warn("a damaged version is passed over", "file", name)
			continue
		} else if err != nil {
			return err
		}
		r.number = number
		s.index(r)
	}
	s.loaded = true
	return nil
}

func (s *shelf) index(r *record) {
	if r.Lesson != "" {
		s.handIns = append(s.handIns, r)
	} else {
		s.files[r.Path] = append(s.files[r.Path], r)
	}
}

// newest returns the last record of a path, which may be its deletion, or nil.
func (s *shelf) newest(path string) *record {
	if versions := s.files[path]; len(versions) > 0 {
		return versions[len(versions)-1]
	}
	return nil
}

// find returns a version of a file, or its present one if version is empty, or nil.
func (s *shelf) find(path, version string) *record {
	for _, r := range slices.Backward(s.files[path]) {
		if !r.Deleted && (version == "" || version == r.Version) {
			return r
		} else if version == "" {
			break
		}
	}
	return nil
}

func (s *shelf) open(r *record) (*contents, error) {
	if r == nil {
		return nil, errMissing()
	}
	file, err := os.Open(s.name(r.number))
	if err != nil {
		return nil, diskError(err)
	}
	c := &contents{File: r.File, file: file}
	c.rewind()
	return c, nil
}

func (s *shelf) draft() (*draft, error) {
	if !s.made {
		if err := makeFolder(s.dir); err != nil {
			return nil, diskError(err)
		}
		s.made = true
	}
	return newDraft(s.dir)
}

// add stores a draft as r, if the student has room for it.
func (s *shelf) add(d *draft, r record) (File, error) {
	r.Size, r.Time = d.size, s.locker.now().UTC()
	if !r.Deleted {
		r.Version = versionOf(d.hash)
	}
	if err := s.room(r); err != nil {
		return File{}, err
	}
	s.last++
	r.number = s.last
	if err := d.commit(s.name(r.number), r); err != nil {
		return File{}, err
	}
	s.index(&r)
	if r.Lesson == "" && !isAgent(r.Path) {
		s.locker.news.add(s.student, r.Path)
	}
	if s.locker.holds.Load() == 0 {
		s.thin(r.Time)
	}
	return r.File, nil
}
