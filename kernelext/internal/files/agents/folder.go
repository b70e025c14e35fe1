package agents

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// Folder holds the shelves of all the notebooks that lie beside it.
const Folder = ".samuel-agents"

func (s Shelf) folder() string { return filepath.Join(filepath.Dir(s.Notebook), Folder) }

func stem(notebook string) string { return strings.TrimSuffix(filepath.Base(notebook), ".ipynb") }

// prefix starts the names of this notebook's files. It is short, however long the notebook's name is.
func (s Shelf) prefix() string {
	return fmt.Sprintf("%.30s.%016x.", stem(s.Notebook), checksum([]byte(stem(s.Notebook))))
}

func (s Shelf) recordPath(id ID) string {
	return filepath.Join(s.folder(), s.prefix()+id.key()+".json")
}

// Path is where a copy's data is kept.
func (s Shelf) Path(id ID, c Copy) string {
	return filepath.Join(s.folder(), fmt.Sprintf("%s%s.%016x.data", s.prefix(), id.key(), c.Sum))
}

// Data returns a copy's data, and refuses a file that has changed.
func (s Shelf) Data(id ID, c Copy) ([]byte, error) {
	if data := s.Notes.Recall(dataNote(id, c)); len(data) > 0 || s.Notebook == "" {
		return data, nil
	}
	data, err := s.Files.Read(s.Path(id, c), maxAgent)
	if err == nil && checksum(data) != c.Sum {
		return nil, damaged(s.Path(id, c))
	}
	return data, err
}

// read returns the record in a file, or an empty one if there is no such file.
func (s Shelf) read(path string) (Record, error) {
	data, err := s.Files.Read(path, maxRecord)
	if errors.Is(err, fs.ErrNotExist) {
		return Record{}, nil
	} else if err != nil {
		return Record{}, err
	}
	r, err := decodeRecord(path, data)
	if s.Notebook = filepath.Join(filepath.Dir(s.Notebook), r.Notebook); err == nil && s.recordPath(r.ID) != path {
		return Record{}, damaged(path)
	}
	return r, err
}

func (s Shelf) record(m memo, id ID) Record {
	r, waiting := m.Unsaved[id.key()]
	if !waiting && s.Notebook != "" {
		var err error
		if r, err = s.read(s.recordPath(id)); err != nil {
			s.Trouble(err)
		}
	}
	r.Format, r.Version, r.Notebook, r.ID = recordFormat, recordVersion, filepath.Base(s.Notebook), id
	return r
}

// save writes a record to the files, after the data of the copy in use and of any that were waiting.
func (s Shelf) save(r Record, data []byte, waiting bool) (saved bool) {
	if s.Notebook == "" {
		return false
	}
	old, err := s.read(s.recordPath(r.ID)) // one that cannot be read is not replaced
	for _, c := range r.copies() {
		var fresh []byte
		if c.Sum == r.Now.Sum && data != nil {
			fresh = data
		} else if waiting {
			fresh = s.Notes.Recall(dataNote(r.ID, c))
		}
		if err == nil && len(fresh) > 0 {
			err = s.Files.Write(s.Path(r.ID, c), fresh)
		}
	}
	if err == nil {
		text, _ := json.MarshalIndent(r, "", "\t") // it has only texts and whole numbers
		err = s.Files.Write(s.recordPath(r.ID), append(text, '\n'))
	}
	if err != nil {
		s.Trouble(err)
		return false
	}
	for _, c := range old.copies() {
		if find(r.copies(), c.Sum) < 0 {
			_ = s.Files.Remove(s.Path(r.ID, c)) // if it stays, it only takes room
		}
	}
	return true
}

// recordFiles lists the records of this notebook, or else those of the others in its folder.
func (s Shelf) recordFiles(own bool) (paths []string) {
	if s.Notebook == "" {
		return nil
	}
	listing, _ := s.Files.List(s.folder()) // there is none until something is kept
	for _, name := range listing.Files {
		if strings.HasPrefix(name, s.prefix()) == own && strings.HasSuffix(name, ".json") && isRecordName(name) {
			paths = append(paths, filepath.Join(s.folder(), name))
		}
	}
	return paths
}

// isRecordName passes over what systems leave beside a file, such as "._x.json" and "x (conflicted copy).json".
func isRecordName(name string) bool {
	key := filepath.Ext(strings.TrimSuffix(name, ".json"))
	return !strings.HasPrefix(name, "._") && len(key) == 1+len(ID{}.key())
}

// Records returns those of all the notebook's agents, in the order of their names.
func (s Shelf) Records() []Record {
	all := s.memo().Unsaved
	for _, path := range s.recordFiles(true) {
		r, err := s.read(path)
		if _, waiting := all[r.key()]; err != nil {
			s.Trouble(err)
		} else if !waiting && r.Format != "" {
			all[r.key()] = r
		}
	}
	return slices.SortedFunc(maps.Values(all), func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
}

// Best returns the copy in use if it has learned anything, or else the last that was set aside.
func (r Record) Best() Copy {
	if r.Now.Count > 0 || len(r.Aside) == 0 {
		return r.Now
	}
	return r.Aside[len(r.Aside)-1]
}

// Relatives returns the trained agents of the notebooks that this one may have come from: those
// that have left the folder, as by being renamed, and those whose name is part of this one's, as of a copy.
func (s Shelf) Relatives() (records []Record) {
	paths := s.recordFiles(false)
	if len(paths) == 0 {
		return nil
	}
	here, _ := s.Files.List(filepath.Dir(s.Notebook)) // its folder has just been listed
	for _, path := range paths {
		r, _ := s.read(path) // a damaged one is its own notebook's trouble
		if r.Best().Count > 0 && (!slices.Contains(here.Files, r.Notebook) || strings.Contains(stem(s.Notebook), stem(r.Notebook))) {
			records = append(records, r)
		}
	}
	return records
}
