package league

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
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
func Folder(path string) ([]Entry, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return nil, message.Refusal("league.not-folder", path)
	}
	files, err := os.ReadDir(path)
	var entries []Entry
	for _, f := range files {
		extension := filepath.Ext(f.Name())
		if f.IsDir() || strings.HasPrefix(f.Name(), ".") || !strings.EqualFold(extension, ".go") {
			continue
		}
		source, problem := textfile.Read(filepath.Join(path, f.Name()), worker.MaxSource)
		entries = append(entries, Entry{strings.TrimSuffix(f.Name(), extension), f.Name(), source, problem})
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
