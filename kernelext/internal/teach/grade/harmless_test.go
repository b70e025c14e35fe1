package grade_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var editSeeds = flag.Int("edit-seeds", 1, "how many ways to edit each lesson's notebook")

func TestHarmlessEditsNeverChangeAMark(t *testing.T) {
	for i, path := range must(filepath.Glob("../../../../notebooks/source/[0-9]*.md"))[1:] { // the first is the welcome page
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			m := must(lesson.ReadMaster(path, message.English))
			g := graderOf(m)
			for seed := range *editSeeds {
				dice, dir := rand.New(rand.NewPCG(uint64(seed), uint64(i))), t.TempDir()
				lang := m.Langs[(i+seed)%len(m.Langs)]
				for _, name := range []string{"right", "wrong"} {
					nb := answered(m, lang, name == "right")
					meddle(nb, dice.Uint64())
					must(0, nb.Save(filepath.Join(dir, name+".ipynb")))
				}
				report := gradeAll(t, g, dir)
				for _, s := range report.Submissions {
					if len(s.Marks) < 3 || len(report.Submissions) != 2 {
						t.Fatalf("seed %d, %s: %d marks: %s", seed, s.Name, len(s.Marks), s.Trouble(message.English))
					}
					for _, mark := range s.Marks {
						if (mark.State == grade.Done) != (s.Name == "right.ipynb") {
							t.Errorf("seed %d, %s: %s is %s (%v) %s\n%s", seed, s.Name, mark.Name, mark.State, mark.Why, mark.Said, mark.Answer)
						}
					}
				}
			}
		})
	}
}

var todoLine = regexp.MustCompile(`(?m)^\s*lab\.Todo\(\).*$`)

// answered fills in the students' edition with the solutions, or else with starters that pass for finished.
func answered(m *lesson.Master, lang message.Lang, right bool) *lesson.Notebook {
	nb := must(m.Edition(lang, lesson.Students))
	for _, part := range must(m.Parts(lang)) {
		switch {
		case !part.Answer || part.Kind != lesson.Code:
		case right:
			write(part.ID, part.Solved)(nb)
		default:
			write(part.ID, strings.ReplaceAll(todoLine.ReplaceAllString(part.Starter, ""), "lab.Todo()", "-77"))(nb)
		}
	}
	return nb
}

// meddle makes every kind of harmless edit to a notebook.
func meddle(nb *lesson.Notebook, seed uint64) {
	dice := rand.New(rand.NewPCG(seed, 0))
	pick := func(from ...string) string { return from[dice.IntN(len(from))] }
	var extra []lesson.Cell
	stray := func(text string) { extra = append(extra, lesson.Cell{Kind: lesson.Code, Source: text}) }
	for i, c := range nb.Cells {
		if c.Kind != lesson.Code || !strings.HasPrefix(c.ID, "answer-") {
			continue
		}
		text, locals, functions := reworded(c.Source, pick("", "_", "2"))
		nb.Cells[i].Source = text
		for _, name := range locals {
			stray(fmt.Sprintf(pick(`var %s = 3 + "x"`, "var %s = []int{}[len(fmt.Sprint())]", "func %s() { missing() }", "type %s struct{}"), name))
		}
		for _, name := range functions {
			stray(fmt.Sprintf(pick(`func %s() int { return "x" }`, "func %s( {"), name))
		}
		if duplicate := nb.Cells[i]; dice.IntN(2) == 0 {
			duplicate.Source += pick("", "\nmissing()", "\n}")
			extra = append(extra, duplicate)
		}
	}
	for _, name := range []string{"strings", "fmt", "math", "slices", "lab", "len", "max"} {
		stray("var " + name + " = 2")
	}
	for _, text := range []string{"func init() { panic(1) }", "import \"os\"\nvar args = os.Args", "x := 1", "%nonsense", "%%\nfor {\n}", "%reset"} {
		stray(text)
	}
	for i, c := range extra {
		c.ID = fmt.Sprint("extra", i)
		nb.Cells = slices.Insert(nb.Cells, dice.IntN(len(nb.Cells)+1), c)
	}
	for range 10 {
		i, j := dice.IntN(len(nb.Cells)), dice.IntN(len(nb.Cells))
		nb.Cells[i], nb.Cells[j] = nb.Cells[j], nb.Cells[i]
	}
}

// reworded gives a cell's locals a suffix, and starts each of its functions with a print. It lists both.
func reworded(text, suffix string) (edited string, locals, functions []string) {
	const header, main = "package main\n", "func main() {"
	source := header + text
	if strings.Contains(text, "%%") {
		source = strings.Replace(source, "%%", main, 1) + "\n}"
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", source, parser.SkipObjectResolution)
	if err != nil {
		return text, nil, nil // it writes a file
	}
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	pkg, _ := (&types.Config{Error: func(error) {}}).Check("main", fset, []*ast.File{file}, info)
	inserts := map[token.Pos]string{}
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			inserts[n.Body.Lbrace+1] = "\nfmt.Println(\"here I am\", 1)\n"
			if n.Name.Name != "main" {
				functions = append(functions, n.Name.Name)
			}
		case *ast.Ident:
			if v, ok := info.ObjectOf(n).(*types.Var); ok && !v.IsField() && v.Parent() != pkg.Scope() && n.Name != "_" {
				inserts[n.End()], locals = suffix, append(locals, n.Name+suffix)
			}
		}
	}
	for _, pos := range slices.Backward(slices.Sorted(maps.Keys(inserts))) {
		offset := fset.Position(pos).Offset
		source = source[:offset] + inserts[pos] + source[offset:]
	}
	if strings.Contains(text, "%%") {
		source = strings.Replace(strings.TrimSuffix(source, "\n}"), main, "%%", 1)
	}
	slices.Sort(locals)
	return strings.TrimPrefix(source, header), slices.Compact(locals), functions
}
