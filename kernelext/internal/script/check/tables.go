package check

import (
	"go/ast"
	"go/types"
	"slices"
)

// tableMethod returns the name of the method that n names, if it may be one of a lab.Table.
func (p *Program) tableMethod(n ast.Node) string {
	id, _ := n.(*ast.Ident)
	if f, ok := p.Info.Uses[id].(*types.Func); ok && f.Signature().Recv() != nil {
		if owner := f.Signature().Recv().Type(); isLab(owner, "Table") || types.IsInterface(owner) {
			return f.Name()
		}
	}
	return ""
}

// writesTable reports whether a move may change a lab.Table. Setting up may fill one, unless it stores the means to do so.
func (p *Program) writesTable(setup, moving []ast.Node) bool {
	writes := func(n ast.Node) bool { return slices.Contains([]string{"Set", "SetBoard", "Reset"}, p.tableMethod(n)) }
	called := map[ast.Node]bool{}
	stores := func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok {
			if method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
				called[method.Sel] = true
			}
		}
		return writes(n) && !called[n]
	}
	return slices.ContainsFunc(moving, func(root ast.Node) bool { return has(root, writes) }) ||
		slices.ContainsFunc(setup, func(root ast.Node) bool { return has(root, stores) })
}

// isTable is for any use of a lab.Table, whose values are nowhere in the code.
func (p *Program) isTable(n ast.Node) bool {
	e, ok := n.(ast.Expr)
	return ok && isLab(p.Info.TypeOf(e), "Table")
}
