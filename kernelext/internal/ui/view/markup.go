package view

import (
	"fmt"
	"html"
	"strings"
)

// markup is HTML in which all text has been escaped. Package html/template would
// do the same, but linking it slows every GoNB cell.
type markup string

// attrs are names and values, in turn.
type attrs []string

// class gives an element its class, with the style that stands in for it in an untrusted notebook.
func class(name string) attrs {
	if style := standIn(name); style != "" {
		return attrs{"class", name, "style", ifUntrusted(style)}
	}
	return attrs{"class", name}
}

// el writes an element. Any child that is not markup is text.
func el(tag string, a attrs, children ...any) markup {
	var out strings.Builder
	out.WriteString("<" + tag)
	for i := 0; i < len(a); i += 2 {
		out.WriteString(" " + a[i] + `="` + html.EscapeString(a[i+1]) + `"`)
	}
	out.WriteString(">")
	if tag == "img" || tag == "input" || tag == "col" {
		return markup(out.String())
	}
	for _, child := range children {
		if ready, ok := child.(markup); ok {
			out.WriteString(string(ready))
		} else {
			out.WriteString(html.EscapeString(fmt.Sprint(child)))
		}
	}
	return markup(out.String() + "</" + tag + ">")
}
