package lesson_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// forStudents returns the students' notebook in English, as it is saved.
func forStudents(file, master string) (string, error) {
	m, err := lesson.ParseMaster(file, []byte(fenced(master)), message.English)
	if err != nil {
		return "", err
	}
	nb, err := m.Edition(message.English, lesson.Students)
	if err != nil {
		return "", err
	}
	data, err := nb.Encode()
	return string(data), err
}

var withLine = regexp.MustCompile(`^c\.(md:\d+|ipynb, cell \d+, line \d+): `)

func keepsTheSecret(t *testing.T, file, master string) {
	t.Helper()
	got, err := forStudents(file, master)
	if err != nil && (!message.Refused(err) || !withLine.MatchString(err.Error())) {
		t.Errorf("%q: not a refusal with its line: %v", master, err)
	} else if strings.Contains(got, "xyzzy") {
		t.Errorf("%q reached the students", master)
	}
}

func asNotebook(kind, source string, metadata map[string]any) string {
	data, _ := json.Marshal(map[string]any{"cells": []any{map[string]any{"cell_type": kind, "source": source, "metadata": metadata}}})
	return string(data)
}

func TestAMarkerThatIsNearlyRightPublishesNothing(t *testing.T) {
	for _, master := range []string{
		"\t<!-- #region tags=[\"teacher\"] -->\nxyzzy\n\t<!-- #endregion -->",
		"> <!-- #region tags=[\"teacher\"] -->\n> xyzzy\n> <!-- #endregion -->",
		"<!-- #region -->\nxyzzy\n<!-- #endregion tags=[\"teacher\"] -->",
		"<!-- #region tags=[\"teacher\"] tags=[\"en\"] -->\nxyzzy\n<!-- #endregion -->",
		"<!-- #region tags=[\"for-teachers\"] -->\nxyzzy\n<!-- #endregion -->",
		"<!-- #region teacher=true -->\nxyzzy\n<!-- #endregion -->",
		"<!-- #region tags=[\"en\"] -->\n~~~go tags=[\"teacher\"]\nvar xyzzy = 1\n~~~\n<!-- #endregion -->",
		"<!-- Teacher: xyzzy -->",
		"~~~python tags=[\"teacher\"]\nxyzzy\n~~~",
		"~~~ tags=[\"teacher\"]\nxyzzy\n~~~",
		"~~~go .noeval tags=[\"teacher\"]\nxyzzy\n~~~",
		"~~~go\n// tags=[\"teacher\"]\nvar xyzzy = 1\n~~~",
		"~~~go\nvar xyzzy = 1 // [teacher]\n~~~",
		"~~~go\nvar xyzzy = 1 // HIDDEN\n~~~",
		"~~~go tags=[\"solution\"]\nvar xyzzy = 1\n~~~",
		"~~~go nbgrader={\"solution\": true}\nvar xyzzy = 1\n~~~",
		"~~~go\n%%\n// BEGIN SOLUTION // [es]\nxyzzy()\n// END SOLUTION // [es]\n~~~",
		"~~~go\n%%\n// Inicio de la solución\nxyzzy()\n// Fin de la solución\n~~~",
		"~~~go\n%%\n// solution starts here\nxyzzy()\n// solution ends here\n~~~",
		"Why? <!-- BEGIN SOLUTION --> xyzzy <!-- END SOLUTION -->",
	} {
		keepsTheSecret(t, "c.md", master)
	}
	keepsTheSecret(t, "c.ipynb", `{"cells": [{"cell_type": "markdown", "attachments": {"a.png": {"image/png": "xyzzy"}},
		"source": "Why?\nBEGIN SOLUTION\n![](attachment:a.png)\nEND SOLUTION"}]}`)
}

// A typist makes the same kind of slip at both ends of a block, so that neither end gives the other away.
type typist struct{ *rand.Rand }

func (p typist) pick(forms ...string) string { return forms[p.IntN(len(forms))] }

func (p typist) word(w string) string {
	i := p.IntN(len(w) - 1)
	typed := p.pick(w, w, w[:i]+w[i+1:], w[:i+1]+w[i:], w[:i]+w[i+1:i+2]+w[i:i+1]+w[i+2:], w[:i]+"x"+w[i+1:])
	return p.pick(typed, strings.ToUpper(typed), strings.ToLower(typed))
}

func (p typist) indent() string { return p.pick("", "", " ", "\t", "    ", "\u00a0", "\u200b") }

func (p typist) note() (file, master string) {
	tag, key := p.word(p.pick("teacher", "profesor")), p.pick("tags", p.word("tags"))
	if p.IntN(4) == 0 {
		return "c.ipynb", asNotebook(p.pick("markdown", "raw", "code"), "var xyzzy = 1", map[string]any{key: []string{p.pick("", " ", "#", `"`) + tag}})
	}
	options := key + p.pick("=", "=", " = ", ": ") + fmt.Sprintf(p.pick(`["%s"]`, `["%s"]`, `['%s']`, `[“%s”]`, `[%s]`, `"%s"`, `["en", "%s"]`, `("%s")`), tag)
	indent := p.indent()
	if p.IntN(2) == 0 {
		fence := indent + p.pick("```", "````", "'''")
		return "c.md", fence + p.pick("go ", "Go ", "go", "golang ", "python ", "text ", " ", "{go} ") + options + "\nvar xyzzy = 1\n" + fence
	}
	opening, word := indent+p.pick("<!-- #", "<!--#", "<!-- ", "<!-- # ", "<!- #", "<!— #", "<!--- #", "// #", "#"), p.word("region")
	closing := p.pick(" -->", "-->", " ->", " —>", "", " --> .")
	return "c.md", opening + word + " " + options + closing + "\nxyzzy\n" + opening + "end" + word + closing
}

func (p typist) block() (file, master string) {
	name := p.pick(p.word("SOLUTION"), p.word("HIDDEN")+" TESTS", "HIDDEN "+p.word("TESTS"), "SOLUCIÓN")
	gap := p.pick(" ", " ", "  ", "_", "-", ": ", "\u00a0", "")
	form := p.indent() + p.pick("// %s", "//%s", "/* %s */", "# %s", "### %s ###", "<!-- %s -->", "-- %s", "// %s.", "// %s (part 1)", "// [%s]", "%s")
	text := fmt.Sprintf(form+"\nxyzzy()\n"+form, p.word("BEGIN")+gap+name, p.pick("END", "end")+gap+name)
	return []func() (string, string){
		func() (string, string) { return "c.md", text },
		func() (string, string) { return "c.md", "~~~go\n%%\n" + text + "\n~~~" },
		func() (string, string) { return "c.ipynb", asNotebook("markdown", text, nil) },
		func() (string, string) { return "c.ipynb", asNotebook("code", "%%\n"+text, nil) },
	}[p.IntN(4)]()
}

func TestNoWayOfMistypingAMarkerPublishesASecret(t *testing.T) {
	p := typist{rand.New(rand.NewPCG(15, 1))}
	for i := 0; i < 2000 && !t.Failed(); i++ {
		file, master := p.note()
		keepsTheSecret(t, file, master)
		file, master = p.block()
		keepsTheSecret(t, file, master)
	}
}

func TestPlainWordsAreNoSlips(t *testing.T) {
	for _, master := range []string{
		"## Solution\nAsk your teacher. In the end, solutions differ.\n\nStart the solution with a loop.",
		"Solutions end when the maze does. Pregunta a tu profesora: `lab.Show(1)`.",
		"~~~go tags=[\"raises-exception\", \"header\", \"teaser\"]\n// Sin solución: a smart solution, the best solution.\n// Begin hidden layer\nvar start = 1\nvar solution = start\n~~~",
		"~~~go tags=[\"solution\"]\n%%\n// BEGIN SOLUTION\nf()\n// END SOLUTION\n~~~",
		"Hi\n <!-- #Region tags=[\"teacher\"] -->\nExplain BEGIN SOLUTION to nobody.\n <!-- #end region -->",
	} {
		if _, err := forStudents("c.md", master); err != nil {
			t.Errorf("%q: %v", master, err)
		}
	}
}
