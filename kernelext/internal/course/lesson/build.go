package lesson

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/files/ledger"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Built lists what [Write] has put in a folder.
type Built struct {
	Notebooks []string
	// Files are the scripts, agents and pictures that the notebooks use.
	Files []string
}

// A build is gathered whole before any of it is written.
type build struct {
	Built
	masters   []*Master
	audience  Audience
	notebooks map[string][]byte
	files     ledger.Batch
}

// Write saves the masters' editions as dir/LANGUAGE/NAME.ipynb, with the files that they use.
// If any master is refused, or someone's file is in the way, nothing is written.
func Write(masters []*Master, dir string, audience Audience) (Built, error) {
	if err := Distinct(masters); err != nil {
		return Built{}, err
	}
	b := build{masters: masters, audience: audience, notebooks: map[string][]byte{}}
	b.files = ledger.Batch{Dir: dir, Ledger: ".samuel-build.json", Files: map[string][]byte{}, Users: map[string][]string{}}
	for _, m := range masters {
		for _, lang := range m.Langs {
			if err := cmp.Or(b.addCompanions(m, lang), b.addEdition(m, lang)); err != nil {
				return Built{}, err
			}
		}
	}
	if err := b.files.Write(); err != nil {
		return Built{}, err
	}
	for _, path := range b.Notebooks {
		if err := save(path, b.notebooks[path]); err != nil {
			return Built{}, err
		}
	}
	return b.Built, nil
}

func (b *build) addEdition(m *Master, lang message.Lang) error {
	path := filepath.Join(b.files.Dir, string(lang), m.Name+".ipynb")
	if slices.ContainsFunc(b.masters, readFrom(path)) {
		return message.Refusal("lesson.build.over-master", path)
	}
	editions, err := m.editions(lang)
	if err != nil {
		return err
	}
	out := atomicfile.Output{Path: path, Replaces: func(path string) error {
		// An author tries an edition and builds it again. A lesson of the course that has run is someone's work.
		if old, err := ReadNotebook(path); err == nil && m.Beside == nil && old.hasRun() {
			return message.Refusal("lesson.build.over-work", path)
		}
		return builder.replaces(path, editions[Students], editions[Teacher])
	}}
	if err := out.Check(); err != nil {
		return err
	}
	b.Notebooks = append(b.Notebooks, path)
	b.notebooks[path], err = builder.encode(editions[b.audience])
	return err
}

func (b *build) addCompanions(m *Master, lang message.Lang) error {
	files, err := m.companions(lang, b.audience)
	names := []string{}
	for _, beside := range slices.Sorted(maps.Keys(files)) {
		name := path.Join(string(lang), beside)
		file := filepath.Join(b.files.Dir, name)
		if other, taken := b.files.Files[name]; !taken {
			b.Files = append(b.Files, file)
		} else if !bytes.Equal(other, files[beside]) {
			return message.Refusal("lesson.build.file-clash", file)
		}
		b.files.Files[name], names = files[beside], append(names, name)
	}
	b.files.Users[string(lang)+"/"+m.Name] = names
	return err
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
