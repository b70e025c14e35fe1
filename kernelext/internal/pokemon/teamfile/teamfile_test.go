package teamfile_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/pokemon/teamfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const mew = "Mew @ Leftovers\n- Surf\n"

// inFolder moves the test to a folder with the given files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFolderGivesItsTeamsInOrderAndNothingElse(t *testing.T) {
	inFolder(t, map[string]string{
		"b.TXT": "=== [gen9ou] Rain ===\n" + mew + "======\n" + mew, "a.txt": "Flab\xe9 (Mew)\r\n- Surf", "c": mew,
		"README.txt": "notes", "._a.txt": "\x00", "desktop.ini": "x", "old/d.txt": mew,
	})
	teams, err := teamfile.Read(textfile.Local(), ".")
	var names []string
	for _, named := range teams {
		names = append(names, named.Name)
	}
	if !slices.Equal(names, []string{"a.txt", "b.TXT (Rain)", "b.TXT (2)", "c"}) || teams[0].Team[0].Nickname != "Flabé" {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestAMistakeNamesItsFileLineAndPokemon(t *testing.T) {
	inFolder(t, map[string]string{"move.txt": mew + "- Psychc", "species.txt": "\x1bPikachoo\n- Surf", "empty.txt": "", "none/x.md": mew})
	for path, want := range map[string]string{
		"move.txt":    `move.txt, line 3, Mew: "Psychc" is not the English name of a move in Generation 9. Did you mean Psychic?`,
		"species.txt": "species.txt, line 1: \"\ufffdPikachoo\" is not",
		"empty.txt":   "empty.txt: there is no Pokémon here.",
		"none":        "none holds no teams.",
		"missing":     "missing",
	} {
		if _, err := teamfile.Read(textfile.Local(), path); !message.Refused(err) || !strings.Contains(message.English.Explain(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEveryFlawHasItsSentence(t *testing.T) {
	for _, flaw := range []team.Flaw{
		team.UnknownSpecies, team.UnknownMove, team.UnknownItem, team.UnknownAbility, team.UnknownNature, team.UnknownType,
		team.UnknownLabel, team.UnknownLine, team.BadLevel, team.BadEVs, team.BadIVs, team.Repeated, team.NoSpecies,
		team.NoAbility, team.NoMoves, team.TooManyMoves, team.TooManyPokemon, team.SeveralTeams, team.Empty,
	} {
		if text := teamfile.Explain("x", &team.Error{Flaw: flaw}).Error(); strings.Contains(text, "team."+string(flaw)) {
			t.Errorf("%s reads %q", flaw, text)
		}
	}
}
