//go:build unix

package cli_test

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
)

// launched starts "samuel pokemon", and returns its two outputs.
func launched(t *testing.T, typed string, args ...string) (cmd *exec.Cmd, out, errs *bufio.Reader) {
	cmd = exec.CommandContext(t.Context(), "samuel", append([]string{"pokemon", "--lang", "en"}, args...)...)
	cmd.Stdin = strings.NewReader(typed)
	stdout, _ := cmd.StdoutPipe() // Start reports what could fail here
	stderr, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return cmd, bufio.NewReader(stdout), bufio.NewReader(stderr)
}

// ends waits for a command, which must exit with the status and have written each of the texts.
func ends(t *testing.T, cmd *exec.Cmd, out, errs io.Reader, status int, texts ...string) {
	t.Helper()
	written, _ := io.ReadAll(io.MultiReader(out, errs))
	_ = cmd.Wait()
	for _, text := range texts {
		if cmd.ProcessState.ExitCode() != status || !strings.Contains(string(written), text) {
			t.Errorf("%s: want status %d and %q, got %s:\n%s", cmd, status, text, cmd.ProcessState, written)
		}
	}
}

func TestPokemonPlayOnARealServer(t *testing.T) {
	t.Setenv(showdown.FolderVariable, showdowntest.Need(t).Folder)
	server, serverOut, serverErrs := launched(t, "", "server", "--port", "0", "--json")
	var local struct{ Address string }
	if err := json.NewDecoder(serverOut).Decode(&local); err != nil {
		ends(t, server, serverOut, serverErrs, 0, "address")
		t.FailNow()
	}
	play := func(typed string, args ...string) (*exec.Cmd, *bufio.Reader, *bufio.Reader) {
		return launched(t, typed, append([]string{"play", "--server", local.Address}, args...)...)
	}
	bot, results, botErrs := play("", "--nodes", "300", "--json")
	if line, _ := botErrs.ReadString('\n'); !strings.Contains(line, "SamuelBot is waiting") {
		t.Fatal(line)
	}

	// The person tries every number in turn, so that each battle comes to an end.
	cmd, out, errs := play(strings.Repeat("1\n2\n3\n4\n9\n10\n11\n", 300), "--bot", "me", "--name", "Ada", "--teams", "red", "--challenge", "samuelbot")
	ends(t, cmd, out, errs, 0, "Who goes in first?", "faints.", " SamuelBot in ")
	cmd, out, errs = play("", "--bot", "../../scripts/players/pokemon-types.go", "--name", "Bea", "--teams", "silver", "--challenge", "SamuelBot", "--json")
	ends(t, cmd, out, errs, 0, `"invalid":0`)
	for _, foe := range []string{"Ada", "Bea"} {
		if line, _ := results.ReadString('\n'); !strings.Contains(line, `{"invalid":0,"longest_ms":`) || !strings.Contains(line, `"opponent":"`+foe+`","result":"`) {
			t.Errorf("against %s the bot reports %s", foe, line)
		}
	}

	banned := filepath.Join(t.TempDir(), "banned.txt")
	if err := os.WriteFile(banned, []byte("Mewtwo\nAbility: Pressure\nEVs: 4 HP\n- Recover\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"banned.txt: the server refuses": {"--name", "Cai", "--teams", banned},
		"already called SamuelBot":       {},
		"no team or file called":         {"--teams", "glod"},
		"There is no default":            {"--server", ""},
		"--games must be more than":      {"--games", "0"},
	} {
		cmd, out, errs = play("", args...)
		ends(t, cmd, out, errs, 2, want)
	}

	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	ends(t, server, serverOut, serverErrs, 0, "")
	ends(t, bot, results, botErrs, 1, "was lost")
}
