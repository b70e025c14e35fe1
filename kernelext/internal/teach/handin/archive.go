package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// maxInner bounds a student's own zip, which is held in memory while it is read.
const maxInner = 100 << 20

var escaping = regexp.MustCompile(`^/|^[A-Za-z]:/|(^|/)\.\.(/|$)`)

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// A shared file is open only while someone reads it, so that the archive's
// directory is parsed once and yet there is nothing for the caller to close.
type shared struct {
	*os.File
	path  string
	mutex sync.Mutex
	users int
}

func (s *shared) during(work func() error) (err error) {
	s.mutex.Lock()
	if s.users == 0 {
		s.File, err = os.Open(s.path)
	}
	if err != nil {
		s.mutex.Unlock()
		return err
	}
	s.users++
	s.mutex.Unlock()
	defer func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.users--; s.users == 0 {
			_ = s.Close()
		}
	}()
	return work()
}

func (r *reader) archive(path string, size int64) (files []File, err error) {
	file := &shared{path: path}
	err = file.during(func() error {
		z, err := openZip(file, size, r.path)
		if err != nil {
			if !isZip(r.path) {
				return message.Refusal("handin.unknown", r.path, r.extension)
			}
			return err
		}
		files, err = r.entries(z, r.path, "", func(i int, name string, use func(io.Reader) error) error {
			return file.during(func() error { return readEntry(z.File[i], name, use) })
		})
		return err
	})
	return files, err
}

func openZip(data io.ReaderAt, size int64, name string) (*zip.Reader, error) {
	z, err := zip.NewReader(data, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // entries judges the paths
		return nil, message.Refusal("handin.no-zip", name)
	}
	return z, nil
}

// entries lists an archive. A size that lies gains nothing: archive/zip fails
// an entry as soon as it yields more than it declared.
func (r *reader) entries(z *zip.Reader, archive, prefix string, read func(i int, name string, use func(io.Reader) error) error) ([]File, error) {
	var files []File
	var sources []*zip.File
	for i, entry := range z.File {
		inside := entryName(entry)
		if escaping.MatchString(inside) && inside != "/" {
			return nil, message.Refusal("handin.escapes", archive, inside)
		}
		if strings.HasSuffix(inside, "/") || entry.Mode().IsDir() {
			continue
		}
		name := prefix + path.Clean(inside)
		if err := r.count(name, entry.UncompressedSize64); err != nil {
			return nil, err
		}
		f := File{Name: name, Modified: entry.Modified, open: func(use func(io.Reader) error) error { return read(i, name, use) }}
		const encrypted = 1
		if entry.Flags&encrypted != 0 {
			f.Problem = message.Refusal("handin.encrypted", name)
		} else if entry.Mode()&os.ModeSymlink != 0 {
			f.Problem = message.Refusal("handin.link", name)
		}
		if !isJunk(name) {
			files, sources = append(files, f), append(sources, entry)
		}
	}
	// Only now, so that a refusal is quick.
	for i, f := range files {
		if f.Problem == nil && r.wanted(f.Name) {
			files[i].Problem = readEntry(sources[i], f.Name, drain)
		}
	}
	return files, nil
}

// drain finds damage, which shows only once a file has been read to its end.
func drain(r io.Reader) error {
	_, err := io.Copy(io.Discard, r)
	return err
}

func readEntry(entry *zip.File, name string, use func(io.Reader) error) error {
	content, err := entry.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return message.Refusal("handin.method", name)
	}
	if err == nil {
		err = errors.Join(use(content), content.Close())
	}
	if err != nil {
		return message.Refusal("handin.corrupt", name)
	}
	return nil
}

// unpack puts the contents of each student's zip in its place, one level deep.
func (r *reader) unpack(found []File) ([]File, error) {
	var files []File
	for _, f := range found {
		var inside []File
		if isZip(f.Name) {
			if inside, f.Problem = r.inner(f); r.excess != nil {
				return nil, r.excess
			}
		}
		if len(inside) == 0 {
			files = append(files, f)
		}
		oneStudent := slices.ContainsFunc(inside, isManifest)
		for _, g := range inside {
			// A zip that is no participant's may be Moodle's own, left in a folder.
			if f.Moodle || f.ID != "" || !g.fromMoodle() {
				g.Student, g.ID, g.Moodle, g.Aliases = f.Student, f.ID, f.Moodle, f.Aliases
				if oneStudent {
					g.Within = f.Within
				} else if !f.Moodle && f.ID == "" {
					g.Within = extensions.ReplaceAllString(f.Within, "") + strings.TrimPrefix(g.Name, f.Name)
				}
			}
			files = append(files, g)
		}
	}
	return files, nil
}

func (r *reader) inner(f File) ([]File, error) {
	load := func() (*zip.Reader, error) {
		data, err := f.bytes(maxInner)
		if err != nil {
			return nil, err
		}
		return openZip(bytes.NewReader(data), int64(len(data)), f.Name)
	}
	z, err := load()
	if err != nil {
		return nil, err
	}
	return r.entries(z, f.Name, f.Name+"/", func(i int, name string, use func(io.Reader) error) error {
		z, err := load()
		if err != nil {
			return err
		}
		if i >= len(z.File) {
			return message.Refusal("handin.corrupt", name)
		}
		return readEntry(z.File[i], name, use)
	})
}
