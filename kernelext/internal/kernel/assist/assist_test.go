package assist

import (
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

const smallLab = `package lab

import "strings"

// A Board is a position.
type Board struct{ text strings.Builder }

// Moves lists the legal moves.
func (Board) Moves() []int { return nil }
func (Board) Play(m int) Board { return Board{} }
func (Board) hidden() {}

type Step struct {
	Won    bool // Won is set by the winning move.
	Before Board
}

type Learner struct{}

// Train plays games.
func (Learner) Train(games int) {}

// Agent names a learner.
func Agent(name string) Learner { return Learner{} }
`

func assistant(t *testing.T) (*Assistant, cell.Memory) {
	c, err := cell.Parse(1, "var ada = lab.Agent(\"ada\")\n\n// añade adds one.\nfunc añade(n int) int { return n + 1 }")
	if err != nil {
		t.Fatal(err)
	}
	_, memory, err := cell.Memory{}.Compose(c)
	if err != nil {
		t.Fatal(err)
	}
	return New(fstest.MapFS{"kernelext/lab/lab.go": {Data: []byte(smallLab)}}), memory
}

// atCursor takes the ‸ out of a cell, and says where it was.
func atCursor(marked string) (string, int) {
	return strings.Replace(marked, "‸", "", 1), strings.Index(marked, "‸")
}

func TestComplete(t *testing.T) {
	a, memory := assistant(t)
	for marked, want := range map[string]string{
		"lab.‸":                      "Agent Board Learner Step",
		"%%\nlab.ag‸":                "Agent",
		"%%\nada.‸":                  "Train",
		"%%\nada.T‸rain(5)":          "Train",
		"%%\nprint(añ‸":              "añade",
		"%%\ntotal := 1\nprint(tot‸": "total",
		"%%\nnobody.‸":               "",
		"func Move(b lab.Board) int {\n\tfor _, m := range b.‸":       "Moves Play",
		"func Move(b lab.Board) int {\n\tif b.Play(1).M‸\n}":          "Moves",
		"func Reward(s lab.Step) float64 {\n\tswitch {\n\tcase s.‸\n": "Before Won",
		"func f() { inner := 1 }\n%%\ninn‸":                           "",
		"%%\nx := := 1\nada.‸":                                        "Train",
	} {
		text, cursor := atCursor(marked)
		names, start := a.Complete(memory, text, cursor)
		var got []string
		for _, name := range names {
			got = append(got, name.Text)
		}
		if strings.Join(got, " ") != want || strings.ContainsAny(text[start:cursor], ".( \n") {
			t.Errorf("%q: got %q for %q, want %s", marked, got, text[start:cursor], want)
		}
	}
}

func TestInspect(t *testing.T) {
	a, memory := assistant(t)
	for marked, want := range map[string]string{
		"%%\nlab.Ag‸ent":              "func lab.Agent(name string) lab.Learner|Agent names a learner.",
		"%%\nada.Train(añade(1), ‸":   "func (lab.Learner).Train(games int)|Train plays games.",
		"%%\nañade‸":                  "func añade(n int) int|añade adds one.",
		"var s lab.Step\n%%\ns.Won‸":  "field Won bool|Won is set by the winning move.",
		"func Move(b lab.Board‸) int": "type lab.Board|A Board is a position.",
		"%%\nnobody‸":                 "|",
	} {
		text, cursor := atCursor(marked)
		if name, found := a.Inspect(memory, text, cursor); name.Declaration+"|"+name.Doc != want || found != (want != "|") {
			t.Errorf("%q: got %+v, want %s", marked, name, want)
		}
	}
}

func TestEveryCompletionOfAHalfTypedCellFitsWhatWasTyped(t *testing.T) {
	a, memory := assistant(t)
	pieces := []string{"%%\n", "\n", " ", "lab", "ada", ".", "(", ")", "{", "}", "func ", "if ", `"`, "//", "añ", "A", "import ", "%"}
	part := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8), func(p []string) string { return strings.Join(p, "") })
	rapid.Check(t, func(t *rapid.T) {
		before, after := part.Draw(t, "before"), part.Draw(t, "after")
		a.Inspect(memory, before+after, len(before))
		names, start := a.Complete(memory, before+after, len(before))
		for _, name := range names {
			if !strings.HasPrefix(strings.ToLower(name.Text), strings.ToLower(before[start:])) || name.Text == marker {
				t.Fatalf("offered %q for %q", name.Text, before[start:])
			}
		}
	})
}
