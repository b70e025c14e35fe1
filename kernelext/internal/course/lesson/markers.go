package lesson

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The blocks that BEGIN and END markers enclose.
const (
	solution    = "SOLUTION"
	prompt      = "PROMPT"
	hiddenTests = "HIDDEN TESTS"
)

var (
	// A marker may wear any comment's punctuation: //, /* */, <!-- -->, ### or ===.
	markerPattern = regexp.MustCompile(`(?i)^[\s/*#=<!-]*(BEGIN|END)[\s_-]+(SOLUTION|PROMPT|HIDDEN[\s_-]+TEST)S?(\s+NO\s+PROMPT)?[\s/*#=>-]*$`)
	funcResult    = regexp.MustCompile(`^func\b.*\)\s*([^\s(){]+)\s*\{`)
)

// A block is a run of a cell's lines: those between two markers, or, with no kind, outside any.
type block struct {
	kind  string
	at    place
	lines []line
}

func splitBlocks(lines []line) ([]block, error) {
	blocks := []block{{}}
	for _, l := range lines {
		open := &blocks[len(blocks)-1]
		m := markerPattern.FindStringSubmatch(l.text)
		if m == nil {
			open.lines = append(open.lines, l)
			continue
		}
		begins, named := strings.EqualFold(m[1], "BEGIN"), strings.ToUpper(m[2])
		if strings.HasPrefix(named, "HIDDEN") {
			named = hiddenTests
		}
		switch {
		case begins && open.kind == "":
			blocks = append(blocks, block{kind: named, at: l.at})
		case !begins && open.kind == named:
			blocks = append(blocks, block{})
		case open.kind == "":
			return nil, l.at.refuse("lesson.unopened", "END "+named, "BEGIN "+named)
		default:
			return nil, open.unclosed()
		}
	}
	if last := blocks[len(blocks)-1]; last.kind != "" {
		return nil, last.unclosed()
	}
	return blocks, nil
}

func (b block) unclosed() error {
	return b.at.refuse("lesson.unclosed", "BEGIN "+b.kind, "END "+b.kind)
}

func has(blocks []block, kind string) bool {
	return slices.ContainsFunc(blocks, func(b block) bool { return b.kind == kind })
}

// forTeacher joins the blocks of the solved edition.
func forTeacher(blocks []block) []line {
	var lines []line
	for _, b := range blocks {
		if b.kind != prompt {
			lines = append(lines, b.lines...)
		}
	}
	return trimmed(lines)
}

// forStudents joins the blocks of the students' edition. In a cell with no
// prompt of its own, each solution leaves a starter behind.
func forStudents(blocks []block, kind Kind, lang message.Lang) ([]line, error) {
	var lines []line
	for _, b := range blocks {
		switch {
		case b.kind == "", b.kind == prompt:
			lines = append(lines, b.lines...)
		case b.kind == hiddenTests, has(blocks, prompt):
		case kind != Code:
			lines = append(lines, line{lang.Text("lesson.starter.text"), b.at})
		default:
			code, err := starter(b, lines, lang)
			if err != nil {
				return nil, err
			}
			lines = append(lines, code...)
		}
	}
	return trimmed(lines), nil
}

// starter stands in for the statements of a solution, and returns a zero where they returned a result.
func starter(b block, before []line, lang message.Lang) ([]line, error) {
	body := trimmed(b.lines)
	inMain := slices.ContainsFunc(before, opensMain)
	if len(body) == 0 || body[0].indent() == "" && !inMain {
		return nil, b.at.refuse("lesson.marker.no-prompt")
	}
	texts := []string{"// " + lang.Text("lesson.starter.code"), "lab.Todo()"}
	if slices.ContainsFunc(body, func(l line) bool { return strings.HasPrefix(strings.TrimSpace(l.text), "return ") }) {
		zero, known := zeroResult(before)
		if !known {
			return nil, b.at.refuse("lesson.marker.no-prompt")
		}
		texts = append(texts, "return "+zero)
	}
	lines := make([]line, len(texts))
	for i, text := range texts {
		lines[i] = line{body[0].indent() + text, b.at}
	}
	return lines, nil
}

// zeroResult returns the zero value of the result of the last function that lines open.
func zeroResult(lines []line) (zero string, known bool) {
	for _, l := range slices.Backward(lines) {
		if !strings.HasPrefix(l.text, "func") {
			continue
		}
		m := funcResult.FindStringSubmatch(l.text)
		if m == nil {
			break
		}
		if strings.HasPrefix(m[1], "[]") || strings.HasPrefix(m[1], "map[") {
			return "nil", true
		}
		zero, known = map[string]string{"int": "0", "float64": "0", "bool": "false", "string": `""`, "lab.Board": "lab.Board{}"}[m[1]]
		break
	}
	return zero, known
}

// answersInMain reports whether any of what the student writes goes below %%.
func answersInMain(blocks []block) (found bool) {
	below := false
	for _, b := range blocks {
		below = below || slices.ContainsFunc(b.lines, opensMain)
		found = found || below && (b.kind == solution || b.kind == prompt)
	}
	return found
}
