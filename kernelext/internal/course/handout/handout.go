// Package handout keeps a student's folder stocked with the course's lessons
// and examples, from one release to the next, and never at the cost of their work.
//
// A file that is missing is copied. One that is still as it was handed out is
// brought up to date where it is, so that links to it hold. One that has been
// worked in stays, and a version that the student has not had goes beside it, once.
// A record in the folder tells these apart.
package handout

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Result says what was done to a folder. Files are named by their paths in it, with slashes.
type Result struct {
	// Added were missing, and Refreshed had not been worked in.
	Added, Refreshed []string
	Offers           []Offer
	// Newest gives, for each of the course's files, the latest of its copies that is there.
	Newest map[string]string
	// Unread, unless nil, is why the record could not be used. Then only missing files were added.
	Unread error
}

// An Offer is a new version, put beside a file that has the student's work in it.
type Offer struct{ Kept, Copy string }

// A folder is a student's, while it is being stocked.
type folder struct {
	dir    string
	record record
	Result
}

// To hands out to dir the lessons and examples of shipped, which holds the
// repository's files. Copies of examples are named in lang, if the folder is new.
// A file that cannot be written does not hold up the others.
func To(dir string, shipped fs.FS, lang message.Lang) (Result, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return Result{}, message.Refusal("handout.not-a-folder", dir)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return Result{}, err
	}
	f := &folder{dir: dir, Result: Result{Newest: map[string]string{}}}
	f.record, f.Unread = readRecord(dir, lang)
	var failed error
	for _, source := range []string{"notebooks/en", "notebooks/es", "scripts"} {
		err := fs.WalkDir(shipped, source, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(shipped, name)
			if err == nil {
				failed = cmp.Or(failed, f.stock(strings.TrimPrefix(name, "notebooks/"), data))
			}
			return err
		})
		failed = cmp.Or(failed, err)
	}
	// The record comes last. If it is never written, the next run finds the files current, and notes them then.
	if f.Unread == nil {
		failed = cmp.Or(failed, f.record.save(dir))
	}
	return f.Result, failed
}

// stock sees to one of the course's files.
func (f *folder) stock(name string, data []byte) error {
	h, current := f.record.history(name), fingerprint(name, data)
	f.Newest[name] = name
	found, err := f.look(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if err = f.write(name, data); err == nil {
			f.Added = append(f.Added, name)
		}
	case err != nil, found == current:
	case h.has(found):
		if err = f.write(name, data); err == nil {
			f.Refreshed = append(f.Refreshed, name)
			h.forget(found)
		}
	case f.Unread != nil:
		return nil
	default:
		return f.offer(name, data, current)
	}
	if err != nil {
		return err
	}
	h.note(current)
	return f.withdraw(name, current)
}

// offer puts the current version beside a file that has been worked in, unless the student has had it.
func (f *folder) offer(name string, data []byte, current string) error {
	h := f.record.history(name)
	if !h.has(current) {
		n, found, err := f.freeCopy(name, current)
		if err != nil {
			return err
		}
		if beside := f.copyName(name, n); found != current {
			if err := f.write(beside, data); err != nil {
				return err
			}
			f.Offers = append(f.Offers, Offer{Kept: name, Copy: beside})
			h.forget(found)
		}
		h.Copy = n
		h.note(current)
	}
	if _, err := os.Stat(f.path(f.copyName(name, h.Copy))); err == nil && h.Copy > 0 {
		f.Newest[name] = f.copyName(name, h.Copy)
	}
	return nil
}

// freeCopy returns the number of the first copy, from the latest on, that holds no work, and what it holds.
func (f *folder) freeCopy(name, current string) (n int, found string, err error) {
	h := f.record.history(name)
	for n = max(h.Copy, 1); ; n++ {
		if found, err = f.look(f.copyName(name, n)); errors.Is(err, fs.ErrNotExist) {
			return n, "", nil
		} else if err != nil || found == current || h.has(found) {
			return n, found, err
		}
	}
}

// withdraw removes an untouched copy from beside a file that is itself up to date again.
func (f *folder) withdraw(name, current string) error {
	h := f.record.history(name)
	beside := f.copyName(name, h.Copy)
	if found, _ := f.look(beside); h.Copy == 0 || !h.has(found) {
		return nil
	} else if found != current {
		h.forget(found)
	}
	return os.Remove(f.path(beside))
}

// copyName names the nth copy of a file. A lesson's stays in its folder, where its links
// work. An example's does not: there it would enter a league, or join an Arduino sketch.
func (f *folder) copyName(name string, n int) string {
	number := ""
	if n > 1 {
		number = "-" + strconv.Itoa(n)
	}
	top, rest, _ := strings.Cut(name, "/")
	if top == "scripts" {
		return path.Join(top, f.record.Lang.Text("handout.name.examples")+number, rest)
	}
	extension := path.Ext(name)
	return strings.TrimSuffix(name, extension) + "-" + message.Lang(top).Text("handout.name.lesson") + number + extension
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// look returns the fingerprint of a file. It is empty for whatever the product
// cannot have written: a link, a folder, or a file that is huge or cannot be read.
func (f *folder) look(name string) (found string, err error) {
	const largest = 50 << 20
	info, err := os.Lstat(f.path(name))
	if err == nil && info.Mode().IsRegular() && info.Size() <= largest {
		if data, err := os.ReadFile(f.path(name)); err == nil {
			found = fingerprint(name, data)
		}
	}
	return found, err
}

func (f *folder) write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.path(name)), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(f.path(name), data, 0o644)
}

// Sentences tells a person what was done to dir.
func (r Result) Sentences(lang message.Lang, dir string) (lines []string) {
	if len(r.Added) > 0 {
		lines = append(lines, lang.Text("handout.added", len(r.Added), dir))
	}
	if len(r.Refreshed) > 0 {
		lines = append(lines, lang.Text("handout.refreshed", len(r.Refreshed), dir))
	}
	if len(r.Offers) > 0 {
		lines = append(lines, lang.Text("handout.offers", len(r.Offers), dir))
	}
	for _, o := range r.Offers {
		lines = append(lines, "  "+filepath.FromSlash(o.Kept)+" → "+filepath.FromSlash(o.Copy))
	}
	return lines
}
