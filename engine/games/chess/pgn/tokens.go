package pgn

import (
	"iter"
	"regexp"
	"strings"
)

// A token is a tag if it has a name, and otherwise a move, a result or a bracket.
type token struct{ name, text string }

var (
	// A tag's value may hold quotes that nobody escaped, so it runs to the first quote before a bracket.
	tagPattern = regexp.MustCompile(`^\[\s*([^\s"\[\]]+)\s*"((?:\\.|[^\n])*?)"\s*\]`)
	// ignored matches comments, glyphs and move numbers.
	ignored   = regexp.MustCompile(`^(?:\{[^}]*\}|[;%].*|\$\d+|e\.p\.|\d*\s?[.…]+|[!?]+|[\s\x{feff}\x{a0}\x1a]+)`)
	word      = regexp.MustCompile(`^(?:[^\s(){}\[;$*]+|(?s:.))`)
	unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for text != "" {
			if skip := ignored.FindString(text); skip != "" {
				text = text[len(skip):]
				continue
			}
			t := token{text: word.FindString(text)}
			length := len(t.text)
			if tag := tagPattern.FindStringSubmatch(text); tag != nil {
				t, length = token{tag[1], unescaper.Replace(tag[2])}, len(tag[0])
			}
			if text = text[length:]; !yield(t) {
				return
			}
		}
	}
}
