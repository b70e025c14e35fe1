package locker

import (
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Change is a file as a student's machine has it.
type Change struct {
	Path string
	Base string // the version that it was made from, or empty for a new file
	Note string
	Lang message.Lang // in which a copy is named
	Data io.Reader
}

// Saved says where a change went.
type Saved struct {
	File     File  `json:"file"`
	Conflict *File `json:"conflict,omitempty"` // the file that had changed meanwhile; File is then a copy beside it
}

// Save stores a change, and never over a version that the change has not seen. It returns once that is on the disk.
func (l *Locker) Save(student string, c Change) (Saved, error) {
	if !validPath(c.Path) {
		return Saved{}, message.Refusal("locker.path", maxPath)
	}
	if len(c.Note) > maxNote {
		return Saved{}, message.Refusal("locker.note", maxNote)
	}
	d, err := with(l, student, (*shelf).draft)
	if err != nil {
		return Saved{}, err
	}
	defer d.discard()
	if _, err := io.Copy(d, io.LimitReader(c.Data, l.limits.File+1)); err != nil { // a slow network holds no lock
		return Saved{}, err
	}
	if d.size > l.limits.File {
		return Saved{}, l.limits.tooBig(c.Path)
	}
	version := versionOf(d.hash)
	return with(l, student, func(s *shelf) (saved Saved, err error) {
		r, present := record{File: File{Path: c.Path, Note: c.Note}}, s.find(c.Path, "")
		if present != nil && present.Version != c.Base && present.Version != version {
			saved.Conflict = new(present.File)
			r.Path, r.Note = s.placeForCopy(c.Path, c.Lang, version), ""
			present = s.find(r.Path, "")
		}
		if present != nil && present.Version == version && present.Note == r.Note && s.sound(present) {
			saved.File = present.File
			return saved, nil
		}
		r.Break = present != nil && d.size < present.Size/2
		saved.File, err = s.add(d, r)
		return saved, err
	})
}

// sound reports whether the disk still has what r describes.
func (s *shelf) sound(r *record) bool {
	c, err := s.open(r)
	if err != nil {
		return false
	}
	defer c.close()
	return c.check() == nil
}

// validPath accepts what could safely be a name in a zip or a folder, though none is used as one here.
func validPath(name string) bool {
	return fs.ValidPath(name) && name != "." && len(name) <= maxPath && strings.IndexByte(name, ':') != 1 &&
		!strings.ContainsFunc(name, func(r rune) bool { return r == '\\' || unicode.IsControl(r) })
}

var copyMark = regexp.MustCompile(` cop(y|ia)( \d+)?$`)

// placeForCopy names a copy as the browser does, so that the grader knows it for one.
// A copy that already holds this version is the place, which makes a save safe to send twice.
func (s *shelf) placeForCopy(name string, lang message.Lang, version string) string {
	extension := path.Ext(name)
	if extension == path.Base(name) || len(extension) > maxPath/2 {
		extension = ""
	}
	stem := copyMark.ReplaceAllString(strings.TrimSuffix(name, extension), "")
	for n := 1; ; n++ {
		ending := " " + lang.Text("locker.copy")
		if n > 1 {
			ending += " " + strconv.Itoa(n)
		}
		ending += extension
		place := strings.ToValidUTF8(stem[:min(len(stem), maxPath-len(ending))], "") + ending
		if there := s.find(place, ""); there == nil || there.Version == version {
			return place
		}
	}
}

// Delete removes a file, unless it has changed since base, and returns it as it then is. Its versions stay.
func (l *Locker) Delete(student, path, base string) (File, error) {
	return with(l, student, func(s *shelf) (File, error) {
		gone, present := File{Path: path, Deleted: true}, s.find(path, "")
		if present == nil {
			return gone, nil
		} else if present.Version != base {
			return present.File, nil
		}
		d, err := s.draft()
		if err != nil {
			return File{}, err
		}
		defer d.discard()
		return s.add(d, record{File: gone, Break: true})
	})
}

// Restore makes an earlier version the present one, which in turn becomes an earlier version.
func (l *Locker) Restore(student, path, version string) (File, error) {
	return with(l, student, func(s *shelf) (File, error) {
		earlier := s.find(path, version)
		if earlier != nil && earlier == s.newest(path) {
			return earlier.File, nil
		}
		return s.duplicate(earlier, "")
	})
}

// HandIn keeps a version of a notebook, or its present one if version is empty, as the answer to a lesson.
// Handing in the same again keeps the first time.
func (l *Locker) HandIn(student, lesson, name, version string) (HandIn, error) {
	if !validPath(lesson) || strings.Contains(lesson, "/") || !strings.EqualFold(path.Ext(name), ".ipynb") {
		return HandIn{}, message.Refusal("locker.not-a-lesson")
	}
	return with(l, student, func(s *shelf) (HandIn, error) {
		notebook := s.find(name, version)
		for _, last := range slices.Backward(s.handIns) {
			if last.Lesson != lesson {
				continue
			} else if notebook != nil && last.Version == notebook.Version && s.sound(last) {
				return HandIn{lesson, last.File}, nil
			}
			break
		}
		file, err := s.duplicate(notebook, lesson)
		return HandIn{lesson, file}, err
	})
}

// duplicate stores r again, as a hand-in if there is a lesson.
func (s *shelf) duplicate(r *record, lesson string) (File, error) {
	c, err := s.open(r)
	if err != nil {
		return File{}, err
	}
	defer c.close()
	d, err := s.draft()
	if err != nil {
		return File{}, err
	}
	defer d.discard()
	if _, err := io.Copy(d, c); err != nil {
		return File{}, err
	}
	return s.add(d, record{File: r.File, Lesson: lesson, Break: lesson == ""})
}
