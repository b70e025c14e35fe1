package assist

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"strings"
)

const (
	module    = "github.com/samuel/samuel/"
	labFolder = "kernelext/lab"
)

// A library knows the types and comments of lab and of what it imports.
type library struct {
	sources  fs.FS
	files    *token.FileSet
	packages map[string]*types.Package
	docs     docs
}

func newLibrary(sources fs.FS) *library {
	return &library{sources, token.NewFileSet(), map[string]*types.Package{}, docs{}}
}

// Import reads a package of this module. The standard library's sources are not
// at hand; the checker carries on without them, and lab's API does not need them.
func (l *library) Import(importPath string) (*types.Package, error) {
	if p := l.packages[importPath]; p != nil {
		return p, nil
	}
	folder, ours := strings.CutPrefix(importPath, module)
	entries, err := fs.ReadDir(l.sources, folder)
	if !ours || err != nil {
		return nil, fs.ErrNotExist
	}
	var parsed []*ast.File
	for _, entry := range entries {
		if path.Ext(entry.Name()) != ".go" || strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		text, err := fs.ReadFile(l.sources, path.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(l.files, entry.Name(), text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		if folder == labFolder {
			l.docs.collect(file)
		}
		parsed = append(parsed, file)
	}
	l.packages[importPath] = l.check(importPath, parsed, nil)
	return l.packages[importPath], nil
}

// check ignores errors, of which a half-typed cell is full. Without info to fill
// in, it skips the bodies of functions.
func (l *library) check(importPath string, files []*ast.File, info *types.Info) *types.Package {
	config := types.Config{Importer: l, IgnoreFuncBodies: info == nil, Error: func(error) {}}
	p, _ := config.Check(importPath, l.files, files, info)
	return p
}

// docs holds each declared name's comment, by the name's position.
type docs map[token.Pos]string

func (d docs) collect(file *ast.File) {
	note := func(comment *ast.CommentGroup, names ...*ast.Ident) {
		for _, name := range names {
			d[name.Pos()] = comment.Text()
		}
	}
	var group *ast.CommentGroup
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			note(n.Doc, n.Name)
		case *ast.GenDecl:
			group = n.Doc
		case *ast.TypeSpec:
			note(cmp.Or(n.Doc, group, n.Comment), n.Name)
		case *ast.ValueSpec:
			note(cmp.Or(n.Doc, n.Comment, group), n.Names...)
		case *ast.Field:
			note(cmp.Or(n.Doc, n.Comment), n.Names...)
		}
		return true
	})
}
