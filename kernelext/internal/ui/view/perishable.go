package view

import (
	_ "embed"
	"strings"
)

//go:embed perishable.css
var perishableStyle string

// Live reports whether a view's HTML is that of a game that waits for a person's move.
func Live(html string) bool {
	_, bare := CutStyle(html)
	root, _, _ := strings.Cut(bare, ">")
	return strings.Contains(root, ` data-view="play"`) && strings.Contains(root, " data-live")
}

// Perishable adds to a live game the sentence to show once its input box has gone, as it does when
// a notebook is reloaded. Only a style hides it, so it is also seen where styles and scripts are lost.
func Perishable(html, sentence string) string {
	style, bare := CutStyle(html)
	return "<style>" + style + perishableStyle + "</style>" + string(el("p", class("samuel-ended"), el("strong", nil, sentence))) + bare
}

// Perished makes a [Perishable] game show its sentence, whether or not its input box is there.
func Perished(html string) string {
	return strings.Replace(html, `<p class="samuel-ended"`, `<p class="samuel-ended" data-ended=""`, 1)
}

// CutStyle parts the style that [View.Standalone] gave a view from the rest. Other HTML has none.
func CutStyle(html string) (style, bare string) {
	if !strings.HasPrefix(html, "<style>"+commonStyle) {
		return "", html
	}
	style, bare, _ = strings.Cut(html[len("<style>"):], "</style>")
	return style, bare
}
