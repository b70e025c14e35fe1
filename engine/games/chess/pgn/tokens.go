package pgn

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	nothing tokenKind = iota // a space, a comment or a glyph
	tag
	brokenTag
	number
	word // a move, a result or a bracket
)

type token struct {
	kind tokenKind
	// name is that of a tag, whose value is the text.
	name, text string
}

func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for text != "" {
			var t token
			if t, text = cutToken(text); t.kind != nothing && !yield(t) {
				return
			}
		}
	}
}

const digits = "0123456789"

// blank also holds for what is left between files that were joined: byte-order marks and the end-of-file mark of DOS.
func blank(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("\ufeff\u200b\x1a", r) }

// cutToken takes at least one byte from a text that is not empty.
func cutToken(text string) (t token, rest string) {
	first, size := utf8.DecodeRuneInString(text)
	rest = text[size:]
	switch first {
	case '[':
		return cutTag(text)
	case '{':
		return cutComment(rest)
	case ';', '%':
		_, rest, _ = strings.Cut(rest, "\n")
		return token{}, rest
	case '$':
		return token{}, strings.TrimLeft(rest, digits)
	case '(', ')', '}', '*':
		return token{kind: word, text: text[:size]}, rest
	case '.', '…':
		return token{}, rest
	}
	if blank(first) {
		return token{}, rest
	}
	return cutWord(text)
}

func cutWord(text string) (t token, rest string) {
	for _, spaced := range []string{"1 - 0", "0 - 1", "1/2 - 1/2", "½ - ½"} {
		if rest, ok := strings.CutPrefix(text, spaced); ok {
			return token{kind: word, text: strings.ReplaceAll(spaced, " ", "")}, rest
		}
	}
	end := strings.IndexFunc(text, func(r rune) bool { return blank(r) || strings.ContainsRune("(){}[;$*.…", r) })
	if end < 0 {
		end = len(text)
	}
	name, rest := text[:end], text[end:]
	if after, ok := strings.CutPrefix(rest, ".p."); ok && strings.HasSuffix(name, "e") { // "e.p.", joined to its move or not
		name, rest = name[:end-1], after
	}
	switch {
	case name != "--" && strings.Trim(name, "!?+-−=/#±∓⩲⩱∞") == "":
		return token{}, rest
	case strings.Trim(name, digits) == "":
		return token{kind: number, text: name}, rest
	}
	return token{kind: word, text: name}, rest
}

// cutComment skips a comment. One that is still open where the next game begins leaves its
// bracket as a word, for otherwise it would swallow games until some other comment closed.
func cutComment(text string) (t token, rest string) {
	for i := range len(text) {
		if text[i] == '}' {
			return token{}, text[i+1:]
		} else if strings.HasPrefix(text[i:], "\n[Event \"") {
			rest = text[i:]
			break
		}
	}
	return token{kind: word, text: "{"}, rest
}

// quotes include those that a word processor puts in.
const quotes = `"“”`

// cutTag reads [Name "value"]. A value may hold quotes that nobody escaped, so it runs to the first quote before a bracket.
func cutTag(text string) (t token, rest string) {
	rest = strings.TrimLeftFunc(text[1:], blank)
	if end := strings.IndexFunc(rest, func(r rune) bool { return blank(r) || strings.ContainsRune(quotes+"[]", r) }); end > 0 {
		if value, after, ok := cutValue(strings.TrimLeftFunc(rest[end:], blank)); ok {
			return token{tag, rest[:end], value}, after
		}
	}
	line, rest, _ := strings.Cut(text, "\n")
	return token{kind: brokenTag, text: strings.TrimSpace(line)}, rest
}

func cutValue(text string) (value, rest string, ok bool) {
	opening, size := utf8.DecodeRuneInString(text)
	if !strings.ContainsRune(quotes, opening) {
		return "", "", false
	}
	var read strings.Builder
	for rest = text[size:]; rest != "" && rest[0] != '\n'; {
		r, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
		if r == '\\' && (strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, `\`)) && !endsTagLine(rest) {
			r, rest = rune(rest[0]), rest[1:]
		} else if r == '"' || r == '”' && opening != '"' {
			if after, closed := strings.CutPrefix(strings.TrimLeftFunc(rest, blank), "]"); closed {
				return read.String(), after, true
			}
		}
		read.WriteRune(r)
	}
	return "", "", false
}

// endsTagLine tells the last quote of [Site "C:\"], whose backslash nobody escaped.
func endsTagLine(rest string) bool {
	return strings.HasPrefix(rest, "\"]\n") || strings.HasPrefix(rest, "\"]\r")
}
