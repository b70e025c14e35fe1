// Package view draws boards, heatmaps, tables and curves, as HTML and as text.
//
// An untrusted notebook loses its style sheets and scripts, so what a view means is carried
// by tables, inline colours and images, and by the plainer layout in untrusted.go.
// Colours come from colour.go and picture.go, and suit a light page and a dark one.
package view

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A View is one picture in its two forms.
type View struct{ HTML, Text string }

// A Painter draws views in one language.
type Painter struct{ message.Lang }

// compose stacks pieces into a view of the given kind. The classes keep MathJax away from dollar signs.
func compose(kind string, extra attrs, pieces ...piece) View {
	whole := stack(pieces...)
	root := append(attrs{"class", "samuel tex2jax_ignore mathjax_ignore", "data-view", kind}, extra...)
	return View{string(el("div", root, whole.html)), whole.text}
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

// textFor is Text, but in a maze it takes the key's twin that speaks of walks and squares, if it has one.
func (p Painter) textFor(g game.Game, key message.Key, args ...any) string {
	if inMaze, ok := message.Find(key, "maze"); ok && g.Players() == 1 {
		return p.Text(inMaze, args...)
	}
	return p.Text(key, args...)
}
