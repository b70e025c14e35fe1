package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// explainAssignment is for = in place of :=, and the other way round, where Go complains
// of something else, and for a := that cannot do with _ alone. It returns where to point and what to say, or a nil cause.
func (p *Program) explainAssignment(e types.Error) (pos token.Pos, cause error) {
	unused := strings.Contains(e.Msg, "declared and not used")
	for n := range ast.Preorder(p.File) {
		switch n := n.(type) {
		case *ast.RangeStmt:
			if name, ok := n.Value.(*ast.Ident); ok && name.Pos() == e.Pos && n.Tok == token.ASSIGN && strings.HasPrefix(e.Msg, "undefined: ") {
				return n.TokPos, message.Refusal("script.name.undeclared", name.Name)
			}
			switch made := p.made(n.Key, n.Value); {
			case len(made) == 0 && n.TokPos == e.Pos && strings.HasPrefix(e.Msg, "no new variables"):
				return e.Pos, message.Refusal("script.type.blank")
			case len(made) == 1 && made[0].Pos() == e.Pos && unused:
				return e.Pos, message.Refusal("script.type.unused.range", made[0].Name, p.textOf(n.X))
			}
		case *ast.AssignStmt:
			if n.TokPos == e.Pos && strings.HasPrefix(e.Msg, "no new variables") && !slices.ContainsFunc(n.Lhs, func(e ast.Expr) bool { return p.textOf(e) != "_" }) {
				return e.Pos, message.Refusal("script.type.blank")
			}
			if made := p.made(n.Lhs...); len(made) == 1 && made[0].Pos() == e.Pos && unused && (len(n.Lhs) > 1 || !p.hidesVariable(made[0])) {
				return e.Pos, message.Refusal("script.type.unused.alone", made[0].Name)
			}
			name, ok := n.Lhs[0].(*ast.Ident)
			switch {
			case !ok || name.Pos() != e.Pos || len(n.Lhs) > 1:
			case n.Tok == token.ASSIGN && strings.Contains(e.Msg, "(built-in"): // such as new or max
				return e.Pos, message.Refusal("script.name.undeclared", name.Name)
			case n.Tok == token.DEFINE && unused && p.hidesVariable(name):
				return n.TokPos, message.Refusal("script.type.no-new")
			}
		}
	}
	return token.NoPos, nil
}

// made returns those of the names left of a := that are new variables.
func (p *Program) made(left ...ast.Expr) (names []*ast.Ident) {
	for _, e := range left {
		if name, ok := e.(*ast.Ident); ok && name.Name != "_" && p.Info.Defs[name] != nil {
			names = append(names, name)
		}
	}
	return names
}

// hidesVariable reports whether declaring name hides a variable of the same type.
func (p *Program) hidesVariable(name *ast.Ident) bool {
	made := p.Info.Defs[name]
	if made == nil || made.Parent() == nil {
		return false
	}
	_, outer := made.Parent().Parent().LookupParent(name.Name, name.Pos())
	hidden, ok := outer.(*types.Var)
	return ok && types.Identical(hidden.Type(), made.Type())
}
