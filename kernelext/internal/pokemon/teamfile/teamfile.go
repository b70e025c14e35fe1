// Package teamfile reads Pokémon teams from the files that people save them in, and words their mistakes.
package teamfile

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// maxSize is room for a teambuilder's backup of some thousands of teams.
const maxSize = 8 << 20

// Read returns the teams of a file, or of a folder's files in the order of their names. Each is
// named after its file, and after its own name or number too where the file has several.
func Read(from files.Texts, path string) ([]team.Named, error) {
	paths, err := list(from, path)
	if err != nil {
		return nil, err
	}
	var all []team.Named
	for _, file := range paths {
		text, err := from.Text(file, maxSize)
		if err != nil {
			return nil, err
		}
		teams, err := team.ParseAll(text)
		if err != nil {
			return nil, Explain(file, err)
		}
		for i, t := range teams {
			name := file
			if len(teams) > 1 {
				name += " (" + cmp.Or(t.Name, strconv.Itoa(i+1)) + ")"
			}
			all = append(all, team.Named{Name: name, Team: t.Team})
		}
	}
	return all, nil
}

// list passes over what else a folder may hold: other folders, hidden files, notes.
func list(from files.Source, path string) (paths []string, err error) {
	listing, err := from.List(path)
	if e, ok := errors.AsType[*files.Error](err); ok && e.Problem == files.NotFolder {
		return []string{path}, nil
	} else if err != nil {
		return nil, err
	}
	for _, written := range listing.Files {
		name := strings.ToLower(written)
		extension := filepath.Ext(name)
		note := slices.Contains([]string{"readme", "leeme", "license"}, strings.TrimSuffix(name, extension))
		if slices.Contains([]string{".txt", ".team", ""}, extension) && !note && name[0] != '.' {
			paths = append(paths, filepath.Join(path, written))
		}
	}
	if len(paths) == 0 {
		return nil, message.Refusal("team.no-files", path)
	}
	return paths, nil
}

// Explain turns an error of package team into a refusal that begins with the source of the text.
func Explain(source string, err error) error {
	e, ok := errors.AsType[*team.Error](err)
	if !ok {
		return err
	}
	const longest = 60
	text := strings.Map(visible, e.Text)
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	flaw := message.Refusal(message.In("team", e.Flaw), text)
	if e.Near != "" {
		flaw = message.Refusal("team.near", flaw, e.Near)
	}
	switch line := strconv.Itoa(e.Line); {
	case e.Line == 0:
		return message.Refusal("team.in-file", source, flaw)
	case e.Pokemon == "":
		return message.Refusal("team.at-line", source, line, flaw)
	default:
		return message.Refusal("team.at-pokemon", source, line, e.Pokemon, flaw)
	}
}

// visible keeps a file's control characters from acting on the terminal that shows its mistake.
func visible(r rune) rune {
	if unicode.IsControl(r) {
		return unicode.ReplacementChar
	}
	return r
}
