package cli

import (
	"bufio"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// keyExamples has, under the first words of a row in the table of commands, lines that between them
// print all its keys. One that starts with "first" only prepares the next.
var keyExamples = map[string][]string{
	"train GAME":     {"train tictactoe --episodes 10"},
	"train checkers": {"train checkers --episodes 1"},
	"train GAME --episodes N --method patterns": {"train tictactoe --episodes 10 --method patterns"},
	"patterns":            {"first train tictactoe --episodes 50 --method patterns --out p.agent", "patterns tictactoe p.agent"},
	"perft":               {"perft tictactoe 2"},
	"policy":              {"policy tictactoe rules"},
	"audit":               {"audit tictactoe rules", "audit tictactoe entries/illegal.go", "audit tictactoe unforeseeable.go"},
	"solve":               {"solve tictactoe"},
	"match":               {"match tictactoe random rules --games 2"},
	"league":              {"league tictactoe entries --games 2"},
	"pokemon eval":        {"pokemon eval --bot random --opponent random --games 2 --referee model"},
	"pokemon check-model": {"pokemon check-model --games 1 --seed 1"},
	"pokemon import":      {"pokemon import battle.log --out a.examples"},
	"pokemon train":       {"pokemon train --dir run --seed 1 --width 4 --games 3 --nodes 10 --steps 1 --rounds 0"},
	"pgn":                 {"pgn game.pgn"},
	"script check":        {"script check scripts/players/five-steps.go", "script check decide.go", "script check scripts/players/pokemon-types.go"},
	"lesson new":          {"first lesson new", "lesson check nim.md", "lesson build nim.md --out class", "lesson export nim.md --out site"},
	"grade":               {"first lesson new", "first lesson build nim.md --out class", "grade class/en --lesson nim.md --out marks"},
}

var keyFiles = map[string]string{
	"entries/illegal.go": "func Move(b lab.Board) int { return 0 }",
	"entries/random.go":  "func Move(b lab.Board) int { return b.Random() }",
	"entries/broken.go":  "func Move(",
	"unforeseeable.go":   "import \"math/rand\"\nfunc Move(b lab.Board) int { return b.Moves()[rand.Intn(1)] }",
	"decide.go":          "func Decide(r lab.Round) int { return 1 }",
	"game.pgn":           "1. f3 e5 2. g4 Qh4# 0-1\n",
}

var jsonKey = regexp.MustCompile(`"([^"]+)":`)

// keysIn reads a row's keys. They are words, or those of a sample object.
func keysIn(row []string) (keys []string) {
	for _, span := range spans(row[2]) {
		if sample := jsonKey.FindStringSubmatch(span); sample != nil {
			keys = append(keys, sample[1])
		} else if !slices.Contains(spans(row[0]), span) {
			keys = append(keys, strings.Fields(span)...)
		}
	}
	return keys
}

func TestTheDocumentedKeysArePrinted(t *testing.T) {
	var above []string
	for _, row := range commandRows(t) {
		keys, synopsis := keysIn(row), spans(row[0])[0]
		if strings.Contains(row[2], "the same") {
			keys = append(keys, above...)
		}
		if above = keys; len(keys) == 0 {
			continue
		}
		name, _, _ := strings.Cut(synopsis, " [")
		t.Run(name, func(t *testing.T) {
			printed := jsonOf(t, synopsis)
			for _, key := range keys {
				if !strings.Contains(printed, `"`+key+`":`) {
					t.Errorf("%q is not a key of:\n%s", key, printed)
				}
			}
		})
	}
}

// jsonOf returns what the examples of a command print under --json.
func jsonOf(t *testing.T, synopsis string) (printed string) {
	folder := newLessonsFolder(t)
	if regexp.MustCompile(`^pokemon (check-model|play|server)`).MatchString(synopsis) {
		testtool.Long(t)
		t.Setenv(showdown.FolderVariable, showdowntest.Need(t).Folder)
	}
	if strings.HasPrefix(synopsis, "pokemon server") {
		return serving(t, "server", "--port", "0", "--json")
	}
	if strings.HasPrefix(synopsis, "pokemon play") {
		address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(serving(t, "server", "--port", "0", "--json"))
		serving(t, "play", "--server", address, "--bot", "random")
		return folder.run(t, "", "pokemon", "play", "--server", address, "--bot", "random", "--name", "Ada", "--challenge", "SamuelBot", "--json")
	}
	replay, err := os.ReadFile("../../engine/pokemon/replay/testdata/battle.log")
	if err != nil || os.Mkdir(filepath.Join(folder.dir, "entries"), 0o755) != nil {
		t.Fatal("the examples' files could not be made:", err)
	}
	folder.write(t, "battle.log", string(replay))
	for name, text := range keyFiles {
		folder.write(t, name, text)
	}
	for _, start := range slices.Sorted(maps.Keys(keyExamples)) {
		if !strings.HasPrefix(synopsis, start) {
			continue
		}
		for _, line := range keyExamples[start] {
			if rest, prepares := strings.CutPrefix(line, "first "); prepares {
				folder.run(t, "", strings.Fields(rest)...)
			} else {
				printed += folder.run(t, "XX.OO....\n", strings.Fields(line+" --json")...)
			}
		}
	}
	return printed
}

// serving runs a Pokémon command until the test ends. It returns its first line: of JSON if it was asked for, or else of progress.
func serving(t *testing.T, args ...string) string {
	cmd := exec.Command("samuel", append([]string{"pokemon"}, args...)...)
	pipe := cmd.StderrPipe
	if slices.Contains(args, "--json") {
		pipe = cmd.StdoutPipe
	}
	out, _ := pipe() // Start reports what could fail here
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if cmd.Process.Signal(os.Interrupt) != nil {
			_ = cmd.Process.Kill()
		}
		_ = cmd.Wait()
	})
	line, _ := bufio.NewReader(out).ReadString('\n')
	return line
}
