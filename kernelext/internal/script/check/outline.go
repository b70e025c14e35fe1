package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/script/library"
)

// Outline reads one file by itself, for the names that it has and lacks.
func Outline(text string) (o wire.Outline) {
	p := newProgram("")
	o.Garbled = p.parse("", text) != nil
	p.addImports()
	p.Library = library.New(p.fset, p.Info, true)
	for _, e := range p.typeErrors() {
		if name, ok := strings.CutPrefix(e.Msg, "undefined: "); ok {
			name, _, _ = strings.Cut(name, " ")
			o.Needs = append(o.Needs, name)
		}
	}
	for _, used := range p.Info.Uses {
		if used.Parent() == types.Universe {
			o.Builtins = append(o.Builtins, used.Name())
		}
	}
	var functions []string
	o.Declares = p.Package.Scope().Names()
	for _, name := range o.Declares {
		if _, ok := p.Package.Scope().Lookup(name).(*types.Func); ok {
			functions = append(functions, name)
		}
	}
	if o.Garbled { // after a slip the parser may skip whole declarations, and the calls in them
		for _, m := range regexp.MustCompile(`(?m)^(func|type|var|const) +([\pL_][\pL\d_]*)`).FindAllStringSubmatch(text, -1) {
			if o.Declares = append(o.Declares, m[2]); m[1] == "func" {
				functions = append(functions, m[2])
			}
		}
		for _, m := range regexp.MustCompile(`[^.\pL\d_]([\pL_][\pL\d_]*)\(`).FindAllStringSubmatch(text, -1) {
			if types.Universe.Lookup(m[1]) == nil {
				o.Needs = append(o.Needs, m[1])
			}
		}
	}
	o.Needs = slices.DeleteFunc(distinct(o.Needs), func(name string) bool { return slices.Contains(o.Declares, name) })
	o.Builtins, o.Acts = distinct(o.Builtins), acts(p.File, slices.Contains(functions, "main"))
	for _, role := range []string{"Move", "Evaluate"} {
		o.Player = o.Player || slices.Contains(functions, role) || nearest(role, functions) != ""
	}
	return o
}

// acts passes over the variables of a program, which only serve its main.
func acts(file *ast.File, isProgram bool) bool {
	for _, decl := range file.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			if d.Recv != nil || d.Name.Name == "init" {
				return true
			}
		case *ast.GenDecl:
			for n := range ast.Preorder(d) {
				if _, calls := n.(*ast.CallExpr); calls && d.Tok == token.VAR && !isProgram {
					return true
				}
			}
		}
	}
	return false
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
