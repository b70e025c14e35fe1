package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	oracle "github.com/corentings/chess/v2"
)

func TestPGNAsPeopleSaveIt(t *testing.T) {
	const plain = "[White \"Begoña\"]\n\n1. e4 {así (no} e5 (1... c5 (1... e6)) 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0\n"
	const want = `{"game":1,"plies":8,"fen":"rnbq1rk1/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 w - - 6 5","result":"*","tags":{"White":"Begoña"}}` + "\n"
	latin1, utf16 := []byte{}, []byte{0xff, 0xfe}
	for _, r := range plain {
		latin1, utf16 = append(latin1, byte(r)), append(utf16, byte(r), 0)
	}
	folder := t.TempDir()
	for name, text := range map[string]string{
		"plain": plain, "Latin-1": string(latin1), "UTF-16": string(utf16), "BOM": "\ufeff" + plain,
		"CRLF": strings.ReplaceAll(plain, "\n", "\r\n"), "CR": strings.ReplaceAll(plain, "\n", "\r"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if got, complaints, status := samuel(t, folder, "pgn", name, "--json"); got != want || status != 0 {
			t.Errorf("%s: got %s%s", name, got, complaints)
		}
	}
}

func TestEveryRealPGNFileIsReadOrRefusedByName(t *testing.T) {
	files, _ := filepath.Glob("../../../shared/data/chess/pgn/*/*.pgn")
	if len(files) == 0 {
		t.Skip("the sample games are not beside the project, in ../shared")
	}
	refusals := map[string]string{"0.pgn": `move 1. <br`, "antichess-programfox.pgn": `"Antichess"`, "cutechess-fischerrandom.pgn": `"fischerandom"`}
	var games, compared int
	for _, file := range files {
		out, complaints, status := samuel(t, ".", "pgn", file, "--json")
		if cause, bad := refusals[filepath.Base(file)]; bad {
			if status != 2 || out != "" || !strings.Contains(complaints, cause) {
				t.Errorf("%s: status %d, %s", file, status, complaints)
			}
			continue
		}
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSpace(out), "\n")
		if games += len(lines); status != 0 || len(lines) != max(1, strings.Count(string(text), "[Event ")) {
			t.Fatalf("%s: status %d, %d games, %s", file, status, len(lines), complaints)
		}
		if strings.HasSuffix(file, "benchmark.pgn") || strings.HasSuffix(file, "deep-blue-1997.pgn") {
			compared += agreeWithOracle(t, string(text), lines)
		}
	}
	t.Logf("%d games in %d files, %d of them held against corentings/chess", games, len(files)-len(refusals), compared)
}

// agreeWithOracle compares the length and the last board of each game, and returns how many there were.
func agreeWithOracle(t *testing.T, text string, lines []string) int {
	t.Helper()
	scanner := oracle.NewScanner(strings.NewReader(text))
	for _, line := range lines {
		var got struct {
			Plies int
			FEN   string
		}
		want, err := scanner.ParseNext()
		if err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal([]byte(line), &got); err != nil || got.Plies != len(want.Moves()) || !strings.HasPrefix(got.FEN, want.Position().Board().String()+" ") {
			t.Errorf("got %s, want %d plies to %s: %v", line, len(want.Moves()), want.FEN(), err)
		}
	}
	return len(lines)
}
