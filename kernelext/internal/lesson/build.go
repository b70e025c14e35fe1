package lesson

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/message"
)

// Build writes the editions of the given masters, or folders of masters, as
// dir/LANGUAGE/NAME.ipynb, and returns their paths. If any master is refused,
// nothing is written. A master that names no language is in fallback.
func Build(sources []string, dir string, audience Audience, fallback message.Lang) ([]string, error) {
	masters, err := FindMasters(sources)
	if err != nil {
		return nil, err
	}
	var paths []string
	contents := map[string][]byte{}
	// Keyed in lower case, as Windows and macOS compare file names.
	builtFrom := map[string]string{}
	for _, file := range masters {
		m, err := ReadMaster(file, fallback)
		if err != nil {
			return nil, err
		}
		for _, lang := range m.Langs {
			path := filepath.Join(dir, string(lang), m.Name+".ipynb")
			if other, taken := builtFrom[strings.ToLower(path)]; taken {
				return nil, message.Refusal("lesson.build.clash", other, file, path)
			}
			if slices.ContainsFunc(masters, sameFileAs(path)) {
				return nil, message.Refusal("lesson.build.over-master", path)
			}
			nb, err := m.Edition(lang, audience)
			if err != nil {
				return nil, err
			}
			if contents[path], err = nb.Encode(); err != nil {
				return nil, err
			}
			builtFrom[strings.ToLower(path)] = file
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
