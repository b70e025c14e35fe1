package check

import (
	"go/token"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var closers = map[token.Token]token.Token{token.LPAREN: token.RPAREN, token.LBRACK: token.RBRACK, token.LBRACE: token.RBRACE}

// Unbalanced finds a bracket with no partner, and its offset. The parser notices a missing brace
// only much later, but the indentation shows where it was meant to be.
func Unbalanced(source string) (int, error) {
	indent := func(w word) int {
		line := strings.ReplaceAll(strings.TrimPrefix(lineAt(source, w.offset), packageClause), "\t", "    ")
		return utf8.RuneCountInString(line) - utf8.RuneCountInString(strings.TrimLeft(line, " "))
	}
	words := scan(source, len(source))
	unclosed := func(w word) (int, error) {
		if head, ok := blockHead(source, w); ok {
			last := w
			for _, next := range words[slices.Index(words, w)+1:] {
				if next.offset > w.offset+len(lineFrom(source, w.offset)) && indent(next) <= indent(w) {
					break
				}
				if next.kind != token.SEMICOLON {
					last = next
				}
			}
			if last != w {
				end := last.offset + len(strings.TrimRight(lineFrom(source, last.offset), " \t\r"))
				return end, message.Refusal("script.syntax.unclosed.block", head)
			}
		}
		return w.offset, message.Refusal("script.syntax.unclosed", w.kind.String(), closers[w.kind].String())
	}
	var open, closedTooFarOut, closedTooFarIn []word
	for _, w := range words {
		switch w.kind {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			open = append(open, w)
		case token.RPAREN, token.RBRACK, token.RBRACE:
			if len(open) == 0 || w.kind != token.RBRACE && open[len(open)-1].kind == token.LBRACE {
				stray := append(closedTooFarIn, w)[0]
				return stray.offset, message.Refusal("script.syntax.stray", stray.kind.String())
			}
			last := open[len(open)-1]
			if open = open[:len(open)-1]; closers[last.kind] != w.kind {
				return unclosed(last)
			} else if indent(w) < indent(last) {
				closedTooFarOut = append(closedTooFarOut, last)
			} else if indent(w) > indent(last) && w.kind == token.RBRACE {
				closedTooFarIn = append(closedTooFarIn, w)
			}
		}
	}
	if len(open) > 0 {
		return unclosed(append(closedTooFarOut, open[len(open)-1])[0])
	}
	return 0, nil
}

// blockHead returns the line up to a brace, if that brace opens a block and not a list.
func blockHead(source string, w word) (head string, ok bool) {
	head = strings.TrimSpace(strings.TrimPrefix(source[startOfLine(source, w.offset):w.offset+1], packageClause))
	list := !strings.HasPrefix(head, "func") && regexp.MustCompile(`\][\w.]+ *\{$`).MatchString(head)
	return head, w.kind == token.LBRACE && !list && regexp.MustCompile(`^(?:\} *)?(?:if|else|for|func|switch)\b`).MatchString(head)
}

func lineFrom(source string, offset int) string {
	rest, _, _ := strings.Cut(source[offset:], "\n")
	return rest
}
