package cell

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// notebook composes cells in order, and returns the last one's program.
func notebook(cells ...string) (source string, m Memory, err error) {
	for i, text := range cells {
		c, err := Parse(i+1, text)
		if err != nil {
			return "", m, err
		}
		if source, m, err = m.Obey(c.Commands...).Compose(c); err != nil {
			return "", m, err
		}
	}
	return source, m, nil
}

// compile has Go's own type checker judge a program.
func compile(source string) (*types.Package, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, 0)
	if err != nil {
		return nil, err
	}
	return new(types.Config).Check("main", files, []*ast.File{file}, nil)
}

// declared lists a program's names, with each constant's value and everything else's type.
func declared(source string) (map[string]string, error) {
	p, err := compile(source)
	if err != nil {
		return nil, fmt.Errorf("%w in\n%s", err, source)
	}
	names := map[string]string{}
	for _, name := range p.Scope().Names() {
		names[name] = p.Scope().Lookup(name).Type().Underlying().String()
		if c, ok := p.Scope().Lookup(name).(*types.Const); ok {
			names[name] = c.Val().String()
		}
	}
	delete(names, "main")
	return names, nil
}

func TestWhatIsRemembered(t *testing.T) {
	for name, test := range map[string]struct {
		cells []string
		want  string
	}{
		"a redefinition wins":           {[]string{"func f() int { return 1 }", "func f() {}"}, "f:func()"},
		"locals are forgotten":          {[]string{"var a int\n%%\nb := a\n_ = b", "%%"}, "a:int"},
		"main runs once":                {[]string{"package main\nfunc main() { f() }\nfunc f() {}", "%rm f\n%%"}, ""},
		"variables part":                {[]string{"var a, b = 1, 2\nvar (\n\tc, d bool\n)", `var a, c = "", 1.5`}, "a:string b:int c:float64 d:bool"},
		"one call's results do not":     {[]string{"func f() (int, int) { return 1, 2 }\nvar a, b = f()", "var b bool\n%rm f"}, "b:bool"},
		"iota keeps counting":           {[]string{"const (\n\tA = iota\n\tBé\n\tC\n)", "const Bé = 9"}, "A:0 Bé:9 C:2"},
		"methods are kept by type":      {[]string{"type T int\ntype U int\nfunc (T) M() {}\nfunc (*U) M() {}", "func (t *T) M() {}\n%%\nnew(U).M()"}, "T:int U:int"},
		"a method is removed":           {[]string{"type T int\nfunc (T) M() {}", "%rm T~M T"}, ""},
		"reset comes before the Go":     {[]string{"var a int", "var b int\n%reset"}, "b:int"},
		"a name changes kind after rm":  {[]string{"var a int", "%rm a\nfunc a() {}"}, "a:func()"},
		"several inits":                 {[]string{"func init_a() {}", "func init_b() {}\nfunc init() {}"}, ""},
		"the editor's spelling, CRLF":   {[]string{"\ufeffvar a int\r\n//gonb:%%\r\na++\r\n"}, "a:int"},
		"a comment may end the cell":    {[]string{"// About a.\nvar a int // one\n%% // run\n// nothing"}, "a:int"},
		"a file's text is not the cell": {[]string{"%%writefile a.go\nvar a int\n%%"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			source, _, err := notebook(test.cells...)
			if err != nil {
				t.Fatal(err)
			}
			if got, err := declared(source); err != nil || fmt.Sprint(got) != "map["+test.want+"]" {
				t.Errorf("declared %v, want %s: %v", got, test.want, err)
			}
		})
	}
}

func TestCompileErrorsNameTheCellAndLine(t *testing.T) {
	for want, cells := range map[string][]string{
		"Cell[1]:4": {"\n// About f.\nfunc f() {\n\tg(1)\n}\nfunc g(int) {}", "func g() {}"},
		"Cell[2]:5": {"var a int", "%ls\n!echo \\\nhello\n%%\nb++"},
		"Cell[1]:3": {"var (\n\ta = 1\n\tb = c\n)"},
		"Cell[1]:2": {"%%\nx := := 1"},
	} {
		source, _, err := notebook(cells...)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := compile(source); err == nil || !strings.HasPrefix(err.Error(), want+":") {
			t.Errorf("%q: got %v, want it at %s", cells, err, want)
		}
	}
}

func TestSlipsAreRefusedInWords(t *testing.T) {
	for text, want := range map[string]string{
		"ada.Train(5)":              "line 1: this line needs %% above it",
		"x := 1\n%%\nprint(x)":      "line 1: move this line below %%",
		"%%\nfunc f() {}":           "line 2: move this above %%",
		"%% ada.Train(5)":           "goes on a line of its own",
		"%%ada.Train(5)":            "goes on a line of its own",
		"%%\n%%":                    "line 2: this cell already has %% on line 1",
		"func main() {}\n%%":        "already stands for func main",
		" %%\nprint(1)":             "delete the spaces",
		"%%\nprint(1)\n}":           "line 3: This } has nothing to close",
		"func f() {\n%%\nprint(1)":  "line 1: This { is never closed",
		"func taken() {}":           "cell [1] already declared taken with var",
		"% ":                        "a command must follow",
		"%lst":                      "no command called %lst",
		"%env A b":                  "only in GoNB",
		"%ls all":                   "nothing goes after",
		"%rm":                       "which names",
		"\n%%writefile a.go":        "must be the first line",
		"%%writefile my player.go ": "takes one file name",
	} {
		if _, _, err := notebook("var taken int", text); !message.Refused(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestCommands(t *testing.T) {
	for text, want := range map[string][]Command{
		"%ls\n%rm a b\n!ls \\\n-l":           {{Verb: List}, {Verb: Remove, Args: []string{"a", "b"}}, {Verb: Shell, Text: "ls  -l"}},
		"%%writefile -a \"a b.go\"\n%ls\n!x": {{Verb: AppendFile, Args: []string{"a b.go"}, Text: "%ls\n!x\n"}},
	} {
		if c, err := Parse(1, text); err != nil || c.HasGo() || !reflect.DeepEqual(c.Commands, want) {
			t.Errorf("%q: got %+v, %v", text, c, err)
		}
	}
}

// Whatever the order of declaring and forgetting, the program compiles and has
// each name's latest declaration, and an older memory is left as it was.
func TestMemoryIsAMapOfLatestDeclarations(t *testing.T) {
	forms := map[string][2]string{
		"c": {"const %s = %d", "%d"}, "v": {"var %s [%d]int", "[%d]int"},
		"t": {"type %s [%d]bool", "[%d]bool"}, "f": {"// Help.\nfunc %s([%d]int) {\n}", "func([%d]int)"},
	}
	rapid.Check(t, func(t *rapid.T) {
		var m Memory
		model := map[string]string{}
		for number := range rapid.IntRange(1, 12).Draw(t, "cells") {
			kind := rapid.SampledFrom(slices.Sorted(maps.Keys(forms))).Draw(t, "kind")
			name := kind + rapid.SampledFrom([]string{"a", "b", "ñ"}).Draw(t, "name")
			text := fmt.Sprintf(forms[kind][0], name, number)
			model[name] = fmt.Sprintf(forms[kind][1], number)
			switch rapid.IntRange(0, 9).Draw(t, "action") {
			case 0:
				text, model = "%reset", map[string]string{}
			case 1, 2:
				text = "%rm " + name
				delete(model, name)
			case 3, 4:
				text += "\n%%\nlocal := 1\n_ = local"
			}
			c, err := Parse(number+1, text)
			if err != nil {
				t.Fatal(err)
			}
			before := fmt.Sprint(m)
			source, next, err := m.Obey(c.Commands...).Compose(c)
			if err != nil || fmt.Sprint(m) != before {
				t.Fatalf("%q changed the older memory, or failed: %v", text, err)
			}
			if got, err := declared(source); err != nil || !maps.Equal(got, model) {
				t.Fatalf("declared %v, want %v: %v", got, model, err)
			}
			m = next
		}
	})
}

func TestAnyTextIsRefusedOrComposed(t *testing.T) {
	pieces := []string{
		"%%", "\n", "\n", "\n", "\r", " ", "%", "!", `\`, "{", "}", "(", ")", "`", `"`, "/*", "*/", "//", "//line a:99\n", "//gonb:",
		"func ", "main", "()", "var ", "const ", "import ", "type ", "package ", "a", "_", ",", "=", "1", ";", "ñ", "\xff", "%rm ", "%%writefile ",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 14).Draw(t, "pieces"), "")
		source, _, err := notebook("var a int", text)
		if err != nil {
			if !message.Refused(err) || !strings.HasPrefix(err.Error(), "Cell [2], line ") {
				t.Fatalf("%q: %v", text, err)
			}
		} else if c, _ := Parse(2, text); c.Parses() {
			if _, err := parser.ParseFile(token.NewFileSet(), "", source, 0); err != nil {
				t.Fatalf("%q parses, but its program does not: %v", text, err)
			}
		}
	})
}
