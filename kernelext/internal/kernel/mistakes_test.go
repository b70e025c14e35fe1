package kernel

import (
	"flag"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var update = flag.Bool("update", false, "rewrite testdata/mistakes.txt with what the kernel says")

// In testdata/mistakes.txt a case is its title after "== ", its cells with "--" between them,
// and what the last cell is told, after "-- en" and "-- es".
func TestABeginnersMistakesAreExplained(t *testing.T) {
	const file = "testdata/mistakes.txt"
	var rewritten strings.Builder
	for _, want := range strings.Split("\n"+string(must(os.ReadFile(file))), "\n== ")[1:] {
		typed, _, _ := strings.Cut(strings.TrimSpace(want), "\n-- en\n")
		title, cells, _ := strings.Cut(typed, "\n")
		got := typed + "\n"
		for _, lang := range []message.Lang{message.English, message.Spanish} {
			got += "-- " + string(lang) + "\n" + lastWord(t, lang, strings.Split(cells, "\n--\n")) + "\n"
		}
		if rewritten.WriteString("\n== " + got); got != want && !*update {
			t.Errorf("%s: got\n%s\nwant\n%s", title, got, want)
		}
	}
	if *update {
		if err := os.WriteFile(file, []byte(rewritten.String()[1:]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// lastWord runs cells in a new session, and returns the error that stops one or else what the last shows.
func lastWord(t *testing.T, lang message.Lang, cells []string) string {
	s := sessionIn(t.TempDir(), lang)
	defer func() { _ = s.Close() }()
	var shown strings.Builder
	for _, cell := range cells {
		shown.Reset()
		if err := s.Execute(t.Context(), cell, display.Terminal(strings.NewReader(""), &shown), io.Discard); err != nil {
			return lang.Explain(err)
		}
	}
	return strings.ReplaceAll(strings.TrimSpace(shown.String()), "\n\n", "\n")
}
