package league

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An Entry is a script that defines Move.
type Entry struct {
	// Name is what the table calls it, and File what its faults do.
	Name, File, Source string
	// Problem is why it cannot play at all, or nil.
	Problem error
}

// Folder returns an entry for each .go file that lies directly in a folder, named after the file.
func Folder(from files.Texts, path string) ([]Entry, error) {
	names, err := from.List(path)
	if e, ok := errors.AsType[*files.Error](err); ok && e.Problem == files.NotFolder {
		return nil, message.Refusal("league.not-folder", path)
	}
	var entries []Entry
	for _, name := range names {
		extension := filepath.Ext(name)
		if strings.HasPrefix(name, ".") || !strings.EqualFold(extension, ".go") {
			continue
		}
		source, problem := from.Text(filepath.Join(path, name), worker.MaxSource)
		entries = append(entries, Entry{strings.TrimSuffix(name, extension), name, source, problem})
	}
	return entries, err
}

// distinct sorts the entries, so that the order of a folder does not matter, and numbers those that share a name.
func distinct(entries []Entry) []Entry {
	entries = slices.SortedFunc(slices.Values(entries), func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.File, b.File), cmp.Compare(a.Source, b.Source))
	})
	taken := map[string]bool{}
	for i, e := range entries {
		for n := 2; taken[entries[i].Name]; n++ {
			entries[i].Name = fmt.Sprintf("%s (%d)", e.Name, n)
		}
		taken[entries[i].Name] = true
	}
	return entries
}
