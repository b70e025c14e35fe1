// Package view draws boards, heatmaps, tables and curves, as HTML and as text.
//
// A notebook that is reopened loses its styles and scripts, so what a view means
// is carried by tables, inline colours and images; view.css only adds polish.
// Colours come from colour.go and picture.go, and suit a light page and a dark one.
package view

import (
	"strings"

	"github.com/samuel/samuel/kernelext/internal/message"
)

// A View is one picture in its two forms.
type View struct{ HTML, Text string }

// A Painter draws views in one language.
type Painter struct{ message.Lang }

// A piece is part of a view, in both forms.
type piece struct {
	html markup
	text string
}

// compose stacks pieces into a view of the given kind. The classes keep MathJax away from dollar signs.
func compose(kind string, extra attrs, pieces ...piece) View {
	whole := stack(pieces...)
	root := append(attrs{"class", "samuel tex2jax_ignore mathjax_ignore", "data-view", kind}, extra...)
	return View{string(el("div", root, whole.html)), whole.text}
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

// Note shows a sentence.
func (Painter) Note(text string) View { return compose("note", nil, paragraph(text)) }

// Source shows some of the engine's code.
func (Painter) Source(file, code string) View {
	var lines []any
	for line := range strings.Lines(code) {
		statement, comment, commented := strings.Cut(line, "//")
		if lines = append(lines, statement); commented {
			lines = append(lines, el("em", nil, "//"+comment))
		}
	}
	return compose("source", nil, remark(file), piece{el("pre", nil, lines...), code})
}
