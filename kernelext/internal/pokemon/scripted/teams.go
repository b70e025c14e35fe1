package scripted

import (
	"embed"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/pokemon/teamfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// shipped are the teams of the lessons. Gold and silver have six Pokémon, and the others three.
//
//go:embed teams/*.txt
var shipped embed.FS

// TeamNames lists the teams that come with the product.
func TeamNames() (names []string) {
	files, _ := shipped.ReadDir("teams") // embedded above
	for _, f := range files {
		names = append(names, strings.TrimSuffix(f.Name(), ".txt"))
	}
	return names
}

// Teams reads one of [TeamNames], a text in Showdown's export format, or a file or folder
// of those.
func Teams(source string, from files.Texts) ([]team.Named, error) {
	if text, err := shipped.ReadFile("teams/" + strings.ToLower(source) + ".txt"); err == nil {
		return written(strings.ToLower(source), string(text))
	}
	if first, _, many := strings.Cut(strings.TrimSpace(source), "\n"); many {
		name, _, _ := strings.Cut(first, "@")
		return written(strings.Trim(name, "= \r")+"…", source)
	}
	teams, err := teamfile.Read(from, source)
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(source) == "" {
		return nil, message.Refusal("stadium.team.unknown", source, TeamNames())
	}
	return teams, err
}

func written(name, text string) ([]team.Named, error) {
	teams, err := team.ParseAll(text)
	for i := range teams {
		if teams[i].Name == "" {
			teams[i].Name = name
		}
	}
	return teams, teamfile.Explain(name, err)
}
