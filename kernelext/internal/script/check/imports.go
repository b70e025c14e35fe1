package check

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// importPath returns what a spec imports, for which "lab" will do.
func importPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked the quotes
	if path == "lab" {
		return library.LabPath
	}
	return path
}

// refuseImports refuses an import that is not on offer.
func (p *Program) refuseImports() error {
	for _, spec := range p.File.Imports {
		if path := importPath(spec); !slices.Contains(library.Paths(), path) {
			return p.Refuse(spec.Pos(), notOffered(path))
		}
	}
	return nil
}

// addImports gives each file those that it uses without naming.
func (p *Program) addImports() {
	for _, f := range p.own {
		addImports(f.syntax, p.topLevelNames())
	}
}

func addImports(file *ast.File, taken map[string]bool) {
	for _, spec := range file.Imports {
		path := importPath(spec)
		if path == library.LabPath {
			spec.Path.Value = strconv.Quote(path)
		}
		if spec.Name != nil {
			taken[spec.Name.Name] = true
		} else {
			taken[library.Name(path)] = true
		}
	}
	used := map[string][]string{}
	for n := range ast.Preorder(file) {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if x, ok := selector.X.(*ast.Ident); ok {
				used[x.Name] = append(used[x.Name], selector.Sel.Name)
			}
		}
	}
	added := &ast.GenDecl{Tok: token.IMPORT}
	// Backward, so that math/rand/v2 is tried before math/rand.
	for _, path := range slices.Backward(library.Paths()) {
		name := library.Name(path)
		lacks := func(member string) bool {
			return path == "math/rand/v2" && !library.Has(path, member) && library.Withheld(path, member) == ""
		}
		if used[name] != nil && !taken[name] && !slices.ContainsFunc(used[name], lacks) {
			taken[name] = true
			literal := &ast.BasicLit{ValuePos: file.Package, Kind: token.STRING, Value: strconv.Quote(path)}
			added.Specs = append(added.Specs, &ast.ImportSpec{Path: literal})
		}
	}
	if len(added.Specs) > 0 {
		file.Decls = append([]ast.Decl{added}, file.Decls...)
	}
}

func notOffered(path string) error {
	var names []string
	for _, offered := range library.Paths() {
		if offered == library.LabPath {
			offered = "lab"
		}
		names = append(names, offered)
	}
	slices.Sort(names)
	return message.Refusal("script.refused.import", path, names)
}

func (p *Program) topLevelNames() map[string]bool {
	names := map[string]bool{}
	ast.Inspect(p.File, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			names[n.Name.Name] = names[n.Name.Name] || n.Recv == nil
		case *ast.TypeSpec:
			names[n.Name.Name] = true
		case *ast.ValueSpec:
			for _, name := range n.Names {
				names[name.Name] = true
			}
		default:
			return true
		}
		return false
	})
	return names
}
