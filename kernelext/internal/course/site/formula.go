package site

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// A formula is LaTeX in a text cell. It is taken out before the Markdown is read, as
// Jupyter does, because Markdown has its own uses for *, _, \, < and |.
type formula struct {
	// written has the delimiters, and latex is what lies between them.
	written, latex string
	display        bool
}

// A formula's place is kept by its number between two characters of private use.
const placeOpening, placeClosing = "\ue000", "\ue001"

// outer matches the environments that may hold others.
const outer = `(?:align|equation|gather|multline|eqnarray)\*?`

var (
	place = regexp.MustCompile(placeOpening + `(\d+)` + placeClosing)
	// passage matches code or an escaped dollar, to step over it, or else a formula:
	// an environment, one on its own line, or one in a sentence.
	passage = regexp.MustCompile("(?s)```.*?```|~~~.*?~~~|``.+?``|`[^`\n]+`|" + `\\\\?\$` +
		`|(\\begin\{` + outer + `\}.*?\\end\{` + outer + `\}|\\begin\{\w+\*?\}.*?\\end\{\w+\*?\})` +
		`|\$\$(.+?)\$\$|\\\\?\[([^\]]*?[\\^_=].*?)\\\\?\]` +
		`|\$((?:\\.|[^$\\` + "`" + `])+)\$|\\\\?\((.+?)\\\\?\)`)
	blankLine  = regexp.MustCompile(`\n\s*\n`)
	quoteMarks = regexp.MustCompile(`\n *> `)
)

// cutFormulas returns the text with a place kept for each formula.
func cutFormulas(source string) (text string, formulas []formula) {
	var out strings.Builder
	for {
		at := passage.FindStringSubmatchIndex(source)
		if at == nil {
			return out.String() + source, formulas
		}
		written, rest := source[at[0]:at[1]], source[at[1]:]
		group := slices.IndexFunc(at[2:], func(i int) bool { return i >= 0 })
		price := written[0] == '$' && !strings.HasPrefix(written, "$$") && rest != "" && rest[0] >= '0' && rest[0] <= '9'
		switch {
		case group < 0:
			out.WriteString(source[:at[1]])
		case price || blankLine.MatchString(written):
			out.WriteString(source[:at[0]+1])
			rest = source[at[0]+1:]
		default:
			out.WriteString(source[:at[0]] + placeOpening + strconv.Itoa(len(formulas)) + placeClosing)
			const displayGroups = 3
			latex := quoteMarks.ReplaceAllString(source[at[2+group]:at[3+group]], "\n")
			formulas = append(formulas, formula{written, latex, group/2 < displayGroups})
		}
		source = rest
	}
}

// restoreFormulas puts each formula in its place. In code or an attribute, it is text after all.
func restoreFormulas(root *html.Node, formulas []formula) {
	at := func(kept string) formula {
		if i, err := strconv.Atoi(place.FindStringSubmatch(kept)[1]); err == nil && i < len(formulas) {
			return formulas[i]
		}
		return formula{written: kept}
	}
	asWritten := func(text string) string {
		text = strings.NewReplacer("%EE%80%80", placeOpening, "%EE%80%81", placeClosing).Replace(text) // as an address spells them
		return place.ReplaceAllStringFunc(text, func(kept string) string { return at(kept).written })
	}
	for _, n := range slices.Collect(root.Descendants()) {
		for i := range n.Attr {
			n.Attr[i].Val = asWritten(n.Attr[i].Val)
		}
		if n.Type != html.TextNode {
			continue
		}
		if slices.Contains([]string{"code", "pre", "kbd", "samp"}, n.Parent.Data) {
			n.Data = asWritten(n.Data)
			continue
		}
		for span := place.FindStringIndex(n.Data); span != nil; span = place.FindStringIndex(n.Data) {
			n.Parent.InsertBefore(textNode(n.Data[:span[0]]), n)
			n.Parent.InsertBefore(at(n.Data[span[0]:span[1]]).node(), n)
			n.Data = n.Data[span[1]:]
		}
	}
}

// node is the formula as MathML, which browsers draw unaided, or else exactly as it was written.
func (f formula) node() *html.Node {
	drawn, ok := mathML(f.latex)
	if !ok {
		return holding(element("code", "class", "latex"), textNode(f.written))
	}
	source := holding(element("annotation", "encoding", "application/x-tex"), textNode(f.written))
	math := holding(element("math"), holding(element("semantics"), drawn, source))
	if f.display {
		set(math, "display", "block")
	}
	return math
}
