package message

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func placeholders(text string) []int {
	var numbers []int
	for found := true; found; {
		var n int
		if _, n, _, text, found = cutPlaceholder(text); found {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func TestEverySentenceIsInBothLanguagesWithTheSameBlanks(t *testing.T) {
	files, _ := fs.Glob(catalogue, "catalogue/*.txt")
	for _, file := range files {
		text, _ := catalogue.ReadFile(file)
		entries := parse(string(text))
		if keys := strings.Count(string(text), "\n["); keys != len(entries) || keys == 0 {
			t.Errorf("%s has %d keys, of which %d differ", file, keys, len(entries))
		}
		for key, e := range entries {
			if _, filed := lookUp(Key(key)); e[English] == "" || e[Spanish] == "" || !slices.Equal(placeholders(e[English]), placeholders(e[Spanish])) || !filed {
				t.Errorf("%s in %s: %q", key, file, e)
			}
		}
	}
}

func TestNumbersNamesAndPluralsFollowTheLanguage(t *testing.T) {
	for got, want := range map[string]string{
		English.Text("view.duel.tally", 1, 0, 1234):            "1 win, 0 draws, 1,234 losses",
		Spanish.Text("view.duel.tally", 1234, 1, 1e6):          "1234 victorias, 1 empate, 1\u00a0000\u00a0000 derrotas",
		English.Text("view.won", "{1} $1 %s"):                  "{1} $1 %s has won.",
		Spanish.Text("matrix.legend", "Tu jugador"):            "mejor para tu jugador",
		Spanish.Text("view.curve", "Portero"):                  "La curva de aprendizaje del portero",
		Spanish.Text("view.turn", "Blancas"):                   "Le toca al bando blanco.",
		Spanish.Text("view.play", "Blancas", "Tu jugador (2)"): "Tú (Blancas) contra tu jugador (2)",
		Spanish.Text("view.play.thinking", "tu agente"):        "Tu agente está pensando…",
		English.Text("view.play.thinking", "ada"):              "ada is thinking…",
		English.Text("view.won", "You"):                        "Your side has won.",
		English.Text("matrix.play.seat", "Kicker"):             "Kicker (you)",
		English.Count(-100_000):                                "-100,000",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestANumberIsWrittenWithoutRoundingNoise(t *testing.T) {
	for ms := range 20_000 {
		got := English.Number((time.Duration(ms) * time.Millisecond).Seconds())
		if want := strconv.FormatFloat(float64(ms)/1000, 'f', -1, 64); got != want {
			t.Fatalf("%d ms are written as %s s", ms, got)
		}
	}
}
