package lesson

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// courseFolder is where the product's own files keep the masters.
const courseFolder = "notebooks/source"

// Course returns the masters among the product's own files, in the course's order.
func Course(shipped fs.FS) ([]*Master, error) {
	files, _ := fs.Glob(shipped, courseFolder+"/*.md") // the pattern is valid
	masters := make([]*Master, len(files))
	for i, file := range files {
		data, err := fs.ReadFile(shipped, file)
		if err == nil {
			masters[i], err = ParseMaster(file, data, message.English)
		}
		if err != nil {
			return nil, err
		}
	}
	return masters, nil
}

// Named returns the master that has the name, or whose name begins with that number and a hyphen.
func Named(masters []*Master, name string) (*Master, bool) {
	i := slices.IndexFunc(masters, func(m *Master) bool {
		number, _, found := strings.Cut(m.Name, "-")
		return strings.EqualFold(m.Name, name) || found && (name == number || "0"+name == number)
	})
	if i < 0 {
		return nil, false
	}
	return masters[i], true
}

// Load reads each source once: a master, a folder of masters or, if there is no such
// file, a lesson of the course. A master that names no language is in fallback.
func Load(sources []string, course []*Master, fallback message.Lang) ([]*Master, error) {
	var masters []*Master
	for _, source := range sources {
		_, err := os.Stat(source)
		if m, found := Named(course, source); found && errors.Is(err, fs.ErrNotExist) {
			if !slices.Contains(masters, m) {
				masters = append(masters, m)
			}
			continue
		}
		files, err := FindMasters([]string{source})
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if slices.ContainsFunc(masters, readFrom(file)) {
				continue
			}
			m, err := ReadMaster(file, fallback)
			if err != nil {
				return nil, err
			}
			masters = append(masters, m)
		}
	}
	return masters, nil
}

func readFrom(path string) func(*Master) bool {
	same := sameFileAs(path)
	return func(m *Master) bool { return m.Beside != nil && same(m.File) }
}

// FindMasters puts a folder's masters in its place, and lists each file once.
func FindMasters(sources []string) ([]string, error) {
	var masters []string
	for _, source := range sources {
		found := []string{source}
		if entries, err := os.ReadDir(source); err == nil {
			found = nil
			for _, entry := range entries {
				if !entry.IsDir() && namesMaster(entry.Name()) {
					found = append(found, filepath.Join(source, entry.Name()))
				}
			}
			if found == nil {
				return nil, message.Refusal("lesson.build.no-masters", source)
			}
		}
		for _, file := range found {
			if !slices.ContainsFunc(masters, sameFileAs(file)) {
				masters = append(masters, file)
			}
		}
	}
	return masters, nil
}

func namesMaster(name string) bool {
	name = strings.ToLower(name)
	return !strings.HasPrefix(name, ".") && name != "readme.md" &&
		slices.Contains([]string{".md", ".markdown", ".ipynb"}, filepath.Ext(name))
}

func sameFileAs(path string) func(string) bool {
	info, err := os.Stat(path)
	return func(other string) bool {
		otherInfo, otherErr := os.Stat(other)
		return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
	}
}
