package syllabus_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
)

// lookedUp are the exercises whose solution searches for what a student reads off a picture.
var lookedUp = []string{"worst-move", "catch-her"}

var (
	scriptLink = regexp.MustCompile(`\]\(\.\./(scripts/[^)]+\.go)\)`)
	// preamble matches a script's package clause and imports, which a student leaves alone.
	preamble = regexp.MustCompile(`(?m)^(package|import) .*`)
)

// piecesLinked lists the Go in the scripts that a text has the student open.
func piecesLinked(t *testing.T, text string) []string {
	var pieces []string
	for _, link := range scriptLink.FindAllStringSubmatch(text, -1) {
		script, err := os.ReadFile(filepath.Join(root, link[1]))
		if err != nil {
			t.Fatal(err)
		}
		pieces = append(pieces, piecesIn(t, preamble.ReplaceAllString(string(script), ""))...)
	}
	return pieces
}

// piecesMet lists the Go that a student sees in a part, or must write there.
func piecesMet(t *testing.T, part lesson.Part) []string {
	switch {
	case part.Starter == "":
		return nil
	case part.Kind != lesson.Code:
		return piecesLinked(t, part.Starter)
	case len(part.Declares) > 0:
		return piecesInHints(t, part.Starter)
	case len(part.Checks) > 0 && slices.Contains(lookedUp, part.Checks[0].Name):
		return piecesIn(t, part.Starter)
	}
	return append(piecesIn(t, part.Starter), piecesIn(t, part.Solved)...)
}

// shows reports whether the students' text among these parts has a piece as code.
func shows(parts []lesson.Part, piece string) bool {
	return slices.ContainsFunc(parts, func(part lesson.Part) bool {
		return part.Kind == lesson.Markdown && slices.ContainsFunc(codeSpan.FindAllString(part.Starter, -1), spelling(piece).MatchString)
	})
}

// teachers returns the lessons that teach each piece.
func teachers(t *testing.T) map[string][]int {
	lessons := map[string][]int{}
	for _, row := range table(t, "Piece") {
		lessons[row[0]] = numbersIn(row[len(row)-1])
	}
	return lessons
}

func TestNoGoIsUsedBeforeItIsTaught(t *testing.T) {
	taughtIn := teachers(t)
	eachEdition(t, "[0-9][0-9]-*", func(t *testing.T, e edition) {
		if e.number == 0 {
			return // the welcome page's one cell is only to be run
		}
		before, settled := lessonsBefore(t, e.number), map[string]bool{}
		for i, part := range e.parts {
			// A cell that is only run may be explained just after it.
			read := e.parts[:i]
			if !part.Answer && len(part.Declares) == 0 {
				read = e.parts[:min(i+2, len(e.parts))]
			}
			for _, piece := range piecesMet(t, part) {
				if settled[piece] || slices.ContainsFunc(taughtIn[piece], func(n int) bool { return slices.Contains(before, n) }) {
					continue
				}
				settled[piece] = true
				first, _, _ := strings.Cut(strings.TrimPrefix(part.Starter, "%%\n"), "\n")
				if !slices.Contains(taughtIn[piece], e.number) {
					t.Errorf("%q is taught in %v, and this track has done %v; it is in the cell %q", piece, taughtIn[piece], before, first)
				} else if !shows(read, piece) {
					t.Errorf("the text has not shown %q (%s) by the cell %q", piece, spelling(piece), first)
				}
			}
		}
	})
}

func TestLessonsShowTheGoThatTheyTeach(t *testing.T) {
	taughtIn := teachers(t)
	eachEdition(t, "[0-9][0-9]-*", func(t *testing.T, e edition) {
		for piece, lessons := range taughtIn {
			if slices.Contains(lessons, e.number) && !shows(e.parts, piece) {
				t.Errorf("the text never shows %q (%s)", piece, spelling(piece))
			}
		}
	})
}
