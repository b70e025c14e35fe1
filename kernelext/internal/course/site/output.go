package site

import (
	"html/template"

	"golang.org/x/net/html"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An output is a view, or else text that a cell printed or failed with.
type output struct {
	View template.HTML
	// Sample, if set, says that the view is a game that was played in the reader's stead.
	Sample string
	// check marks an exercise's verdict, which holds its hints.
	check  bool
	Text   string
	Failed bool
}

// outputOf takes from a view its style and script, which the site has once for all.
// The rest is trusted: only package view makes HTML, and it escapes what cells give it.
func outputOf(o lesson.Output, stoodIn bool, lang message.Lang) (output, error) {
	if o.HTML() == "" {
		return output{Text: o.Text(), Failed: o.Failed()}, nil
	}
	root, err := parse(o.HTML())
	if err != nil {
		return output{}, err
	}
	for _, n := range find(root, "style", "script") {
		drop(n)
	}
	var shown output
	for n := range root.ChildNodes() {
		shown.check = shown.check || get(n, "data-view") == "check"
		if get(n, "data-view") == "play" && stoodIn {
			shown.Sample = asSample(n, lang)
		}
	}
	shown.View = inner(root)
	return shown, nil
}

// asSample takes from a finished game its headings, which tell the reader that
// they won or lost, and returns a caption that says who really played.
func asSample(game *html.Node, lang message.Lang) string {
	result, ok := message.Find("site.sample", get(game, "data-result"))
	if !ok {
		return lang.Text("site.sample") + " " + lang.Text("site.sample.you")
	}
	for _, p := range find(game, "p") {
		if get(p, "class") == "heading" {
			drop(p)
		}
	}
	return lang.Text("site.sample") + " " + lang.Text(result)
}
