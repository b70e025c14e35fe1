package lesson_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestACellKnowsWhichUnsolvedAnswersItReaches(t *testing.T) {
	cells := []struct{ code, want string }{
		{"%%\nlab.Setup(\"en\", 1)", ""},
		{"var given = 1\nfunc Move() int {\n\t// BEGIN SOLUTION\n\treturn 5\n\t// END SOLUTION\n}", ""},
		{"%%\nlab.Show(given, ada.Move)", ""},
		{"var twice = Move() * 2", ""},
		{"func Again() int { return twice + Again() }\n%%\nAgain()", "Move"},
		{"%%writefile a.go\nfunc Move() int { return 1 }", ""},
		{"%%\nMove()", "Move"},
		{"func Move() int { return 1 }\n%%\nAgain()", ""},
	}
	var text string
	var got, want []string
	for _, c := range cells {
		text, want = text+"```go\n"+c.code+"\n```\n", append(want, c.want)
	}
	for _, p := range must(must(lesson.ParseMaster("a.md", []byte(text), message.English))(t).Parts(message.English))(t) {
		got = append(got, strings.Join(p.Unsolved, " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
