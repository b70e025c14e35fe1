// Package handin reads what a class handed in, as a folder, a zip or one file,
// and says whose each file is. Nothing is extracted to disk.
package handin

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A File is a piece of a student's work, or the reason why there is none.
type File struct {
	// Student and ID are the name and the number that the file came under. In a
	// Moodle team assignment both are the group's. Two students may share a name
	// and differ only in the number. Name is the path inside the folder or zip.
	Student, ID, Name string
	// Moodle is set if Moodle certainly named the file, and its number is no guess.
	Moodle bool
	// Aliases are what else its owner may be called, for a class list to confirm:
	// Student without a "(1)", and the folder that holds everything.
	Aliases []string
	// Within is its path inside the folder or zip that Student is named after. It is empty for
	// a loose file and for Moodle's. Such a folder may be one student's or a whole class's.
	Within   string
	Modified time.Time
	Problem  error

	open opener
}

// An opener lends a file's bytes to use, and closes whatever it had to open.
type opener func(use func(io.Reader) error) error

// Text reads and decodes the file, and refuses one of more than limit bytes.
// It keeps nothing in memory and is safe for concurrent use.
func (f File) Text(limit int64) (string, error) {
	data, err := f.bytes(limit)
	return textfile.Decode(data), err
}

func (f File) bytes(limit int64) ([]byte, error) {
	if f.Problem != nil {
		return nil, f.Problem
	}
	if f.open == nil {
		return nil, &fs.PathError{Op: "open", Path: f.Name, Err: fs.ErrNotExist}
	}
	var data []byte
	err := f.open(func(r io.Reader) (err error) {
		data, err = io.ReadAll(io.LimitReader(r, min(limit, maxBytes)+1))
		return err
	})
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		size := fmt.Sprintf("%d MB", limit>>20)
		if limit < 1<<20 {
			size = fmt.Sprintf("%d KB", limit>>10)
		}
		return nil, message.Refusal("common.too-big", f.Name, size)
	}
	return data, nil
}

// Read lists the files with that extension, such as ".ipynb", sorted by student
// and name. A student who has none gets one File with a Problem. The error is
// for a path that cannot be accepted as a whole. Files and folders in skip are
// no student's work, should they lie inside it.
func Read(path, extension string, skip ...string) ([]File, error) {
	r := &reader{path: path, extension: "." + strings.ToLower(strings.TrimPrefix(extension, "."))}
	for _, other := range skip {
		if info, err := os.Stat(other); err == nil {
			r.skip = append(r.skip, info)
		}
	}
	found, err := r.list()
	if err != nil {
		return nil, err
	}
	r.attribute(found)
	if found, err = r.unpack(found); err != nil {
		return nil, err
	}
	files := r.choose(found)
	if len(files) == 0 {
		return nil, message.Refusal("handin.empty", path)
	}
	slices.SortStableFunc(files, Order())
	return files, nil
}

// Order returns a comparison of files by student and name, for one goroutine to use.
func Order() func(a, b File) int {
	order := collate.New(language.Spanish)
	return func(a, b File) int {
		return cmp.Or(order.CompareString(a.Student, b.Student), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Name, b.Name))
	}
}

// wanted allows for the endings that browsers and editors add on saving.
func (r *reader) wanted(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc([]string{"", ".txt", ".json"}, func(added string) bool {
		rest, ok := strings.CutSuffix(name, added)
		return ok && strings.HasSuffix(withoutCopy(rest), r.extension)
	})
}

// choose keeps each student's wanted files, or else one that says what is wrong.
func (r *reader) choose(found []File) []File {
	students := map[[2]string][]File{}
	moodle := slices.ContainsFunc(found, func(f File) bool { return f.Moodle || f.ID != "" })
	for _, f := range found {
		if moodle && !f.Moodle && f.ID == "" && strings.HasSuffix(strings.ToLower(f.Name), ".csv") {
			continue // the teacher's worksheet, kept beside Moodle's files
		}
		key := [2]string{f.Student, f.ID}
		students[key] = append(students[key], f)
	}
	var files []File
	for _, theirs := range students {
		before := len(files)
		for _, f := range theirs {
			if r.wanted(f.Name) {
				files = append(files, f)
			}
		}
		if len(files) == before {
			files = append(files, r.missing(theirs))
		}
	}
	return files
}

func (r *reader) missing(theirs []File) File {
	const named = 5
	var names []string
	for _, f := range theirs {
		if f.Problem != nil {
			return f
		}
		names = append(names, f.OwnName())
	}
	if slices.Sort(names); len(names) > named {
		names = append(names[:named], "…")
	}
	f := theirs[0]
	f.Problem = message.Refusal("handin.missing", r.extension, names)
	return f
}
