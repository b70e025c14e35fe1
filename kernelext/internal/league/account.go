package league

import (
	"cmp"
	"strings"
)

// maxAccount is the most characters of an account that are shown.
const maxAccount = 1000

// Account returns the comment just above func Move, or else above func Evaluate, in which the author says how it thinks.
func (e Entry) Account() string {
	var comment string
	for _, function := range []string{"Move", "Evaluate"} {
		for _, f := range e.Script.Files {
			comment = cmp.Or(comment, commentAbove(f.Text, function))
		}
	}
	text := []rune(comment)
	if len(text) > maxAccount {
		text = append(text[:maxAccount], '…')
	}
	return string(text)
}

// commentAbove joins the comments, of either kind, that lead up to a function. It reads a script that does not compile too.
func commentAbove(source, function string) string {
	var words []string
	for source = strings.TrimSpace(source); source != ""; source = strings.TrimSpace(source) {
		var piece string
		if block, ok := strings.CutPrefix(source, "/*"); ok {
			piece, source, _ = strings.Cut(block, "*/")
			for line := range strings.Lines(piece) {
				words = append(words, strings.Fields(strings.Trim(line, "* \t\r\n"))...)
			}
			continue
		}
		piece, source, _ = strings.Cut(source, "\n")
		head, _, _ := strings.Cut(piece, "(")
		comment, isComment := strings.CutPrefix(piece, "//")
		switch {
		case strings.Join(strings.Fields(head), " ") == "func "+function:
			return strings.Join(words, " ")
		case isComment && !strings.HasPrefix(comment, "go:"):
			words = append(words, strings.Fields(comment)...)
		default:
			words = nil
		}
	}
	return ""
}
