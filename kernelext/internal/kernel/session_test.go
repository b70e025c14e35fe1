package kernel

import (
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestSessions(t *testing.T) {
	type step struct{ cell, want string }
	for name, steps := range map[string][]step{
		"a redefinition reaches earlier callers": {
			{"func f() int { return 1 }\nfunc g() int { return f() }", ""},
			{"func f() int { return 2 }\n%%\nfmt.Print(g())", "2"},
		},
		"a cell that breaks a caller is not remembered": {
			{"func f() int { return 1 }\nfunc g() int { return f() }", ""},
			{"func f() {}", "failed: Cell [1]"},
			{"%%\nfmt.Print(g())", "1"},
		},
		"a cell that panics is remembered": {
			{"var n = 7\n%%\npanic(\"oh\")", "failed: "},
			{"%%\nfmt.Print(n)", "7"},
		},
		"variables start afresh in every cell": {
			{"var n = 1\n%%\nn++\nfmt.Print(n)", "2"},
			{"%%\nn++\nfmt.Print(n)", "2"},
		},
		"unused imports pass and unused locals fail": {
			{"import \"sort\"\n%%\nfmt.Print(1)", "1"},
			{"%%\nx := 1", "failed: Cell [2]"},
		},
		"names are listed and forgotten": {
			{"var a, b int", ""},
			{"%rm a\n%ls", "Forgot a.\nvar    b\n"},
			{"%reset", "All declarations"},
			{"%%\nfmt.Print(b)", "failed: "},
		},
		"files are written beside the notebook": {
			{"%%writefile a.txt\none", "Saved a.txt."},
			{"%%writefile -a a.txt\ntwo", "Saved a.txt."},
			{"!sort a.txt", "one\ntwo\n"},
			{"!*echo kept >note", ""},
			{"!*cat note", "kept\n"},
			{"!exit 3", "The command ended with status 3."},
			{"%%writefile .\nx", "failed: "},
		},
		"lab knows an interpreted function's name, and asks for it without running it": {
			{"func A(b lab.Board) float64 { return 0 }\nfunc B(b lab.Board) float64 { return float64(len(b.Moves())) }", ""},
			{"%%\nlab.Duel(lab.TicTacToe, lab.Search(1, A), lab.Search(1, B), 2)", "Search(1, A) against Search(1, B)"},
		},
		"the kernel speaks the language that a cell chose": {
			{"%ls", "Nothing has been declared"},
			{"%%\nlab.Setup(\"es\", 1)", ""},
			{"%rm nada", "Nada se llama"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := sessionIn(t.TempDir(), message.English)
			for _, step := range steps {
				var out strings.Builder
				if err := s.Execute(t.Context(), step.cell, display.Terminal(strings.NewReader(""), &out), &out); err != nil {
					out.Reset()
					out.WriteString("failed: " + err.Error())
				}
				if got := out.String(); !strings.HasPrefix(got, step.want) || step.want == "" && strings.HasPrefix(got, "failed") {
					t.Errorf("%q gave %q, want %q", step.cell, got, step.want)
				}
			}
			if err := s.Close(); err != nil {
				t.Error(err)
			}
			if _, err := os.Stat(s.scratch); err == nil {
				t.Error("the session's folder outlived it")
			}
		})
	}
}
