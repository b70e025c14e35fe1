package message

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// unknown stands for a string that the source does not spell out.
const unknown = "?"

// A flow tells which strings an expression of the module can be. It ignores the order
// of statements, and takes a slice or a map for all of its elements.
type flow struct {
	types.Info
	fset     *token.FileSet
	files    []*ast.File
	pages    []string                  // the paths of embedded HTML
	given    map[*types.Var][]ast.Expr // what each variable, field, parameter or result is given
	cases    map[ast.Expr][]ast.Expr   // what a switch's tag can be where a case repeats it
	families map[string][]string       // the members with which In has been seen
	members  map[types.Type][]string   // the constants of each named string type
}

// load reads the whole module as it is built for one system and set of tags.
func load(t *testing.T, goos, tags string) *flow {
	here, err := packages.Load(&packages.Config{Mode: packages.NeedModule}, ".")
	if err != nil {
		t.Fatal(err)
	}
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // nearly all that is read is kept
	root := here[0].Module.Dir
	f := &flow{
		Info: types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}},
		fset: token.NewFileSet(), given: map[*types.Var][]ast.Expr{}, cases: map[ast.Expr][]ast.Expr{},
		members: map[types.Type][]string{}, families: map[string][]string{},
	}
	all, err := packages.Load(&packages.Config{
		Mode: packages.LoadAllSyntax | packages.NeedEmbedFiles, Dir: root, Fset: f.fset,
		Env: append(os.Environ(), "GOOS="+goos, "CGO_ENABLED=0"), BuildFlags: []string{"-tags=" + tags},
		ParseFile: func(fset *token.FileSet, name string, text []byte) (*ast.File, error) {
			file, err := parser.ParseFile(fset, name, text, parser.SkipObjectResolution)
			for _, d := range file.Decls {
				if fn, ok := d.(*ast.FuncDecl); ok && !strings.HasPrefix(name, root) {
					fn.Body = nil // of a library, the declarations are enough and far quicker
				}
			}
			return file, err
		},
	}, "./...")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range all {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		maps.Copy(f.Types, p.TypesInfo.Types)
		maps.Copy(f.Defs, p.TypesInfo.Defs)
		maps.Copy(f.Uses, p.TypesInfo.Uses)
		f.files = append(f.files, p.Syntax...)
		f.pages = append(f.pages, slices.DeleteFunc(p.EmbedFiles, func(name string) bool { return filepath.Ext(name) != ".html" })...)
	}
	for _, o := range f.Defs {
		if c, ok := o.(*types.Const); ok && c.Val().Kind() == constant.String && constant.StringVal(c.Val()) != "" {
			if named, ok := c.Type().(*types.Named); ok && !isKey(named) {
				f.members[named] = append(f.members[named], constant.StringVal(c.Val()))
			}
		}
	}
	f.walk(f.record)
	return f
}

// walk visits every node, with the signature of the function that it is in.
func (f *flow) walk(visit func(n ast.Node, in *types.Signature)) {
	for _, file := range f.files {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			var in *types.Signature
			for _, outer := range stack {
				switch fn := outer.(type) {
				case *ast.FuncDecl:
					in = f.Defs[fn.Name].Type().(*types.Signature)
				case *ast.FuncLit:
					in = f.TypeOf(fn).(*types.Signature)
				}
			}
			visit(n, in)
			return true
		})
	}
}

func isKey(t types.Type) bool {
	named, ok := t.(*types.Named)
	return ok && named.Obj().Name() == "Key" && named.Obj().Pkg().Name() == "message"
}

// object returns what x, x.y or x[i] names.
func (f *flow) object(e ast.Expr) types.Object {
	switch e := e.(type) {
	case *ast.Ident:
		return f.ObjectOf(e)
	case *ast.SelectorExpr:
		return f.ObjectOf(e.Sel)
	case *ast.IndexExpr:
		return f.object(e.X)
	}
	return nil
}

// calls reports whether c calls the named function of package message.
func (f *flow) calls(c *ast.CallExpr, name string) bool {
	fn, ok := f.object(c.Fun).(*types.Func)
	return ok && fn.Name() == name && fn.Pkg().Name() == "message"
}

func (f *flow) give(to types.Object, e ast.Expr) {
	if v, ok := to.(*types.Var); ok {
		f.given[v.Origin()] = append(f.given[v.Origin()], e)
	}
}

func (f *flow) record(n ast.Node, in *types.Signature) {
	switch n := n.(type) {
	case *ast.AssignStmt:
		for i, to := range n.Lhs {
			if i >= len(n.Rhs) || n.Tok == token.ADD_ASSIGN {
				f.give(f.object(to), nil)
			} else {
				f.give(f.object(to), n.Rhs[i])
			}
		}
	case *ast.ValueSpec:
		for i, value := range n.Values {
			f.give(f.Defs[n.Names[i]], value)
		}
	case *ast.RangeStmt:
		f.give(f.object(n.Key), nil)
		f.give(f.object(n.Value), n.X)
	case *ast.ReturnStmt:
		for i, result := range n.Results {
			f.give(in.Results().At(i), result)
		}
	case *ast.CallExpr:
		if s, ok := f.TypeOf(n.Fun).(*types.Signature); ok && s.Params().Len() > 0 {
			for i, arg := range n.Args {
				f.give(s.Params().At(min(i, s.Params().Len()-1)), arg)
			}
		}
	case *ast.CompositeLit:
		f.recordFields(n)
	case *ast.SwitchStmt:
		f.recordCases(n)
	}
}

func (f *flow) recordFields(literal *ast.CompositeLit) {
	if s, ok := f.TypeOf(literal).Underlying().(*types.Struct); ok {
		for i, e := range literal.Elts {
			if pair, ok := e.(*ast.KeyValueExpr); ok {
				f.give(f.object(pair.Key), pair.Value)
			} else {
				f.give(s.Field(i), e)
			}
		}
	}
}

func (f *flow) recordCases(s *ast.SwitchStmt) {
	tag := f.object(s.Tag)
	for _, clause := range s.Body.List {
		for n := range ast.Preorder(clause) {
			if e, ok := n.(ast.Expr); ok && tag != nil && f.object(e) == tag && types.ExprString(e) == types.ExprString(s.Tag) {
				f.cases[e] = clause.(*ast.CaseClause).List
			}
		}
	}
}

// values returns, in order, the strings other than "" that the expressions can be.
// The path holds the expressions that are waiting for this answer.
func (f *flow) values(path []ast.Expr, exprs ...ast.Expr) (all []string) {
	if len(exprs) == 0 {
		return []string{unknown}
	}
	for _, e := range exprs {
		if !slices.Contains(path, e) {
			all = append(all, f.valuesOf(append(path, e), e)...)
		}
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(s string) bool { return s == "" })
}

func (f *flow) valuesOf(path []ast.Expr, e ast.Expr) []string {
	if c := f.Types[e].Value; c != nil && c.Kind() == constant.String && types.ExprString(e) != "runtime.GOOS" {
		return []string{constant.StringVal(c)}
	}
	if cases := f.cases[e]; cases != nil {
		return f.values(path, cases...)
	}
	if members := f.members[f.TypeOf(e)]; members != nil {
		return members
	}
	switch e := e.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		if v, ok := f.object(e).(*types.Var); ok {
			return f.values(path, f.given[v.Origin()]...)
		}
	case *ast.IndexExpr:
		return f.values(path, e.X)
	case *ast.KeyValueExpr:
		return f.values(path, e.Value)
	case *ast.CompositeLit:
		return f.values(path, e.Elts...)
	case *ast.CallExpr:
		if f.calls(e, "In") || f.calls(e, "Find") {
			return f.family(path, e)
		}
		if s, ok := f.TypeOf(e.Fun).(*types.Signature); ok && s.Results().Len() > 0 {
			return f.values(path, f.given[s.Results().At(0).Origin()]...)
		}
	}
	return []string{unknown}
}

// family returns the keys that a call of In or Find can give.
func (f *flow) family(path []ast.Expr, call *ast.CallExpr) (keys []string) {
	members, optional := f.values(path, call.Args[1]), f.calls(call, "Find")
	for _, family := range f.values(path, call.Args[0]) {
		members := members
		if slices.Contains(members, unknown) {
			if members = f.listed(family); optional {
				members = catalogued(family)
			}
		}
		if !optional {
			f.families[family] = members
		}
		for _, member := range members {
			if key, ok := Find(Key(family), member); ok || !optional {
				keys = append(keys, string(key))
			}
		}
	}
	return keys
}

// variable returns the strings in the module's variables of that name.
func (f *flow) variable(name string) []string {
	var exprs []ast.Expr
	for v, given := range f.given {
		if v.Name() == name {
			exprs = append(exprs, given...)
		}
	}
	return f.values(nil, exprs...)
}
