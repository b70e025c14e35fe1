package lesson

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/message"
)

// Write saves the masters' editions as dir/LANGUAGE/NAME.ipynb, and returns their
// paths. If any master is refused, nothing is written.
func Write(masters []*Master, dir string, audience Audience) ([]string, error) {
	if err := Distinct(masters); err != nil {
		return nil, err
	}
	var paths []string
	contents := map[string][]byte{}
	for _, m := range masters {
		for _, lang := range m.Langs {
			path := filepath.Join(dir, string(lang), m.Name+".ipynb")
			if slices.ContainsFunc(masters, readFrom(path)) {
				return nil, message.Refusal("lesson.build.over-master", path)
			}
			// An author tries an edition and builds it again. A lesson of the course that has run is someone's work.
			if m.Beside == nil && hasRun(path) {
				return nil, message.Refusal("lesson.build.over-work", path)
			}
			nb, err := m.Edition(lang, audience)
			if err != nil {
				return nil, err
			}
			if contents[path], err = nb.Encode(); err != nil {
				return nil, err
			}
			paths = append(paths, path)
		}
	}
	for _, path := range paths {
		if err := save(path, contents[path]); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// Distinct refuses two masters whose editions would share a file. It ignores case, as Windows and macOS do.
func Distinct(masters []*Master) error {
	taken := map[string]*Master{}
	for _, m := range masters {
		for _, lang := range m.Langs {
			edition := string(lang) + "/" + m.Name
			if other := taken[strings.ToLower(edition)]; other != nil {
				return message.Refusal("lesson.build.clash", other.File, m.File, edition)
			}
			taken[strings.ToLower(edition)] = m
		}
	}
	return nil
}

func hasRun(path string) bool {
	nb, err := ReadNotebook(path)
	return err == nil && slices.ContainsFunc(nb.Cells, func(c Cell) bool { return c.Count > 0 })
}

// Save writes the notebook to path, making its folder if need be.
func (nb *Notebook) Save(path string) error {
	data, err := nb.Encode()
	if err != nil {
		return err
	}
	return save(path, data)
}

func save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o644)
}
