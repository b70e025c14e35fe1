package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestTabOffersNamesAndFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"my player.go", "mia.agent", "memo.pdf", ".mine.go"} {
		if err := os.WriteFile(name, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir("more", 0o755); err != nil {
		t.Fatal(err)
	}
	const only = cobra.ShellCompDirectiveNoFileComp
	for typed, want := range map[string]struct {
		choices string
		then    cobra.ShellCompDirective
	}{
		"pokemon ev":               {"eval", only},
		"help pokemon ch":          {"check-model", only},
		"train --epi":              {"--episodes", only},
		"match che":                {"checkers,chess", only},
		"match tictactoe r":        {"random,rules", only},
		"match connect4 best r":    {"random", only},
		"match tictactoe m":        {"mcts:,minimax,mia.agent,more/,my player.go", only},
		"match chess u":            {"uci:", only | cobra.ShellCompDirectiveNoSpace},
		"match chess more/":        {"go,agent", cobra.ShellCompDirectiveFilterFileExt},
		"match chess best random ": {"", only},
		"lesson check a.md ":       {"md,ipynb", cobra.ShellCompDirectiveFilterFileExt},
		"pgn ":                     {"", cobra.ShellCompDirectiveDefault},
		"script new r":             {"reward", only},
		"completion ":              {"bash,fish,powershell,zsh", only},
		"doctor --lang ":           {"en,es", only},
		"lab --kernel ":            {"gonb,samuel", only},
		"lab --dir ":               {"", cobra.ShellCompDirectiveFilterDirs},
		"lab --port ":              {"", only},
		"train maze --method s":    {"sarsa", only},
		"pokemon eval --bot h":     {"heuristic,hybrid", only},
		"pokemon play --teams re":  {"red", only},
	} {
		// The shell is asked in Spanish, where the arguments go by other names.
		out, err := printed(t, message.Spanish, append([]string{cobra.ShellCompNoDescRequestCmd}, strings.Split(typed, " ")...)...)
		got := strings.ReplaceAll(strings.TrimSpace(out), "\n", ",")
		if got != strings.TrimPrefix(fmt.Sprintf("%s,:%d", want.choices, want.then), ",") || err != nil {
			t.Errorf("%q gives %q, %v; want %v", typed, got, err, want)
		}
	}
}

func TestEachShellHasAScript(t *testing.T) {
	for shell, hook := range map[string]string{
		"bash": "-F __start_samuel samuel", "zsh": "compdef _samuel samuel", "fish": "complete -c samuel", "PowerShell": "Register-ArgumentCompleter",
	} {
		if script, err := printed(t, message.English, "completion", shell); err != nil || !strings.Contains(script, hook) {
			t.Errorf("%s: %v\n%.200s", shell, err, script)
		}
	}
	if _, err := printed(t, message.English, "completion", "cmd"); !message.Refused(err) {
		t.Errorf("an unknown shell: %v", err)
	}
}
