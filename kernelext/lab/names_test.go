package lab

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A player that no call of isAmong lists would lose its name, but only in a compiled program.
func TestEveryPlayerOfLabsIsListedAsItsOwn(t *testing.T) {
	var players, listed []string
	paths, _ := filepath.Glob("*.go")
	for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "isAmong" {
				for _, arg := range call.Args[1:] {
					listed = append(listed, types.ExprString(arg))
				}
			}
			f, ok := node.(*ast.FuncDecl)
			if !ok || !f.Name.IsExported() || !slices.Contains([]string{"func(b Board) int", "func(r Round) int", "func(b Battle) int"}, types.ExprString(f.Type)) {
				continue
			}
			name := f.Name.Name
			if f.Recv != nil {
				name = types.ExprString(f.Recv.List[0].Type) + "{}." + name
			}
			players = append(players, name)
		}
	}
	if unlisted := slices.DeleteFunc(slices.Clone(players), func(p string) bool { return slices.Contains(listed, p) }); len(players) == 0 || len(unlisted) > 0 {
		t.Errorf("of %d players, these are not listed: %v", len(players), unlisted)
	}
}
