package site

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// These tables hold the LaTeX of a school lesson: each command, and then what it draws.
var (
	letters = pairs(`\alpha α \beta β \gamma γ \delta δ \epsilon ϵ \varepsilon ε \eta η \theta θ \lambda λ \mu μ \pi π \rho ρ
		\sigma σ \tau τ \phi ϕ \varphi φ \omega ω \Gamma Γ \Delta Δ \Theta Θ \Pi Π \Sigma Σ \Omega Ω \infty ∞ \partial ∂ \nabla ∇
		\ldots … \dots … \cdots ⋯ \% % \$ $ \# # \_ _ \& & / /`)
	operators = pairs(`\cdot ⋅ \times × \div ÷ \pm ± \le ≤ \leq ≤ \ge ≥ \geq ≥ \ne ≠ \neq ≠ \approx ≈ \sim ∼ \propto ∝ \in ∈
		\to → \rightarrow → \leftarrow ← \gets ← \Rightarrow ⇒ \mid ∣ \cup ∪ \cap ∩ \lt < \gt > \sum ∑ \prod ∏ \{ { \} } - − * ∗`)
	spaces    = pairs(`\, 0.17em \: 0.22em \; 0.28em \! 0em ~ 0.33em \quad 1em \qquad 2em`)
	accents   = pairs(`\hat ^ \bar ¯ \overline ¯ \tilde ~ \vec →`)
	functions = strings.Fields(`\max \min \lim \arg \log \ln \exp \sin \cos \tan \tanh`)
	// limited take their subscripts underneath, in a formula on its own line.
	limited = strings.Fields(`\sum \prod \max \min \lim`)

	latexToken = regexp.MustCompile(`(?s)\\(?:text|textrm|mathrm|operatorname|begin|end)\s*\{[^{}\\$]*\}|\\[a-zA-Z]+|\\.|\{,\}|\S`)
	namedToken = regexp.MustCompile(`^\\(\w+)\s*\{(.*)\}$`)
)

func pairs(list string) map[string]string {
	table := map[string]string{}
	for pair := range slices.Chunk(strings.Fields(list), 2) {
		table[pair[0]] = pair[1]
	}
	return table
}

// A typesetter reads a formula's tokens. It fails at the first that it does not know, and never guesses.
type typesetter struct {
	tokens []string
	failed bool
}

func mathML(latex string) (_ *html.Node, ok bool) {
	t := typesetter{tokens: latexToken.FindAllString(latex, -1)}
	row := t.row("")
	return row, !t.failed && row.FirstChild != nil
}

func (t *typesetter) peek() string {
	if len(t.tokens) == 0 || t.failed {
		return ""
	}
	return t.tokens[0]
}

func (t *typesetter) next() string {
	token := t.peek()
	if token != "" {
		t.tokens = t.tokens[1:]
	}
	return token
}

func leaf(tag, text string, attributes ...string) *html.Node {
	return holding(element(tag, attributes...), textNode(text))
}

func isDigit(token string) bool { return len(token) == 1 && unicode.IsDigit(rune(token[0])) }

// row reads up to one of the ends, and leaves that unread.
func (t *typesetter) row(ends ...string) *html.Node {
	row := element("mrow")
	for !t.failed && !slices.Contains(ends, t.peek()) {
		row.AppendChild(t.scripted())
	}
	return row
}

// scripted reads a number or an atom, with its primes, subscript and superscript.
func (t *typesetter) scripted() *html.Node {
	tags, number := []string{"msub", "msup", "msubsup"}, ""
	if slices.Contains(limited, t.peek()) {
		tags = []string{"munder", "mover", "munderover"}
	}
	for isDigit(t.peek()) || number != "" && (t.peek() == "." || t.peek() == "{,}") {
		number += strings.Trim(t.next(), "{}")
	}
	base := leaf("mn", number)
	if number == "" {
		base = t.atom()
	}
	var below, above *html.Node
	for {
		switch token := t.peek(); {
		case token == "_" && below == nil:
			t.next()
			below = t.atom()
		case token == "^" && above == nil:
			t.next()
			above = t.atom()
		case token == "'" && above == nil:
			t.next()
			above = leaf("mo", "′")
		case below != nil && above != nil:
			return holding(element(tags[2]), base, below, above)
		case below != nil:
			return holding(element(tags[0]), base, below)
		case above != nil:
			return holding(element(tags[1]), base, above)
		default:
			return base
		}
	}
}

func (t *typesetter) atom() *html.Node {
	token := t.next()
	switch named := namedToken.FindStringSubmatch(token); {
	case named != nil:
		return t.named(named[1], named[2])
	case token == "{":
		defer t.next()
		return t.row("}")
	case token == `\frac`, token == `\dfrac`, token == `\tfrac`:
		return holding(element("mfrac"), t.atom(), t.atom())
	case token == `\sqrt` && t.peek() != "[":
		return holding(element("msqrt"), t.atom())
	case token == `\left`:
		opening, inside := t.fence(), t.row(`\right`)
		t.next()
		return holding(element("mrow"), opening, inside, t.fence())
	case accents[token] != "":
		return holding(element("mover", "accent", "true"), t.atom(), leaf("mo", accents[token]))
	}
	return t.symbol(token)
}

func (t *typesetter) symbol(token string) *html.Node {
	switch runes := []rune(token); {
	case letters[token] != "":
		return leaf("mi", letters[token])
	case operators[token] != "":
		return leaf("mo", operators[token], "stretchy", "false")
	case spaces[token] != "":
		return element("mspace", "width", spaces[token])
	case token == `\ `:
		return element("mspace", "width", spaces["~"])
	case slices.Contains(functions, token):
		return leaf("mo", token[1:], "movablelimits", "true", "lspace", "0.17em", "rspace", "0.17em")
	case isDigit(token):
		return leaf("mn", token)
	case len(runes) == 1 && unicode.IsLetter(runes[0]):
		return leaf("mi", token)
	case len(runes) == 1 && !strings.Contains(`\}^_&%#$'`, token):
		return leaf("mo", token, "stretchy", "false")
	}
	t.failed = true
	return element("mrow")
}

// fence reads the bracket after \left or \right, which grows with what it encloses.
func (t *typesetter) fence() *html.Node {
	token := t.next()
	if token == "." {
		return element("mrow")
	}
	bracket := t.symbol(token)
	set(bracket, "stretchy", "true")
	return bracket
}

// named draws a command whose argument is plain text.
func (t *typesetter) named(command, text string) *html.Node {
	if command != "begin" && command != "end" {
		return leaf("mtext", strings.ReplaceAll(text, " ", "\u00a0"))
	}
	brackets, known := map[string][2]string{
		"cases": {"{", ""}, "pmatrix": {"(", ")"}, "bmatrix": {"[", "]"}, "matrix": {}, "aligned": {}, "align": {}, "align*": {}, "equation": {}, "equation*": {},
	}[text]
	t.failed = t.failed || !known || command == "end"
	table, end := element("mtable", "class", strings.TrimRight(text, "*")), `\end{`+text+`}`
	for last := `\\`; last == `\\`; {
		row := element("mtr")
		for last = "&"; last == "&"; last = t.next() {
			row.AppendChild(holding(element("mtd"), t.row("&", `\\`, end)))
		}
		table.AppendChild(row)
	}
	return holding(element("mrow"), leaf("mo", brackets[0]), table, leaf("mo", brackets[1]))
}
