package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/script/library"
)

// RulesIn reads the rules of the game that a variable of the program holds.
func (p *Program) RulesIn(variable string) own.Reading {
	r := p.newRulesReader()
	r.follow(p.Package.Scope().Lookup(variable).(*types.Var))
	return r.read()
}

// RulesAt reads the rules that are given to lab.NewGame at a position.
func (p *Program) RulesAt(pos token.Pos) own.Reading {
	return p.rulesGiven(func(call *ast.CallExpr) bool { return call.Pos() <= pos && pos < call.End() })
}

// CompiledRules reads the rules that a compiled program gives to lab.NewGame on a line of
// its source. Go has accepted that source, though it may use more than the library offers.
func CompiledRules(source string, line int) own.Reading {
	p := newProgram("")
	if p.parse("", source) != nil {
		return own.Reading{}
	}
	p.Library = library.New(p.fset, p.Info, true)
	p.Package, _ = (&types.Config{Importer: p.Library, Error: func(error) {}}).Check("main", p.fset, p.syntax(), p.Info)
	lineOf := func(pos token.Pos) int { return p.fset.Position(pos).Line }
	return p.rulesGiven(func(call *ast.CallExpr) bool { return lineOf(call.Pos()) <= line && line <= lineOf(call.End()) })
}

func (p *Program) rulesGiven(here func(*ast.CallExpr) bool) own.Reading {
	r := p.newRulesReader()
	for n := range ast.Preorder(p.File) {
		if call, ok := n.(*ast.CallExpr); ok && here(call) && len(call.Args) == 1 && isLab(p.Info.TypeOf(call.Args[0]), "Rules") {
			r.add(&r.setup, call.Args[0])
		}
	}
	if len(r.setup) == 0 {
		return own.Reading{}
	}
	return r.read()
}

func isLab(t types.Type, name string) bool {
	return t != nil && types.Unalias(t).String() == library.LabPath+"."+name
}

// A rulesReader gathers the code that one game depends on, and no more, so that
// a die elsewhere in a notebook casts no doubt on it.
type rulesReader struct {
	// Its lasting variables are those that the gathered code takes from outside itself.
	aliasing
	// setup runs to make the rules, and playing when they are asked about a position.
	setup, playing []ast.Node
	grown          bool
}

func (p *Program) newRulesReader() *rulesReader {
	return &rulesReader{aliasing: aliasing{Program: p, onlyListed: true, lasting: map[types.Object]bool{}, shared: map[types.Object]bool{}}}
}

func (r *rulesReader) add(list *[]ast.Node, n ast.Node) {
	if !slices.Contains(*list, n) {
		*list, r.grown = append(*list, n), true
	}
}

// read may suspect innocent rules, but not clear guilty ones.
func (r *rulesReader) read() own.Reading {
	var writers []ast.Node
	for r.grown = true; r.grown; {
		r.grown = false
		for _, root := range r.setup {
			r.readSetup(root)
		}
		for _, root := range r.reachable(r.playing) {
			r.add(&r.playing, root)
			r.followAll(root, root)
		}
		writers = r.writers()
		for _, n := range writers {
			r.add(&r.setup, n)
		}
	}
	reading := own.Reading{Whole: true}
	for _, root := range slices.Concat(r.setup, r.playing) {
		reading.Random = reading.Random || has(root, r.isRandom) || has(root, r.isOutside)
		reading.Whole = reading.Whole && !has(root, r.isUnknown)
	}
	writesIn := func(code []ast.Node) bool {
		return slices.ContainsFunc(code, func(root ast.Node) bool {
			return has(root, func(n ast.Node) bool { return slices.Contains(writers, n) })
		})
	}
	// Any function that is passed around may be a player, and so run in the middle of a game.
	reading.Memory = writesIn(r.playing) || writesIn(r.reachable(r.passedAround()))
	reading.Memory = reading.Memory || slices.ContainsFunc(r.playing, func(root ast.Node) bool { return has(root, r.isTable) })
	// What main changes may change between two audits.
	reading.Whole = reading.Whole && !writesIn(r.reachable(r.declarations(r.Package.Scope().Lookup("main"))))
	return reading
}

// readSetup takes the functions that root calls for setting up too, and those that it only names for playing.
func (r *rulesReader) readSetup(root ast.Node) {
	called := map[ast.Node]bool{}
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			called[r.calleeName(n)] = true
		case *ast.FuncLit:
			if called[n] || n == root {
				return true
			}
			r.keep(n)
			return false
		case *ast.Ident:
			r.followAll(n, root)
			for _, decl := range r.declarations(r.Info.Uses[n]) {
				if called[n] {
					r.add(&r.setup, decl)
				} else {
					r.keep(decl)
				}
			}
		}
		return true
	})
}

// keep notes a function that the rules may hold on to. One that gives more than plain values may make others.
func (r *rulesReader) keep(function ast.Node) {
	r.add(&r.playing, function)
	var results *ast.FieldList
	switch f := function.(type) {
	case *ast.FuncLit:
		results = f.Type.Results
	case *ast.FuncDecl:
		if results = f.Type.Results; f.Recv != nil {
			r.shareAll(f.Recv)
		}
	}
	if results != nil && slices.ContainsFunc(results.List, func(f *ast.Field) bool { return !isPlain(r.Info.TypeOf(f.Type)) }) {
		r.add(&r.setup, function)
	}
}

func isPlain(t types.Type) bool {
	if t == nil {
		return true
	}
	if list, ok := t.Underlying().(*types.Slice); ok {
		t = list.Elem()
	}
	return !refers(t)
}

// followAll follows the variables that are used in code and declared outside of within.
func (r *rulesReader) followAll(code, within ast.Node) {
	for n := range ast.Preorder(code) {
		if id, ok := n.(*ast.Ident); ok {
			if v, ok := r.Info.Uses[id].(*types.Var); ok && !v.IsField() && (v.Pos() < within.Pos() || v.Pos() >= within.End()) {
				r.follow(v)
			}
		}
	}
}

// follow notes a variable that outlasts a call of the rules, and whatever gives it its first value.
func (r *rulesReader) follow(v *types.Var) {
	if r.lasting[v] {
		return
	}
	r.lasting[v], r.grown = true, true
	var origin ast.Node // the innermost that declares it
	for n := range ast.Preorder(r.File) {
		if n.Pos() <= v.Pos() && v.Pos() < n.End() {
			switch n := n.(type) {
			case *ast.ValueSpec, *ast.AssignStmt, *ast.FuncDecl, *ast.FuncLit:
				origin = n
			case *ast.RangeStmt:
				origin = n.X
			}
		}
	}
	switch origin.(type) {
	case nil:
	case *ast.FuncDecl, *ast.FuncLit:
		r.followArguments(origin)
	default:
		r.add(&r.setup, origin)
	}
}

// followArguments notes what is passed in any call that may reach a function.
func (r *rulesReader) followArguments(function ast.Node) {
	byValue := slices.Contains(r.passedAround(), function)
	for n := range ast.Preorder(r.File) {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			continue
		}
		name, _ := r.calleeName(call).(*ast.Ident)
		_, throughVariable := r.Info.Uses[name].(*types.Var)
		if r.calleeName(call) == function || slices.Contains(r.declarations(r.Info.Uses[name]), function) || byValue && (throughVariable || name == nil) {
			for _, arg := range call.Args {
				r.add(&r.setup, arg)
			}
			if method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
				r.add(&r.setup, method.X)
			}
		}
	}
}

// passedAround lists the functions that are used as values anywhere.
func (r *rulesReader) passedAround() []ast.Node {
	return (&aliasing{Program: r.Program, lasting: map[types.Object]bool{}, shared: map[types.Object]bool{}}).stored(r.File)
}

// writers finds all that may change the lasting variables.
func (r *rulesReader) writers() (found []ast.Node) {
	if r.writesLasting([]ast.Node{r.File}) {
		for n := range ast.Preorder(r.File) {
			if r.writes(n) {
				found = append(found, n)
			}
		}
	}
	return found
}

// worldly are the packages, and the starts of paths, through which a compiled program learns of the world.
var worldly = strings.Fields("crypto/rand hash/maphash io net os runtime sync syscall time unsafe")

// isOutside is for what only a compiled program can do.
func (r *rulesReader) isOutside(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.GoStmt, *ast.SelectStmt, *ast.ChanType:
		return true
	case *ast.SelectorExpr:
		for _, spec := range r.File.Imports {
			path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked the quotes
			first, _, _ := strings.Cut(path, "/")
			name := library.Name(path)
			if spec.Name != nil {
				name = spec.Name.Name
			}
			if types.ExprString(n.X) == name && r.isUnknown(n.Sel) && (slices.Contains(worldly, path) || slices.Contains(worldly, first) || first == "math" && name == "rand") {
				return true
			}
		}
	}
	return false
}

// isUnknown is for a name from a package or a file that cannot be read.
func (r *rulesReader) isUnknown(n ast.Node) bool {
	id, ok := n.(*ast.Ident)
	_, defines := r.Info.Defs[id]
	return ok && !defines && r.Info.Uses[id] == nil && id.Name != "_"
}
