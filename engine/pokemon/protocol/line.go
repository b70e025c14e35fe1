// Package protocol reads what Pokémon Showdown sends a player: the lines of a battle's
// log, and the requests for a choice. It knows their grammar and nothing of their meaning,
// which is the business of package observe.
package protocol

import "strings"

// A Line is one line of a log, such as
//
//	|-damage|p2a: Moltres|38/100|[from] item: Rocky Helmet|[of] p1a: Corviknight
//
// It has a kind, then arguments, then tags in brackets. Reading one allocates nothing.
type Line struct {
	// Kind is empty for a blank line and for plain text.
	Kind       string
	args, tags string
}

// Parse splits a line. Any text is accepted.
func Parse(text string) Line {
	text, ok := strings.CutPrefix(strings.TrimRight(text, "\r\n"), "|")
	if !ok {
		return Line{}
	}
	var l Line
	l.Kind, l.args, _ = strings.Cut(text, "|")
	// A trainer's name may begin with a bracket, and JSON may hold anything.
	if l.Kind == "player" || l.Kind == "request" {
		return l
	}
	if at := strings.Index(l.args, "|["); at >= 0 {
		l.args, l.tags = l.args[:at], l.args[at:]
	}
	return l
}

// Arg returns an argument, counted from 0, or "" if there are too few.
func (l Line) Arg(n int) string {
	rest := l.args
	for range n {
		_, rest, _ = strings.Cut(rest, "|")
	}
	arg, _, _ := strings.Cut(rest, "|")
	return arg
}

// Rest returns all the arguments unsplit: the JSON of a request, or the text of an error.
func (l Line) Rest() string { return l.args }

// Tag returns what follows "[name]", and whether the line has that tag.
func (l Line) Tag(name string) (string, bool) {
	for rest := l.tags; rest != ""; {
		_, rest, _ = strings.Cut(rest, "|[")
		if after, ok := strings.CutPrefix(rest, name); ok && strings.HasPrefix(after, "]") {
			value, _, _ := strings.Cut(after[1:], "|")
			return strings.TrimSpace(value), true
		}
	}
	return "", false
}

// Has reports whether the line has a tag.
func (l Line) Has(tag string) bool {
	_, ok := l.Tag(tag)
	return ok
}

// From returns the cause in the tag [from], or the zero Effect.
func (l Line) From() Effect {
	from, _ := l.Tag("from")
	return ParseEffect(from)
}

// Of returns the Pokémon in the tag [of].
func (l Line) Of() (Ident, bool) {
	of, _ := l.Tag("of")
	return ParseIdent(of)
}
