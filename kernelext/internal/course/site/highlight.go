package site

import (
	"go/scanner"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/net/html"
)

// listing returns a block of code. It can take the focus, so that the keyboard can scroll it.
func listing(source string, highlighted bool) *html.Node {
	pre, code := element("pre", "class", "listing", "tabindex", "0"), element("code")
	pre.AppendChild(code)
	done := 0
	if highlighted {
		for _, s := range spans(source) {
			span := element("span", "class", s.class)
			span.AppendChild(textNode(source[s.from:s.to]))
			code.AppendChild(textNode(source[done:s.from]))
			code.AppendChild(span)
			done = s.to
		}
	}
	code.AppendChild(textNode(source[done:]))
	return pre
}

// A span is a run of bytes that site.css colours by its class.
type span struct {
	from, to int
	class    string
}

// spans reads a cell as Go, whatever mistakes it has. A line that opens with % is the kernel's.
func spans(source string) []span {
	var (
		found []span
		s     scanner.Scanner
		done  int
	)
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, []byte(source), nil, scanner.ScanComments)
	for pos, kind, text := s.Scan(); kind != token.EOF; pos, kind, text = s.Scan() {
		from, class := file.Offset(pos), classOf(kind, text)
		if kind == token.REM && (from == 0 || source[from-1] == '\n') {
			text, _, _ = strings.Cut(source[from:], "\n")
			class = "magic"
		}
		if class != "" && from >= done && strings.HasPrefix(source[from:], text) {
			done = from + len(text)
			found = append(found, span{from, done, class})
		}
	}
	return found
}

func classOf(kind token.Token, text string) string {
	switch {
	case kind.IsKeyword():
		return "keyword"
	case kind == token.COMMENT:
		return "comment"
	case kind == token.STRING, kind == token.CHAR:
		return "string"
	case kind == token.INT, kind == token.FLOAT, kind == token.IMAG:
		return "number"
	case kind == token.IDENT && types.Universe.Lookup(text) != nil:
		return "builtin"
	}
	return ""
}
