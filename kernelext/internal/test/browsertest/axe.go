package browsertest

import (
	"os"
	"path/filepath"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// Accessible fails the test for each serious or critical fault that axe-core finds in the page as it stands.
func (p *Page) Accessible(what string) {
	p.t.Helper()
	p.accessibleWithin(":root", what)
}

// Legible is [Page.Accessible] for contrast alone, and also of texts as short as a board's X, which axe-core would pass over.
func (p *Page) Legible(what string) {
	p.t.Helper()
	p.axe(":root", `runOnly: ["color-contrast"], checks: {"color-contrast": {options: {ignoreLength: true}}}`, what)
}

func (p *Page) accessibleWithin(selector, what string) {
	p.t.Helper()
	p.axe(selector, "", what)
}

func (p *Page) axe(selector, options, what string) {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		source, err := os.ReadFile(filepath.Join(checkout(), ".ci/node_modules/axe-core/axe.min.js"))
		if err != nil {
			testtool.Missing(p.t, "axe-core")
		}
		Eval[bool](p, string(source)+"\n;true")
	}
	for _, fault := range Eval[[]string](p, `axe.run(`+strconv.Quote(selector)+`, {resultTypes: ["violations"], preload: false, `+options+`}).then(({violations}) => violations
		.filter(v => v.impact === "serious" || v.impact === "critical")
		.map(v => v.id + " (" + v.nodes.length + "), first at " + v.nodes[0].html + ": " + v.nodes[0].failureSummary))`) {
		p.t.Errorf("%s: %s", what, fault)
	}
}

// startedIn is the folder of the package under test, whatever folder a test moves to.
var startedIn, _ = os.Getwd()

func checkout() string {
	dir := startedIn
	for filepath.Base(dir) != "kernelext" && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	return filepath.Dir(dir)
}
