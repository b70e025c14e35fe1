package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An Entry is a script that defines Move.
type Entry struct {
	// Name is what the table calls it.
	Name   string
	Script host.Source
	// Problem is why it cannot play at all, or nil.
	Problem error
}

// Folder returns an entry for each .go file that lies directly in a folder, and for each folder
// there that holds one player. They are named after those. Passed is told of the folders that hold several.
func Folder(from files.Texts, path string, start host.Starter, passed func(why error)) ([]Entry, error) {
	listing, err := from.List(path)
	if e, ok := errors.AsType[*files.Error](err); ok && e.Problem == files.NotFolder {
		return nil, message.Refusal("league.not-folder", path)
	} else if err != nil {
		return nil, err
	}
	var entries []Entry
	for _, name := range listing.Files {
		if isGo(name) {
			text, problem := from.Text(filepath.Join(path, name), worker.MaxSource)
			entries = append(entries, Entry{strings.TrimSuffix(name, filepath.Ext(name)), host.OneFile(name, text), problem})
		}
	}
	surveyor := &worker.Surveyor{Context: context.Background(), Start: start}
	defer surveyor.Close()
	for _, name := range listing.Folders {
		if worker.Hidden(name) {
			continue
		}
		found, err := Gather(surveyor, piecesIn(from, filepath.Join(path, name)), false)
		if err != nil {
			return nil, err
		}
		if found = slices.DeleteFunc(found, func(g Group) bool { return !g.Player || g.Spare }); len(found) == 1 {
			entries = append(entries, Entry{name, host.Source{Name: name, Files: found[0].Files}, found[0].Problem})
		} else if len(found) > 1 {
			passed(message.Refusal("folder.passed", filepath.Join(path, name)))
		}
	}
	return entries, nil
}

func isGo(name string) bool {
	return !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), ".go")
}

func piecesIn(from files.Texts, folder string) (pieces []Piece) {
	listing, _ := from.List(folder) // one that cannot be opened shows no sign of being a player
	for _, name := range listing.Files {
		if worker.InPackage(name) {
			text, problem := worker.ReadInside(from, folder, listing, name)
			pieces = append(pieces, Piece{host.File{Name: name, Text: text}, problem})
		}
	}
	return pieces
}

// distinct sorts the entries, so that the order of a folder does not matter, and numbers those that share a name.
func distinct(entries []Entry) []Entry {
	entries = slices.SortedFunc(slices.Values(entries), func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Script.Name, b.Script.Name),
			slices.CompareFunc(a.Script.Files, b.Script.Files, func(a, b host.File) int { return cmp.Compare(a.Text, b.Text) }))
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
