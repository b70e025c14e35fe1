package check

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// hasFraction is a quick test for whether refuseFraction may find anything.
func hasFraction(source string) bool {
	var kinds [3]token.Token
	for _, w := range scan(source, len(source)) {
		if w.kind == token.LPAREN || w.kind == token.RPAREN || w.kind == token.SUB {
			continue
		}
		if kinds = [3]token.Token{kinds[1], kinds[2], w.kind}; kinds == [3]token.Token{token.INT, token.QUO, token.INT} {
			return true
		}
	}
	return false
}

// refuseFraction refuses the like of 1/10 as a decimal setting of lab's. Anywhere else it is
// Go's to work out: a program must print what Go prints, and some exercises teach this slip.
func (p *Program) refuseFraction() error {
	var lossy []*ast.BinaryExpr
	for n := range ast.Preorder(p.File) {
		call, ok := n.(*ast.CallExpr)
		if !ok || !strings.HasPrefix(p.textOf(call.Fun), "lab.With") {
			continue
		}
		for _, e := range call.Args {
			if p.Info.TypeOf(e) != types.Typ[types.Float64] || !allWhole(e) {
				continue
			}
			for part := range ast.Preorder(e) {
				if d, ok := part.(*ast.BinaryExpr); ok && d.Op == token.QUO && p.leavesRemainder(d) {
					lossy = append(lossy, d)
				}
			}
		}
	}
	if len(lossy) == 0 {
		return nil
	}
	d := topmost(p.fset, lossy, (*ast.BinaryExpr).Pos)
	divisor := p.Info.Types[d.Y].Value.String()
	return p.Refuse(d.OpPos, message.Refusal("script.type.fraction", p.textOf(d), p.textOf(d.X)+"/"+divisor+".0"))
}

// allWhole reports whether e is made of nothing but whole numbers in figures.
func allWhole(e ast.Expr) bool {
	return !has(e, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.BinaryExpr, *ast.UnaryExpr, *ast.ParenExpr:
			return false
		case *ast.BasicLit:
			return n.Kind != token.INT
		}
		return true
	})
}

func (p *Program) leavesRemainder(d *ast.BinaryExpr) bool {
	x, y := p.Info.Types[d.X].Value, p.Info.Types[d.Y].Value
	return x != nil && y != nil && constant.Sign(y) != 0 && constant.ToInt(constant.BinaryOp(x, token.QUO, y)).Kind() != constant.Int
}
