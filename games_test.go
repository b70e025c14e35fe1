package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/games"
)

// about has the code that is wholly about one game and does not say so in its path.
var about = map[string][]string{
	"tictactoe": {"ui/arduino/"},
	"mnk":       {"lab/tictactoe.go"},
	"checkers":  {"weights.go", "files/agents/", "lab/apprentice.go", "lab/session.go"},
	"chess":     {"cli/pgn.go", "ui/message/engine.go"},
}

// Any other code learns what it needs from games.Of, or from an interface of package game.
func TestOnlyAGamesOwnCodeNamesIt(t *testing.T) {
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		product := strings.HasPrefix(name, "kernelext/") || strings.HasPrefix(name, "engine/") && !strings.HasPrefix(name, "engine/games/")
		if err != nil || !product || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata/") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, text := range importedOrCompared(file) {
			for _, g := range games.Names() {
				g, _, _ = strings.Cut(g, ":")
				named := text == g || strings.HasPrefix(text, module+"engine/games/"+g)
				if named && !slices.ContainsFunc(append(about[g], g), func(part string) bool { return strings.Contains(name, part) }) {
					t.Errorf("%s names %s", name, g)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func importedOrCompared(file *ast.File) (texts []string) {
	ast.Inspect(file, func(n ast.Node) bool {
		var operands []ast.Expr
		switch n := n.(type) {
		case *ast.ImportSpec:
			operands = []ast.Expr{n.Path}
		case *ast.BinaryExpr:
			operands = []ast.Expr{n.X, n.Y}
		case *ast.CaseClause:
			operands = n.List
		}
		for _, operand := range operands {
			if literal, ok := operand.(*ast.BasicLit); ok {
				texts = append(texts, strings.Trim(literal.Value, `"`))
			}
		}
		return true
	})
	return texts
}
