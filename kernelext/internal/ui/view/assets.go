package view

import (
	_ "embed"
	"strings"
)

var (
	//go:embed view.css
	commonStyle string
	//go:embed view.js
	commonScript string
	//go:embed chess.css
	chessLayout string
	//go:embed chess.js
	chessScript string
	//go:embed pieces.svg
	chessPieces string
	//go:embed pokemon.css
	pokemonStyle string
)

// Style serves every view. A page that holds many includes it once, and
// declares "color-scheme: light dark" if they are to follow the reader's theme.
func Style() string { return commonStyle + chessStyle() + pokemonStyle }

// Script serves every view, as [Style] does.
func Script() string { return commonScript + chessScript }

func chessStyle() string {
	image := strings.NewReplacer("\r", "", "\n", "", `"`, "'", "#", "%23", "<", "%3C", ">", "%3E").Replace(chessPieces)
	return chessLayout + `div.samuel[data-view] :is(.chess, .promotion) b { background-image: url("data:image/svg+xml,` + image + `"); }` + "\n"
}

// Standalone returns the HTML with its style and script, for a notebook's output.
// What chess or Pokémon need goes only with the views that draw them.
func (v View) Standalone() string {
	if v.HTML == "" {
		return ""
	}
	style, script := commonStyle, commonScript
	if strings.Contains(v.HTML, `<table class="chess`) {
		style, script = style+chessStyle(), Script()
	}
	if strings.Contains(v.HTML, `<div class="arena"`) || strings.Contains(v.HTML, `<div class="odds"`) {
		style += pokemonStyle
	}
	html := "<style>" + style + "</style>" + v.HTML
	if strings.Contains(v.HTML, " data-scripted") {
		html += "<script>" + script + "</script>"
	}
	return html
}

// unstyled takes from an output the style that [View.Standalone] gave it, in this version or another.
func unstyled(standalone string) string {
	if rest, ok := strings.CutPrefix(standalone, "<style>"); ok {
		_, html, _ := strings.Cut(rest, "</style>")
		return html
	}
	return standalone
}
