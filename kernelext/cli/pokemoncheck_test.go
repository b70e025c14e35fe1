package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
)

func TestCheckModel(t *testing.T) {
	t.Setenv(showdown.FolderVariable, showdowntest.Need(t).Folder)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"hypno.txt":  "Hypno\nAbility: Forewarn\nEVs: 252 HP\n- Psychic\n",
		"banned.txt": "Mewtwo\nAbility: Pressure\nEVs: 252 HP\n- Psychic\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	run := func(args string) (string, string, int) {
		return samuel(t, dir, strings.Fields("pokemon check-model --lang en --seed 1 "+args)...)
	}

	stdout, stderr, _ := run("--games 3 --json")
	var got struct{ Games, Turns, Agreeing, Unsupported int }
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || got.Games != 3 || got.Turns < 30 || got.Agreeing != got.Turns || got.Unsupported != 0 {
		t.Errorf("composed teams give %q and %q", stdout, stderr)
	}
	for _, c := range []struct {
		args, says string
		status     int
	}{
		{"--games 1 --teams hypno.txt", "100", 0},
		{"--generate --teams hypno.txt", "not both", 2},
		{"--teams banned.txt", "Mewtwo", 2},
		{"--games 0", "--games must be from 1", 2},
		{"--show -1", "--show must be 0 or more", 2},
	} {
		if stdout, stderr, status := run(c.args); status != c.status || !strings.Contains(stdout+stderr, c.says) {
			t.Errorf("%s ends with %d and says %q", c.args, status, stdout+stderr)
		}
	}
}
