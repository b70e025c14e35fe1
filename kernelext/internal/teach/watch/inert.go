package watch

import (
	"html/template"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A student may have put any HTML in a notebook. These are the tags and attributes that
// Markdown and package view write, less those that run, fetch or lead to anything.
var (
	keptTags = strings.Fields(`b blockquote br button caption code col colgroup dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img
		kbd li mark ol p pre progress s small span strong sub summary sup table tbody td tfoot th thead tr u ul`)
	keptAttributes = strings.Fields("align alt border class colspan height hidden lang max open role rowspan scope span start title value width")
	unspokenTags   = strings.Fields("script style template iframe noscript noembed noframes title")

	ownAttribute = regexp.MustCompile(`^(?:data|aria)-[a-z-]+$`)
	// colourOrSum matches the calls that a style may make. Any other, such as url(), could fetch.
	colourOrSum = regexp.MustCompile(`\b(?:rgba?|hsla?|color-mix|light-dark|linear-gradient|var|calc|min|max|clamp|repeat|minmax|translate[XY]?|rotate|scale)\(`)
)

// inert writes markup afresh, with only what can be looked at. A link keeps its words, and a picture
// from elsewhere its description. attachment finds a picture that was pasted into the cell.
func inert(markup string, attachment func(name string) (string, bool)) template.HTML {
	root, err := html.Parse(strings.NewReader(markup))
	if err != nil { // it is nested too deep
		return template.HTML(html.EscapeString(markup))
	}
	var out strings.Builder
	writeInert(&out, root, attachment)
	return template.HTML(out.String())
}

func writeInert(out *strings.Builder, n *html.Node, attachment func(string) (string, bool)) {
	kept := n.Type == html.ElementNode && n.Namespace == "" && slices.Contains(keptTags, n.Data)
	switch {
	case n.Type == html.TextNode:
		out.WriteString(html.EscapeString(n.Data))
	case n.Type == html.ElementNode && slices.Contains(unspokenTags, n.Data):
		return
	case kept:
		out.WriteString("<" + n.Data)
		for _, a := range n.Attr {
			if name, pasted := strings.CutPrefix(a.Val, "attachment:"); pasted && a.Key == "src" {
				a.Val, _ = attachment(name)
			}
			if harmless(a) {
				out.WriteString(" " + a.Key + `="` + html.EscapeString(a.Val) + `"`)
			}
		}
		if n.Data == "button" {
			out.WriteString(" disabled")
		}
		out.WriteString(">")
	}
	for child := range n.ChildNodes() {
		writeInert(out, child, attachment)
	}
	if kept && !slices.Contains([]string{"br", "col", "hr", "img"}, n.Data) {
		out.WriteString("</" + n.Data + ">")
	}
}

func harmless(a html.Attribute) bool {
	switch a.Key {
	case "src": // even an SVG runs and fetches nothing as a picture
		return strings.HasPrefix(a.Val, "data:image/")
	case "style":
		return !strings.ContainsAny(colourOrSum.ReplaceAllString(a.Val, ""), `(\@`)
	}
	return slices.Contains(keptAttributes, a.Key) || ownAttribute.MatchString(a.Key)
}
