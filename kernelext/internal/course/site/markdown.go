package site

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
)

// Authors mix HTML into Markdown, for a power or a picture's width. These are the
// tags and attributes that can neither run anything nor fetch anything unseen.
const (
	keptTags = "a abbr b blockquote br caption cite code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr " +
		"i img ins kbd li mark ol p pre q s samp small span strong sub summary sup table tbody td tfoot th thead tr u ul var"
	keptAttributes = "align alt colspan height href id lang open rowspan src start title width"
	// unspokenTags hold no text that is meant to be read.
	unspokenTags = "script style template"
)

// markdown reads a text cell as Jupyter does, and keeps only harmless HTML.
func markdown(source string) (*html.Node, error) {
	var out strings.Builder
	source, formulas := cutFormulas(source)
	converter := goldmark.New(
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), extension.Strikethrough, extension.Linkify),
		goldmark.WithRendererOptions(goldhtml.WithUnsafe()),
	)
	if err := converter.Convert([]byte(source), &out); err != nil {
		return nil, err
	}
	root, err := parse(out.String())
	if err != nil {
		return nil, err
	}
	clean(root)
	restoreFormulas(root, formulas)
	for _, pre := range find(root, "pre") {
		code := find(pre, "code")
		replace(pre, listing(strings.TrimSuffix(textOf(pre), "\n"), len(code) > 0 && get(code[0], "class") == goClass))
	}
	// On a phone a table scrolls sideways, which the keyboard must be able to do too.
	for _, table := range find(root, "table") {
		frame := element("div", "class", "scrolls", "tabindex", "0")
		replace(table, frame)
		frame.AppendChild(table)
	}
	return root, nil
}

const goClass = "language-go"

func clean(parent *html.Node) {
	among := func(list, word string) bool { return slices.Contains(strings.Fields(list), word) }
	for _, n := range slices.Collect(parent.ChildNodes()) {
		switch {
		case n.Type == html.TextNode:
		case n.Type != html.ElementNode, among(unspokenTags, n.Data):
			drop(n)
		case n.Namespace != "", !among(keptTags, n.Data):
			clean(n)
			unwrap(n)
		default:
			clean(n)
			n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool {
				return !among(keptAttributes, a.Key) && a != html.Attribute{Key: "class", Val: goClass}
			})
		}
	}
}
