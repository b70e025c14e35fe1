package promise

import (
	"fmt"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/samuel/samuel/"

// publicPackages loads what another module could import.
func publicPackages(t *testing.T) (public []*packages.Package) {
	mode := packages.NeedName | packages.NeedFiles | packages.NeedSyntax | packages.NeedTypes
	all, err := packages.Load(&packages.Config{Mode: mode}, module+"...")
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatal("the packages do not load: ", err)
	}
	for _, p := range all {
		if p.Name != "main" && len(p.GoFiles) > 0 && !strings.Contains(p.PkgPath+"/", "/internal/") {
			public = append(public, p)
		}
	}
	return public
}

func TestEveryPublicPackageHasACommentAndAnExampleThatRuns(t *testing.T) {
	example := regexp.MustCompile(`(?ms)^func Example.*?^\t// Output:`)
	for _, p := range publicPackages(t) {
		commented, shown := false, false
		for _, file := range p.Syntax {
			commented = commented || strings.HasPrefix(file.Doc.Text(), "Package "+p.Name+" ")
		}
		tests, _ := filepath.Glob(filepath.Join(p.Dir, "*_test.go"))
		for _, test := range tests {
			text, _ := os.ReadFile(test)
			shown = shown || example.Match(text)
		}
		if !commented || !shown {
			t.Errorf("%s: has a comment: %v; has an example with its output: %v", p.PkgPath, commented, shown)
		}
	}
}

func TestEveryReleasedNameIsKept(t *testing.T) {
	var lines []string
	for _, p := range publicPackages(t) {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				for _, line := range describe(object) {
					lines = append(lines, strings.TrimPrefix(p.PkgPath, module)+": "+line)
				}
			}
		}
	}
	Keep(t, "testdata/api.txt", lines)
}

// describe gives a line for each thing about object that a program can rely on.
// An interface is one line, since another method would break those who implement it.
func describe(object types.Object) []string {
	spell := func(t types.Type) string { return spelling(t, object.Pkg()) }
	name, t := object.Name(), object.Type()
	switch object := object.(type) {
	case *types.Const:
		return []string{"const " + name + " " + spell(t)}
	case *types.Var:
		return []string{"var " + name + " " + spell(t)}
	case *types.Func:
		return []string{"func " + name + strings.TrimPrefix(spell(t), "func")}
	case *types.TypeName:
		t = types.Unalias(object.Type())
	}
	var lines []string
	switch under := t.Underlying().(type) {
	case *types.Interface:
		var methods []string
		for m := range under.Methods() {
			methods = append(methods, m.Name()+strings.TrimPrefix(spell(m.Type()), "func"))
		}
		return []string{fmt.Sprintf("type %s interface{%s}", name, strings.Join(methods, "; "))}
	case *types.Struct:
		lines = append(lines, "type "+name+" struct")
		if types.Comparable(t) {
			lines = append(lines, "type "+name+" is comparable")
		}
		for _, f := range fields(under) {
			lines = append(lines, "field "+name+"."+f.Name()+" "+spell(f.Type()))
		}
	default:
		lines = append(lines, "type "+name+" "+spell(under))
	}
	byValue := types.NewMethodSet(t)
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if !m.Obj().Exported() {
			continue
		}
		receiver := name
		if byValue.Lookup(nil, m.Obj().Name()) == nil {
			receiver = "*" + name
		}
		lines = append(lines, "method ("+receiver+") "+m.Obj().Name()+strings.TrimPrefix(spell(m.Type()), "func"))
	}
	return lines
}

// fields lists the exported fields of s, with those that an unexported embedded struct lends it.
func fields(s *types.Struct) (exported []*types.Var) {
	for f := range s.Fields() {
		if inner, ok := f.Type().Underlying().(*types.Struct); ok && f.Embedded() && !f.Exported() {
			exported = append(exported, fields(inner)...)
		} else if f.Exported() {
			exported = append(exported, f)
		}
	}
	return exported
}

// spelling writes t as seen from home, without the names of parameters, which may change.
func spelling(t types.Type, home *types.Package) string {
	qualify := func(p *types.Package) string {
		if p == home {
			return ""
		}
		return p.Name()
	}
	f, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, qualify)
	}
	list := func(tuple *types.Tuple, variadic bool) string {
		var each []string
		for v := range tuple.Variables() {
			each = append(each, spelling(v.Type(), home))
		}
		if variadic {
			each[len(each)-1] = "..." + strings.TrimPrefix(each[len(each)-1], "[]")
		}
		return "(" + strings.Join(each, ", ") + ")"
	}
	text := "func"
	for p := range f.TypeParams().TypeParams() {
		text += "[" + p.String() + " " + types.TypeString(p.Constraint(), qualify) + "]"
	}
	text += list(f.Params(), f.Variadic())
	if f.Results().Len() > 0 {
		text += " " + list(f.Results(), false)
	}
	return text
}
