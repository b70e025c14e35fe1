package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// explainCall is for a function that is called where it should be handed over, or taken from lab
// in place of the board, and for a number that is called to multiply it. It returns where to point and what to say, or a nil cause.
func (p *Program) explainCall(e types.Error) (pos token.Pos, cause error) {
	lacking := strings.HasPrefix(e.Msg, "not enough arguments")
	ast.PreorderStack(p.File, nil, func(n ast.Node, above []ast.Node) bool {
		call, ok := n.(*ast.CallExpr)
		if ok && call.Pos() == e.Pos && len(call.Args) == 1 && strings.Contains(e.Msg, "cannot call") && p.isNumber(call.Fun) {
			pos, cause = call.Lparen, message.Refusal("script.type.times")
		}
		if !ok || e.Pos <= call.Lparen || e.Pos > call.Rparen {
			return true
		}
		empty := lacking && len(call.Args) == 0
		_, plain := call.Fun.(*ast.Ident)
		if outer, ok := above[len(above)-1].(*ast.CallExpr); ok && strings.HasSuffix(p.textOf(outer.Fun), ".Check") && (empty || plain && e.Msg == "undefined: b") {
			pos, cause = call.Pos(), message.Refusal("script.type.called", p.textOf(call.Fun))
		} else if member, ok := call.Fun.(*ast.SelectorExpr); ok && empty && p.textOf(member.X) == "lab" {
			if method := p.methodAtHand(member.Sel); method != "" {
				pos, cause = call.Pos(), message.Refusal("script.type.player", p.textOf(member), method)
			}
		}
		return true
	})
	return pos, cause
}

func (p *Program) isNumber(e ast.Expr) bool {
	name, _ := e.(*ast.Ident)
	v, ok := p.Info.Uses[name].(*types.Var)
	return ok && (v.Type() == types.Typ[types.Float64] || v.Type() == types.Typ[types.Int])
}

// explainComma is for a value too many, on a line where a comma may be meant as part of a number or a list.
func (p *Program) explainComma(e types.Error) error {
	if !regexp.MustCompile(`^(?:too many|extra init expr|assignment mismatch: 1 variable)`).MatchString(e.Msg) || !p.Owns(e.Pos) {
		return nil
	}
	f := p.fileAt(e.Pos)
	line := codeAt(f.source, f.Offset(e.Pos))
	_, wanted, typed := strings.Cut(e.Msg, "want (")
	switch {
	case regexp.MustCompile(`\b[1-9]\d{0,2},\d00\b`).MatchString(line),
		typed && !strings.Contains(wanted, "float64") && regexp.MustCompile(`\b[1-9]\d{0,2},\d{3}\b`).MatchString(line):
		return message.Refusal("script.type.thousands")
	case !typed && regexp.MustCompile(`=\s*\d+(?:\s*,\s*\d+){2}`).MatchString(line):
		return message.Refusal("script.syntax.list")
	case regexp.MustCompile(`\d,\d`).MatchString(line) && (!typed || strings.Contains(wanted, "float64")):
		return message.Refusal("script.type.decimal")
	}
	return nil
}
