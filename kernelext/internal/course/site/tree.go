package site

import (
	"html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// parse reads a piece of HTML as a browser would, and returns an element that holds it.
func parse(markup string) (*html.Node, error) {
	root := element("div")
	nodes, err := html.ParseFragment(strings.NewReader(markup), root)
	for _, n := range nodes {
		root.AppendChild(n)
	}
	return root, err
}

// inner writes out what n holds, with all its text escaped.
func inner(n *html.Node) template.HTML {
	var out strings.Builder
	for child := range n.ChildNodes() {
		_ = html.Render(&out, child) // a Builder cannot fail
	}
	return template.HTML(out.String())
}

// element takes attributes as names and values, in turn.
func element(tag string, attributes ...string) *html.Node {
	n := &html.Node{Type: html.ElementNode, Data: tag, DataAtom: atom.Lookup([]byte(tag))}
	for pair := range slices.Chunk(attributes, 2) {
		set(n, pair[0], pair[1])
	}
	return n
}

func holding(parent *html.Node, children ...*html.Node) *html.Node {
	for _, child := range children {
		parent.AppendChild(child)
	}
	return parent
}

func textNode(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

// find lists the elements inside n that have one of the tags, so that they can be moved or removed.
func find(n *html.Node, tags ...string) []*html.Node {
	var found []*html.Node
	for d := range n.Descendants() {
		if d.Type == html.ElementNode && slices.Contains(tags, d.Data) {
			found = append(found, d)
		}
	}
	return found
}

// textOf gives a formula as its author wrote it.
func textOf(n *html.Node) string {
	switch {
	case n.Type == html.TextNode:
		return n.Data
	case n.Type == html.ElementNode && n.Data == "semantics":
		return textOf(n.LastChild)
	}
	var text strings.Builder
	for child := range n.ChildNodes() {
		text.WriteString(textOf(child))
	}
	return text.String()
}

// wordsOf is the text on one line.
func wordsOf(n *html.Node) string { return strings.Join(strings.Fields(textOf(n)), " ") }

func get(n *html.Node, name string) string {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return n.Attr[i].Val
	}
	return ""
}

func set(n *html.Node, name, value string) {
	n.Attr = append(slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }), html.Attribute{Key: name, Val: value})
}

func drop(n *html.Node) { n.Parent.RemoveChild(n) }

func replace(old, with *html.Node) {
	old.Parent.InsertBefore(with, old)
	drop(old)
}

// unwrap puts an element's contents in its place.
func unwrap(n *html.Node) {
	for child := n.FirstChild; child != nil; child = n.FirstChild {
		drop(child)
		n.Parent.InsertBefore(child, n)
	}
	drop(n)
}
