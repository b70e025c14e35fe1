package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// explainAssignment is for = in place of :=, and the other way round, where Go complains
// of something else. It returns where to point and what to say, or a nil cause.
func (p *Program) explainAssignment(e types.Error) (pos token.Pos, cause error) {
	for n := range ast.Preorder(p.File) {
		switch n := n.(type) {
		case *ast.RangeStmt:
			if name, ok := n.Value.(*ast.Ident); ok && name.Pos() == e.Pos && n.Tok == token.ASSIGN && strings.HasPrefix(e.Msg, "undefined: ") {
				return n.TokPos, message.Refusal("script.name.undeclared", name.Name)
			}
		case *ast.AssignStmt:
			name, ok := n.Lhs[0].(*ast.Ident)
			switch {
			case !ok || name.Pos() != e.Pos || len(n.Lhs) > 1:
			case n.Tok == token.ASSIGN && strings.Contains(e.Msg, "(built-in"): // such as new or max
				return e.Pos, message.Refusal("script.name.undeclared", name.Name)
			case n.Tok == token.DEFINE && strings.Contains(e.Msg, "declared and not used") && p.hidesVariable(name):
				return n.TokPos, message.Refusal("script.type.no-new")
			}
		}
	}
	return token.NoPos, nil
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
