package site

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestFormulasAreDrawnAndOtherDollarsAreText(t *testing.T) {
	for source, want := range map[string]string{
		`$a_1 * b_2 * c$`:            `<msub><mi>a</mi><mn>1</mn></msub><mo stretchy="false">∗</mo>`,
		"$$\n\\frac12\n=\n0.5\n$$":   `<math display="block"><semantics><mrow><mfrac><mn>1</mn><mn>2</mn></mfrac><mo stretchy="false">=</mo><mn>0.5</mn>`,
		`\\(\gamma^{10}\\)`:          `<msup><mi>γ</mi><mrow><mn>10</mn></mrow></msup>`,
		"| a |\n|---|\n| $P(x|y)$ |": `<mo stretchy="false">|</mo><mi>y</mi>`,
		`$\unknown{*a*} <b>$`:        `<code class="latex">$\unknown{*a*} &lt;b&gt;$</code>`,
		`$\text{<script>}$`:          `<mtext>&lt;script&gt;</mtext>`,
		"`$` and *a* `$`":            `<code>$</code> and <em>a</em> <code>$</code>`,
		`$5 or *just* $3`:            `$5 or <em>just</em> $3`,
		`\$a\$ \[b\]`:                `$a$ [b]`,
		"$a\n\nb$":                   "<p>$a</p>\n<p>b$</p>",
		"    $a_b$":                  `$a_b$`,
		`[a](https://x.test/$a$)`:    `href="https://x.test/$a$"`,
	} {
		root, err := markdown(source)
		check(t, err)
		if got := string(inner(root)); !strings.Contains(got, want) {
			t.Errorf("%q gave %s, want %s", source, got, want)
		}
	}
}

func TestEveryFormulaIsKeptAsItWasWritten(t *testing.T) {
	dice := rand.New(rand.NewPCG(15, 2))
	pieces := strings.Fields(`a 1 _ ^ * ** \\ \{ \} { } < > & &amp; | [ ] ( ) ~~ ' \, \frac \sqrt \left \right \max \begin{cases} \end{cases} <b>`)
	for range 1000 {
		latex := "x"
		for range dice.IntN(10) {
			latex += " "[:dice.IntN(2)] + pieces[dice.IntN(len(pieces))]
		}
		dollars := "$$"[dice.IntN(2):]
		source := "So " + dollars + latex + dollars + " and " + dollars + latex + dollars + "."
		root, err := markdown(source)
		check(t, err)
		if got := strings.TrimSpace(textOf(root)); got != source {
			t.Fatalf("%q became %q", source, got)
		}
	}
}
