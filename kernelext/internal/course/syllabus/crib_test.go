package syllabus_test

import (
	"go/ast"
	"go/parser"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// given declares the names that the crib's snippets take for granted.
const given = `
var (
	b           lab.Board
	s           lab.Step
	ada         lab.Learner
	garden      lab.Game
	list, lista []int
	i, m, n     int
	v           float64
	Move        func(lab.Board) int
	Reward      func(lab.Step) float64
	Evaluate    func(lab.Board) float64
)
`

// compile checks a snippet as the kernel would check a cell.
func compile(snippet string) error {
	const use = "_ = []any{ada, list, lista, i, m, n, v}"
	if rest, ok := strings.CutPrefix(snippet, "func "); ok {
		_, err := check.Check("crib", given+"func Own"+rest, true)
		return err
	}
	if value, err := parser.ParseExpr(snippet); err == nil && (!is[*ast.CallExpr](value) || strings.HasPrefix(snippet, "len(")) {
		snippet = "_ = " + snippet
	}
	_, err := check.Check("crib", given+"func main() {\n"+strings.ReplaceAll(snippet, "…", use)+"\n"+use+"\n}", true)
	return err
}

func snippetsIn(text string) []string {
	snippets := codeSpan.FindAllString(text, -1)
	for i := range snippets {
		snippets[i] = strings.Trim(snippets[i], "`")
	}
	return snippets
}

var labName = regexp.MustCompile(`\b(?:lab|b|s|ada)\.[A-Z]\w*`)

func TestTheCribsSnippetsCompileAndItsMistakesDoNot(t *testing.T) {
	eachEdition(t, "crib", func(t *testing.T, e edition) {
		page := e.parts[0].Starter
		var right []string
		for _, row := range slices.Concat(tableIn(t, page, "Go"), tableIn(t, page, "`b`"), tableIn(t, page, "`lab`")) {
			right = append(right, snippetsIn(row[0])...)
		}
		for _, row := range tableIn(t, page, map[message.Lang]string{message.English: "Wrong", message.Spanish: "Mal"}[e.lang]) {
			if right = append(right, snippetsIn(row[1])...); compile(snippetsIn(row[0])[0]) == nil {
				t.Errorf("%s is no mistake", row[0])
			}
		}
		// The names in the explanations must exist too.
		for _, name := range labName.FindAllString(page, -1) {
			if !slices.ContainsFunc(right, func(snippet string) bool { return slices.Contains(labName.FindAllString(snippet, -1), name) }) {
				right = append(right, name)
			}
		}
		for _, snippet := range right {
			if err := compile(snippet); err != nil {
				t.Errorf("%s: %v", snippet, err)
			}
		}
	})
}

// firstSeen gives the first lesson in which the students meet each of lab's names.
func firstSeen(t *testing.T) map[string]int {
	first := map[string]int{}
	eachEdition(t, "[0-9][0-9]-*", func(_ *testing.T, e edition) {
		for _, part := range e.parts {
			// What Bea can do, Ada can.
			for _, name := range labName.FindAllString(strings.ReplaceAll(part.Starter, "bea.", "ada."), -1) {
				if first[name] == 0 && len(part.Declares) == 0 {
					first[name] = e.number
				}
			}
		}
	})
	return first
}

func TestTheCribNamesTheLessonOfEachRow(t *testing.T) {
	taughtIn, first := teachers(t), firstSeen(t)
	eachEdition(t, "crib", func(t *testing.T, e edition) {
		page := e.parts[0].Starter
		compare := func(row []string, want int) {
			if row[2] != strconv.Itoa(want) {
				t.Errorf("%s is from lesson %d, not %s", row[0], want, row[2])
			}
		}
		for _, row := range tableIn(t, page, "Go") {
			cell := strings.ReplaceAll(strings.Join(snippetsIn(row[0]), "\n"), "…", "")
			if !strings.HasPrefix(cell, "func ") {
				cell = "%%\n" + cell
			}
			latest := 0
			for _, piece := range piecesIn(t, cell) {
				if len(taughtIn[piece]) == 0 {
					t.Fatalf("no lesson teaches %q, in %s", piece, row[0])
				}
				latest = max(latest, taughtIn[piece][0])
			}
			compare(row, latest)
		}
		for _, row := range slices.Concat(tableIn(t, page, "`b`"), tableIn(t, page, "`lab`")) {
			latest := 0
			for _, name := range labName.FindAllString(row[0], -1) {
				latest = max(latest, first[name])
			}
			compare(row, latest)
		}
	})
}
