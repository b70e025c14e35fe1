package main

import (
	"go/ast"
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/samuel/samuel/"

func visit(t *testing.T, pattern string, each func(*packages.Package)) {
	roots, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedSyntax | packages.NeedModule}, pattern)
	if err != nil || len(roots) == 0 {
		t.Fatal(err)
	}
	packages.Visit(roots, nil, each)
}

func TestTheEngineKnowsNothingOfPeople(t *testing.T) {
	visit(t, "./engine/...", func(p *packages.Package) {
		if strings.HasPrefix(p.PkgPath, module+"kernelext") {
			t.Errorf("the engine imports %s", p.PkgPath)
		}
	})
}

// GoNB links lab afresh for every cell, offline, from the sources that the binary carries.
func TestLabIsShippedWholeAndCostsACellNothing(t *testing.T) {
	visit(t, "./kernelext/lab", func(p *packages.Package) {
		folder, ours := strings.CutPrefix(p.PkgPath, module)
		if !ours {
			if p.Module != nil {
				t.Errorf("lab imports %s", p.PkgPath)
			}
			return
		}
		if _, err := fs.Stat(shipped, folder); err != nil {
			t.Errorf("main.go does not embed %s", folder)
		}
		for _, file := range p.Syntax {
			ast.Inspect(file, func(n ast.Node) bool {
				switch n := n.(type) {
				case *ast.FuncDecl:
					if n.Name.Name == "init" {
						t.Errorf("%s has an init function", folder)
					}
					return false
				case *ast.FuncLit:
					return false
				case *ast.CallExpr:
					if called, _ := n.Fun.(*ast.SelectorExpr); called == nil || called.Sel.Name != "New" {
						t.Errorf("%s calls a function at start-up, at %v", folder, p.Fset.Position(n.Pos()))
					}
				}
				return true
			})
		}
	})
}
