package check

import (
	"go/token"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// habitRules are for a line that is written in another language's way.
var habitRules = []rule{
	{`^\s*(?:\}\s*)?(Return|If|Else|For|Func|Var|Switch|Case|RETURN|IF|ELSE|FOR)\b`, "script.syntax.capital"},
	{`^\s*%%`, "script.syntax.cell"},
	{`^\s*(?:\}\s*)?while\b`, "script.syntax.while"},
	{`^\s*(?:\}\s*)?(?:elif|elseif|elsif)\b`, "script.syntax.elif"},
	{`^\s*(?:def|function|fun|fn|void)\s+\w+\s*\(`, "script.syntax.func"},
	{`^\s*for\s+\w+\s+in\s`, "script.syntax.for-in"},
	{`^\s*(?:let|int|float|double|bool|string)\s+(\w+)\s*=`, "script.syntax.declare"},
	{`^\s*(?:import\s+\w+\s*$|from\s+\w+\s+import\b)`, "script.syntax.import"},
	{`^\s*(?:\}\s*else\s+)?(?:if|for|return)\b[^"]*\s(and|or|not)\s`, "script.syntax.logic"},
	{`^\s*(?:\}\s*)?(?:if|else|for|func)\b.*:\s*$`, "script.syntax.colon"},
	{`^[^"]*?(===|!==|=>|=<|<>|=!)`, "script.syntax.comparison"},
	{`^[^"]*(?:[=(]|\brange|\breturn)\s*\[[^\]]+,`, "script.syntax.list"},
	{`^[^"]*[=(,]\s*([XO.]{9})\s*(?:[,)]|$)`, "script.syntax.board"},
	{`^(?:[^"]|"[^"]*")*?\b[1-9]\d{0,2}(?:\.\d{3}\.\d{3}| \d{3}|,0\d\d)\b`, "script.type.thousands"},
	{`^\s*else\b`, "script.syntax.else"},
}

// Habit explains a parser's complaint at offset by the way in which its line is
// written, and says where to point. If the line shows no known habit, the error is nil.
func Habit(source string, offset int) (int, error) {
	line := codeAt(source, offset)
	if err := explainBy(habitRules, line); err != nil {
		return offset, err
	}
	if at, err := percentage(source, offset); err != nil {
		return at, err
	}
	if at, err := unquoted(source, offset); err != nil {
		return at, err
	}
	if first := regexp.MustCompile(`^\s*(\pL+) +[\pL\d]+(?:[^\pL\d :=]|$)`).FindStringSubmatch(line); first != nil && !token.IsKeyword(first[1]) {
		if meant := nearest(first[1], []string{"return", "func"}); meant != "" {
			return offset, message.Refusal("script.name.near", first[1], meant)
		}
	}
	if at, err := unfinished(source, offset); err != nil {
		return at, err
	}
	// The parser misses a brace at the end of its line, or only on the next.
	for _, end := range []int{endOfLineBefore(source, offset), startOfLine(source, offset) + len(lineAt(source, offset))} {
		if lacksBrace(codeAt(source, end)) && !strings.HasPrefix(strings.TrimSpace(source[end:]), "{") {
			return end, message.Refusal("script.syntax.no-brace")
		}
	}
	return offset, nil
}

// unfinished is for a fault that comes of the line before, which ends in = and so takes this one for its value.
func unfinished(source string, offset int) (int, error) {
	if end := endOfLineBefore(source, offset); strings.HasSuffix(strings.TrimSpace(codeAt(source, end)), "=") {
		return end, message.Refusal("script.syntax.no-value")
	}
	return offset, nil
}

// percentage is for a fault that comes of a number written as 60%. Go takes the sign for a
// remainder, and at the end of a line it divides by the next, so the fault may show there.
func percentage(source string, offset int) (int, error) {
	for _, at := range []int{offset, endOfLineBefore(source, offset)} {
		if found := regexp.MustCompile(`^[^"\x60']*\d *(%) *(?:$|[*/,)])`).FindStringSubmatchIndex(codeAt(source, at)); found != nil {
			start := startOfLine(source, at)
			return start + strings.Index(source[start:], codeAt(source, at)) + found[2], message.Refusal("script.syntax.percent")
		}
	}
	return offset, nil
}

// unquoted is for words that are to be shown, and lack their quotes. Without
// punctuation, names that the source has elsewhere more likely lack a comma.
func unquoted(source string, offset int) (int, error) {
	line := codeAt(source, offset)
	start := startOfLine(source, offset) + strings.Index(lineAt(source, offset), line)
	call := regexp.MustCompile(`^[^"]*\b(?:Show|Print|Println)\(`).FindString(line)
	if call == "" || offset < start+len(call) || offset >= start+len(line) || strings.Count(source[start:offset], `"`)%2 == 1 {
		return offset, nil
	}
	from := start + strings.LastIndexAny(source[start:offset], "(,") + 1
	found := regexp.MustCompile(`^ *([¡¿]?(\pL+)( [\pL\d ]*[\pL\d])? *([:!?.]*)) *[,)]`).FindStringSubmatch(lineFrom(source, from))
	if found == nil {
		return offset, nil
	}
	text, first, more, punctuation := strings.TrimSpace(found[1]), found[2], found[3], found[4]
	elsewhere := strings.FieldsFunc(source[:start]+source[start+len(line):], func(r rune) bool { return !unicode.IsLetter(r) })
	if strings.Trim(punctuation, ".") == "" && (more == "" || slices.Contains(elsewhere, first) && strings.Count(more, " ") == 1) {
		return offset, nil
	}
	return from + strings.Index(source[from:], text), message.Refusal("script.syntax.text", text)
}

func startOfLine(source string, offset int) int {
	return strings.LastIndexByte(source[:offset], '\n') + 1
}

// endOfLineBefore passes over blank lines.
func endOfLineBefore(source string, offset int) int {
	return len(strings.TrimRight(source[:startOfLine(source, offset)], " \t\n"))
}

// lacksBrace recognises a whole first line of an if, a for or a func, but for its brace.
func lacksBrace(line string) bool {
	return regexp.MustCompile(`^\s*(?:\}\s*else\s+)?(?:if|for|func)\b[^{]*[\w)"\]]\s*$`).MatchString(line) &&
		strings.Count(line, "(") == strings.Count(line, ")") && !strings.Contains(line, "return")
}

func lineAt(source string, offset int) string {
	line, _, _ := strings.Cut(source[startOfLine(source, offset):], "\n")
	return line
}

// codeAt is lineAt without what the student did not write, or wrote as a comment.
func codeAt(source string, offset int) string {
	code, _, _ := strings.Cut(strings.TrimPrefix(lineAt(source, offset), packageClause), "//")
	return code
}
