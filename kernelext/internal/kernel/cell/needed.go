package cell

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// Needed returns the memory with only what a cell and some names can reach, so that
// a mistake in a declaration that they never use does not stop them. Names are resolved
// as Go does: a local, a field or a label is not the global that it is spelled like.
func (m Memory) Needed(c *Cell, names ...string) Memory {
	own, _ := c.declarations() // a cell that is not Go reaches nothing
	all := m.With(Memory{own})
	mentions, used := all.mentions(), map[string]bool{}
	for _, name := range slices.Concat(names, Memory{own}.All()) {
		used[name] = true
	}
	reached := func(name string) bool {
		owner, _, _ := strings.Cut(name, ".") // a method goes with its type
		return used[name] || used[owner] || Unasked(name)
	}
	kept := make([]bool, len(all.declarations))
	for grew := true; grew; {
		grew = false
		for i, d := range all.declarations {
			if !kept[i] && slices.ContainsFunc(d.names, reached) {
				kept[i], grew = true, true
				maps.Copy(used, mentions[i])
			}
		}
	}
	return Memory{slices.DeleteFunc(slices.Clone(m.declarations), func(d declaration) bool { return !slices.ContainsFunc(d.names, reached) })}
}

// Unasked reports whether a remembered name takes effect though no code mentions it: an init function or a dot import.
func Unasked(name string) bool {
	return name == "init" || strings.HasPrefix(name, "init_") || strings.HasPrefix(name, ".")
}

// Mentions returns the globals, packages and predeclared names that the declarations use.
func (m Memory) Mentions() map[string]bool {
	all := map[string]bool{}
	for _, names := range m.mentions() {
		maps.Copy(all, names)
	}
	return all
}

// mentions is [Memory.Mentions] for each declaration. Scopes are all that it needs of the
// type checker, so nothing is imported and errors are passed over.
func (m Memory) mentions() []map[string]bool {
	fset, files := token.NewFileSet(), make([]*ast.File, len(m.declarations))
	for i, d := range m.declarations {
		files[i], _ = parser.ParseFile(fset, "", header+d.text, parser.SkipObjectResolution) // it has parsed before
	}
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	pkg, _ := (&types.Config{Error: func(error) {}}).Check("main", fset, files, info)
	found := make([]map[string]bool, len(files))
	for i, file := range files {
		found[i] = map[string]bool{}
		members := map[ast.Expr]bool{file.Name: true}
		for n := range ast.Preorder(file) {
			switch n := n.(type) {
			case *ast.SelectorExpr:
				members[n.Sel] = true
			case *ast.KeyValueExpr: // a key that is not resolved is a field of an imported struct
				if key, ok := n.Key.(*ast.Ident); ok && info.Uses[key] == nil {
					members[key] = true
				}
			case *ast.Ident:
				_, declares := info.Defs[n]
				o := info.Uses[n]
				if field, ok := info.Defs[n].(*types.Var); ok && field.Embedded() {
					declares = false
				}
				if !declares && !members[n] && (o == nil || o.Parent() == pkg.Scope() || o.Parent() == types.Universe) {
					found[i][n.Name] = true
				}
			}
		}
	}
	return found
}
