package view

import "strings"

// A piece is part of a view, in both forms.
type piece struct {
	html markup
	text string
}

func stack(pieces ...piece) piece {
	var html, text strings.Builder
	for _, p := range pieces {
		html.WriteString(string(p.html))
		if p.text != "" {
			text.WriteString(p.text + "\n")
		}
	}
	return piece{markup(html.String()), strings.TrimSuffix(text.String(), "\n")}
}

// beside lays pieces out in a row that wraps. Their texts stay one under another.
func beside(pieces ...piece) piece {
	var columns []any
	for _, p := range pieces {
		if p.html != "" {
			columns = append(columns, el("div", nil, p.html))
		}
	}
	return piece{el("div", class("beside"), columns...), stack(pieces...).text}
}

func heading(text string) piece {
	return piece{el("p", class("heading"), el("strong", nil, text)), text}
}

func paragraph(text string) piece {
	if text == "" {
		return piece{}
	}
	return piece{el("p", nil, text), text}
}

func remark(text string) piece { return piece{el("p", class("remark"), text), text} }

// aside is a remark about the picture, which the text form has no use for.
func aside(text string) piece { return piece{html: remark(text).html} }

// problem shows a sentence that may go on with a quoted line of code.
func problem(text string) piece {
	sentence, quoted, found := strings.Cut(text, "\n")
	html := el("p", nil, sentence)
	if found {
		html += el("pre", nil, quoted)
	}
	return piece{el("div", class("problem"), html), text}
}

func folded(summary string, inside piece) piece {
	return piece{el("details", nil, el("summary", nil, summary), inside.html), summary + "\n" + inside.text}
}

// boxed wraps a piece in an element of a class that the style sheet knows.
func boxed(name string, inside piece) piece {
	return piece{el("div", class(name), inside.html), inside.text}
}

// shortened cuts a name that has more letters than the longest allowed.
func shortened(name string, longest int) string {
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return name
}
