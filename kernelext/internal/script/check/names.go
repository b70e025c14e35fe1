package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/spelling"
	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// outside are the packages that students reach for, and cannot have.
var outside = strings.Fields("os io ioutil bufio net http exec syscall unsafe reflect runtime sync filepath log json")

// explainUnknown is for a name that means nothing where it stands.
func (p *Program) explainUnknown(id *ast.Ident, parent ast.Node) error {
	selector, _ := parent.(*ast.SelectorExpr)
	if selector != nil && selector.Sel == id {
		return p.explainMember(selector)
	}
	if field, ok := parent.(*ast.Field); ok && field.Names == nil && id.Name == "b" {
		return message.Refusal("script.name.untyped")
	}
	if method := p.methodAtHand(id); method != "" {
		return message.Refusal("script.name.near", id.Name, method)
	}
	if library.Has(library.LabPath, id.Name) && !p.callsLabsType(id, parent) {
		return message.Refusal("script.name.near", id.Name, message.In("lab", id.Name))
	}
	if selector != nil && slices.Contains(outside, id.Name) {
		return notOffered(id.Name)
	}
	if near := nearest(id.Name, p.candidates(id, selector != nil)); near != "" {
		return message.Refusal("script.name.near", id.Name, near)
	}
	assignment, _ := parent.(*ast.AssignStmt)
	switch {
	case assignment != nil && assignment.Tok == token.ASSIGN && id.Pos() < assignment.TokPos:
		return message.Refusal("script.name.undeclared", id.Name)
	case id.Name == "X" || id.Name == "O":
		return message.Refusal("script.name.unquoted", id.Name)
	case p.returnedAsText(id, parent):
		return message.Refusal("script.name.text", id.Name)
	case selector != nil && (selector.Sel.Name == "Check" || selector.Sel.Name == "Hint"):
		return message.Refusal("script.name.checker", id.Name)
	case !p.inMainPart(id.Pos()) || p.madeInMainPart(id.Name):
		return message.Refusal("script.name.unknown", id.Name)
	case id.Name == "b" && p.madeInThisCell("b"):
		return message.Refusal("script.name.board")
	case id.Name == "b":
		return message.Refusal("script.name.board.gone")
	}
	return message.Refusal("script.name.forgotten", id.Name)
}

// returnedAsText reports whether id is all that a function returns, where it must return a string.
func (p *Program) returnedAsText(id *ast.Ident, parent ast.Node) bool {
	if statement, ok := parent.(*ast.ReturnStmt); !ok || len(statement.Results) != 1 {
		return false
	}
	var results *ast.FieldList // of the innermost function around id
	for n := range ast.Preorder(p.File) {
		if n.Pos() > id.Pos() || id.Pos() >= n.End() {
			continue
		}
		switch n := n.(type) {
		case *ast.FuncDecl:
			results = n.Type.Results
		case *ast.FuncLit:
			results = n.Type.Results
		}
	}
	return results.NumFields() == 1 && p.Info.TypeOf(results.List[0].Type) == types.Typ[types.String]
}

// inScope lists what can be named at pos, from the innermost out.
func (p *Program) inScope(pos token.Pos) (objects []types.Object) {
	for scope := p.Package.Scope().Innermost(pos); scope != nil; scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, o := scope.LookupParent(name, pos); o != nil {
				objects = append(objects, o)
			}
		}
	}
	return objects
}

// callsLabsType reports whether id is called as a function, where lab has only a type of that name.
func (p *Program) callsLabsType(id *ast.Ident, parent ast.Node) bool {
	call, ok := parent.(*ast.CallExpr)
	lab, err := p.Library.Import(library.LabPath)
	if !ok || call.Fun != id || err != nil {
		return false
	}
	_, isType := lab.Scope().Lookup(id.Name).(*types.TypeName)
	return isType
}

// beingDeclared reports whether id is part of the value that o is given.
func (p *Program) beingDeclared(o types.Object, id *ast.Ident) bool {
	for n := range ast.Preorder(p.File) {
		if spec, ok := n.(*ast.ValueSpec); ok && spec.Pos() <= o.Pos() && o.Pos() < id.Pos() && id.Pos() < spec.End() {
			return slices.ContainsFunc(spec.Names, func(name *ast.Ident) bool { return name.Pos() == o.Pos() })
		}
	}
	return false
}

// candidates are the names for which id may be a slip. Before a dot, no function fits and none of
// Go's own names. Nor does one of those fit a name with a capital, unless that is all the difference.
func (p *Program) candidates(id *ast.Ident, dotted bool) (names []string) {
	for _, o := range p.inScope(id.Pos()) {
		_, isFunc := o.(*types.Func)
		fits := !isFunc || !dotted
		if o.Parent() == types.Universe {
			fits = !dotted && (!id.IsExported() || strings.EqualFold(o.Name(), id.Name))
		}
		if fits && (o.Parent() != p.Package.Scope() || !p.beingDeclared(o, id)) {
			names = append(names, o.Name())
		}
	}
	if dotted {
		for _, path := range library.Paths() {
			names = append(names, library.Name(path))
		}
	}
	return names
}

// methodAtHand finds a local variable that has a member called id, and returns the two as in "b.Free".
func (p *Program) methodAtHand(id *ast.Ident) string {
	for _, o := range p.inScope(id.Pos()) {
		if v, ok := o.(*types.Var); ok && v.Parent() != p.Package.Scope() && slices.Contains(p.members(v.Type()), id.Name) {
			return v.Name() + "." + id.Name
		}
	}
	return ""
}

// inMainPart reports whether pos lies below a cell's %%.
func (p *Program) inMainPart(pos token.Pos) bool {
	main, ok := p.Package.Scope().Lookup("main").(*types.Func)
	return ok && main.Scope() != nil && main.Scope().Contains(pos) && strings.HasPrefix(p.Name(), "Cell[")
}

func (p *Program) madeInMainPart(name string) bool {
	for id := range p.Info.Defs {
		if id.Name == name && p.inMainPart(id.Pos()) {
			return true
		}
	}
	return false
}

func (p *Program) madeInThisCell(name string) bool {
	for id := range p.Info.Defs {
		if id.Name == name && p.fset.Position(id.Pos()).Filename == p.Name() {
			return true
		}
	}
	return false
}

func (p *Program) explainMember(e *ast.SelectorExpr) error {
	owner, name := types.ExprString(e.X), e.Sel.Name
	var known []string
	crowded := false // a big package's names are too many to list
	id, _ := e.X.(*ast.Ident)
	if imported, ok := p.Info.Uses[id].(*types.PkgName); ok {
		switch path := imported.Imported().Path(); {
		case path == library.LabPath && library.Has(path, name):
			return message.Refusal("script.refused.lab", name)
		case library.Withheld(path, name) != "":
			return message.Refusal(library.Withheld(path, name), name)
		case path == "fmt" && strings.HasPrefix(name, "scan"):
			return message.Refusal("script.refused.input", name)
		}
		if method := p.methodAtHand(e.Sel); method != "" {
			return message.Refusal("script.name.near", owner+"."+name, method)
		}
		known = imported.Imported().Scope().Names()
		crowded = len(known) > 30
	} else if t := p.Info.TypeOf(e.X); t != nil {
		known = p.members(t)
	}
	if near := nearest(name, known); near != "" {
		return message.Refusal("script.name.near", owner+"."+name, owner+"."+near)
	}
	if len(known) == 0 || crowded {
		return message.Refusal("script.name.member", owner, name)
	}
	return message.Refusal("script.name.members", owner, name, known)
}

func (p *Program) members(t types.Type) []string {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	var names []string
	add := func(o types.Object) {
		if (o.Exported() || o.Pkg() == p.Package) && !slices.Contains(names, o.Name()) {
			names = append(names, o.Name())
		}
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			add(method.Obj())
		}
	}
	if s, ok := t.Underlying().(*types.Struct); ok {
		for field := range s.Fields() {
			add(field)
		}
	}
	return names
}

// nearest returns the known name that typed is most likely a slip for, or "".
func nearest(typed string, known []string) string {
	best, least := "", len(typed)/3+1
	for _, name := range known {
		if d := spelling.Distance(strings.ToLower(typed), strings.ToLower(name)); d < least && name != typed {
			best, least = name, d
		}
	}
	return best
}
