package main

import (
	"go/ast"
	"io/fs"
	"os"
	"slices"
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

// layers lists the folders of kernelext and kernelext/internal from the top down. Each imports only those after it.
var layers = strings.Fields("test cli teach install course kernel script lab league host chess pokemon ui process files")

// layerOf returns a package's place in layers, which is past the end for the engine and for other modules.
func layerOf(path string) (place int, name string) {
	rest, ours := strings.CutPrefix(path, module+"kernelext/")
	if !ours {
		return len(layers), path
	}
	name, _, _ = strings.Cut(strings.TrimPrefix(rest, "internal/"), "/")
	return slices.Index(layers, name), name
}

func TestImportsPointOneWay(t *testing.T) {
	if folders, _ := os.ReadDir("kernelext/internal"); len(folders) > 14 {
		t.Errorf("kernelext/internal has %d folders", len(folders))
	}
	visit(t, "./kernelext/...", func(p *packages.Package) {
		place, name := layerOf(p.PkgPath)
		if place < 0 {
			t.Errorf("%s has no place among the layers", name)
		}
		for path := range p.Imports {
			if other, _ := layerOf(path); other < place && place < len(layers) && !strings.HasSuffix(p.PkgPath, "test") {
				t.Errorf("%s imports %s, which is above it", p.PkgPath, path)
			}
		}
	})
}

func TestWhatAPackageMustNotReach(t *testing.T) {
	for pattern, forbidden := range map[string][]string{
		"./kernelext/internal/files/textfile": {module + "engine", module + "kernelext/internal/ui"},
		"./kernelext/internal/files/...":      {module + "engine/games/chess", module + "kernelext/internal/ui"},
		"./kernelext/internal/process":        {module + "engine", module + "kernelext/internal/ui"},
		"./kernelext/internal/script":         {module + "kernelext/internal/pokemon/showdown", "github.com/go-zeromq"},
		"./kernelext/internal/kernel":         {"github.com/go-zeromq"},
	} {
		visit(t, pattern, func(p *packages.Package) {
			if slices.ContainsFunc(forbidden, func(prefix string) bool { return strings.HasPrefix(p.PkgPath, prefix) }) {
				t.Errorf("%s reaches %s", pattern, p.PkgPath)
			}
		})
	}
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
