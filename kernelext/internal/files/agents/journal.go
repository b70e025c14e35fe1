package agents

import (
	"io"
	"slices"
	"strings"
)

// A Journal holds the changes made to one copy of an agent since it was kept. A compiled cell ends with
// no warning, so one that changes an agent piece by piece writes each piece here, for the next to take in.
// It lies beside the copy, or in the notes if the copy does.
type Journal struct {
	shelf      Shelf
	id         ID
	path, note string
}

// Journal returns that of the copy in use.
func (s Shelf) Journal(id ID) Journal {
	c := s.InUse(id)
	return Journal{s, id, strings.TrimSuffix(s.Path(id, c), ".data") + ".changes", dataNote(id, c) + "-changes"}
}

// An Appender is files or notes that can be added to. What is written is there at once.
type Appender interface {
	Append(name string) (io.WriteCloser, error)
}

// onDisk reports whether the files have the agent as this kernel knows it.
func (j Journal) onDisk() bool {
	_, waiting := j.shelf.memo().Unsaved[j.id.key()]
	return !waiting
}

// Open readies the journal for more changes. It returns nil if there is nowhere to write them.
func (j Journal) Open() io.WriteCloser {
	if files, ok := j.shelf.Files.(Appender); ok && j.onDisk() {
		if w, err := files.Append(j.path); err == nil {
			return w
		}
	}
	if notes, ok := j.shelf.Notes.(Appender); ok {
		if w, err := notes.Append(j.note); err == nil {
			return w
		}
	}
	return nil
}

// Read returns the changes, if there are any.
func (j Journal) Read() []byte {
	var changes []byte
	if j.shelf.Notebook != "" {
		changes, _ = j.shelf.Files.Read(j.path, maxAgent) // most copies have none
	}
	return slices.Concat(changes, j.shelf.Notes.Recall(j.note))
}

// Discard ends the journal, once a later copy has been kept. If the files would not take that copy, they keep the journal.
func (j Journal) Discard() {
	_ = j.shelf.Notes.Remember(j.note, nil) // one that stays is never read again
	if j.onDisk() {
		_ = j.shelf.Files.Remove(j.path)
	}
}
