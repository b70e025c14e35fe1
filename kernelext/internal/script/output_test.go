package script_test

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const flood = "for range 3000 {\nfmt.Println(strings.Repeat(\"x\", 999))\n}\n"

func TestAPlayerThatPrintsTooMuchStillMoves(t *testing.T) {
	var lines []string
	s, err := worker.Load("mine.go", player(flood+"return 5"), worker.Options{Output: &worker.Excerpt{Show: func(line string) { lines = append(lines, line) }, Lang: message.English}})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	if move, err := s.Move(start, nil); move != 5 || err != nil || len(lines) != 21 {
		t.Errorf("got %v, %v and %d lines", move, err, len(lines))
	}
}

func TestPrintingDoesNotSpendTheBudget(t *testing.T) {
	s := load(t, `func Evaluate(b lab.Board) float64 {
	calls := 0
	next := func() int { calls++; return calls }
	for i := range 20_000 {
		fmt.Println(strings.Repeat(" ", 9999), b.String(), i)
		fmt.Printf("%9999d", next())
	}
	return float64(calls)
}`)
	if calls, err := s.Evaluate(start); calls != 20_000 || err != nil {
		t.Errorf("got %v, %v", calls, err)
	}
}

func TestAProgramThatPrintsTooMuchRunsToItsEnd(t *testing.T) {
	var out strings.Builder
	err := worker.Run(t.Context(), host.Program{Source: "func main() {\n" + flood + "panic(\"the end\")\n}"}, scripttest.Host("", &out))
	if err == nil || !strings.Contains(err.Error(), "the end") || out.Len() > 1<<20+100 || !strings.HasSuffix(out.String(), "the rest is not shown.\n") {
		t.Errorf("got %v after %d bytes", err, out.Len())
	}
}
