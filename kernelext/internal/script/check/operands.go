package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// explainOperand is for the errors whose cure depends on the expression around them.
// It returns where to point and what to say, or a nil cause.
func (p *Program) explainOperand(e types.Error) (pos token.Pos, cause error) {
	truncated := regexp.MustCompile(`\(untyped float constant.*truncated`).MatchString(e.Msg)
	named := regexp.MustCompile(`^cannot use .*(?:untyped string constant[^)]*|of type string)\) as int value in argument`).MatchString(e.Msg)
	for n := range ast.Preorder(p.File) {
		for _, question := range questionsOf(n) {
			if _, uncalled := p.Info.TypeOf(question).(*types.Signature); uncalled && n.Pos() <= e.Pos && e.Pos < question.End() {
				return question.Pos(), message.Refusal("script.type.uncalled", p.textOf(question))
			}
		}
		switch n := n.(type) {
		case *ast.BinaryExpr:
			if sign := joining(n); sign != nil && n.Pos() <= e.Pos && e.Pos < n.End() {
				return sign.OpPos, message.Refusal("script.type.single", sign.Op.String())
			}
			if !truncated || slices.Contains([]token.Token{token.REM, token.SHL, token.SHR, token.AND, token.OR, token.XOR, token.AND_NOT}, n.Op) {
				continue // the last take no decimals at all
			}
			for _, pair := range [][2]ast.Expr{{n.X, n.Y}, {n.Y, n.X}} {
				if decimal, whole := pair[0], pair[1]; decimal.Pos() == e.Pos && p.Info.Types[decimal].Value != nil && p.isWhole(whole) {
					return whole.Pos(), message.Refusal("script.type.wrap", p.textOf(ast.Unparen(whole)), p.textOf(decimal))
				}
			}
		case *ast.CallExpr:
			if method, ok := n.Fun.(*ast.SelectorExpr); ok && named && len(n.Args) == 1 && n.Args[0].Pos() == e.Pos && p.takesSquare(method) && p.mayNameSquare(n.Args[0]) {
				return e.Pos, message.Refusal("script.type.square", p.textOf(method), p.textOf(method.X), p.textOf(n.Args[0]))
			}
		}
	}
	return token.NoPos, nil
}

// questionsOf returns the parts of n that must be true or false.
func questionsOf(n ast.Node) []ast.Expr {
	switch n := n.(type) {
	case *ast.IfStmt:
		return []ast.Expr{n.Cond}
	case *ast.ForStmt:
		if n.Cond != nil {
			return []ast.Expr{n.Cond}
		}
	case *ast.BinaryExpr:
		if n.Op == token.LAND || n.Op == token.LOR {
			return []ast.Expr{n.X, n.Y}
		}
	}
	return nil
}

// joining finds the single & or | between two comparisons: Go reads a > 0 & b > 0 as (a > (0 & b)) > 0.
func joining(e *ast.BinaryExpr) *ast.BinaryExpr {
	comparing := token.EQL.Precedence()
	first, ok := e.X.(*ast.BinaryExpr)
	if !ok || e.Op.Precedence() != comparing || first.Op.Precedence() != comparing {
		return nil
	}
	if sign, ok := first.Y.(*ast.BinaryExpr); ok && (sign.Op == token.AND || sign.Op == token.OR) {
		return sign
	}
	return nil
}

func (p *Program) textOf(e ast.Expr) string {
	f := p.fileAt(e.Pos())
	return strings.Join(strings.Fields(f.source[f.Offset(e.Pos()):f.Offset(e.End())]), " ")
}

func (p *Program) isWhole(e ast.Expr) bool {
	t := p.Info.TypeOf(e)
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&types.IsInteger != 0 && basic.Info()&types.IsUntyped == 0
}

// takesSquare recognises the methods of a board whose argument is the number of a square.
func (p *Program) takesSquare(method *ast.SelectorExpr) bool {
	used := p.Info.Uses[method.Sel]
	return used != nil && used.Pkg() != nil && used.Pkg().Path() == library.LabPath &&
		slices.Contains([]string{"At", "Mine", "Theirs", "File", "MyRank", "TheirRank"}, used.Name())
}

// mayNameSquare is false for a constant text, such as "5", that names no square of chess.
func (p *Program) mayNameSquare(e ast.Expr) bool {
	value := p.Info.Types[e].Value
	return value == nil || regexp.MustCompile(`^"[a-hA-H][1-8]"$`).MatchString(value.ExactString())
}
