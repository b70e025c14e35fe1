package lite

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// Files gives the contents of each path, which is written with slashes.
type Files map[string][]byte

func (f Files) names() []string { return slices.Sorted(maps.Keys(f)) }

// Add copies a file or a folder of source to the path to.
func (f Files) Add(source fs.FS, from, to string) error {
	return fs.WalkDir(source, from, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		inside := name
		if from != "." {
			inside = strings.TrimPrefix(name, from)
		}
		f[path.Join(to, inside)], err = fs.ReadFile(source, name)
		return err
	})
}

// Hash returns twelve hexadecimal digits that depend on every name and every byte.
func (f Files) Hash() string {
	var list []byte
	for _, name := range f.names() {
		list = fmt.Appendln(list, name, hash(f[name]))
	}
	return hash(list)
}

// Zip packs the files. The same files give the same bytes.
func (f Files) Zip() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range f.names() {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write(f[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// Unzip unpacks a zip file.
func Unzip(packed []byte) (Files, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, err
	}
	f := Files{}
	return f, f.Add(archive, ".", ".")
}
