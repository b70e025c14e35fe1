package check

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Numbers refuses the numbers that Go accepts, but not as they were meant: it takes 1.000
// for 1, 1,000 for two numbers, and 1/10 for 0. It passes over all else that is wrong with
// the source, so it also serves a program that only the compiler can run.
func Numbers(name, source string) error {
	if !regexp.MustCompile(`\d[.,]000\b`).MatchString(source) && !hasFraction(source) {
		return nil // the compiler refuses the other ways, and Check explains them
	}
	p := newProgram(name)
	if p.parse(name, source) != nil {
		return nil
	}
	p.addImports()
	p.Library = library.New(p.fset, p.Info, true)
	complaints := p.typeErrors()
	return cmp.Or(p.refuseThousands(complaints), p.refuseFraction())
}

func (p *Program) refuseThousands(complaints []types.Error) error {
	return p.refuseTopmost(append(p.pointed(complaints), p.commaed()...), message.Refusal("script.type.thousands"))
}

// pointed finds the numbers like 1.000 or 2.500 that end up where a whole number is wanted.
func (p *Program) pointed(complaints []types.Error) (places []token.Pos) {
	grouped := regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	notWhole := regexp.MustCompile(`float.*(?:\) (?:as|to type) u?int\d*\b|truncated|must be integer)|^cannot range over .*float|mismatched types (?:int and float64|float64 and int)`)
	values := p.firstValues()
	// follow goes back from a whole number to those that it is made of.
	var follow func(e ast.Expr, round bool)
	follow = func(e ast.Expr, round bool) {
		switch e := ast.Unparen(e).(type) {
		case *ast.BasicLit:
			if grouped.MatchString(e.Value) && (!round || strings.HasSuffix(e.Value, "000")) {
				places = append(places, e.Pos())
			}
		case *ast.UnaryExpr:
			follow(e.X, round)
		case *ast.BinaryExpr: // 1.125 * 8 is a fair way to make 9
			follow(e.X, true)
			follow(e.Y, true)
		case *ast.CallExpr:
			if p.Info.Types[e.Fun].IsType() && len(e.Args) == 1 {
				if name, ok := e.Args[0].(*ast.Ident); ok {
					follow(name, true)
				}
			}
		case *ast.Ident:
			if value := values[p.Info.Uses[e]]; value != nil {
				delete(values, p.Info.Uses[e])
				follow(value, true)
			}
		}
	}
	for n := range ast.Preorder(p.File) {
		e, ok := n.(ast.Expr)
		if !ok {
			continue
		}
		refused := slices.ContainsFunc(complaints, func(c types.Error) bool { return c.Pos == e.Pos() && notWhole.MatchString(c.Msg) })
		if refused || p.isWhole(e) {
			follow(e, false)
		}
	}
	return places
}

// firstValues returns what each constant and variable is given, if nothing else says its type or changes it.
func (p *Program) firstValues() map[types.Object]ast.Expr {
	values := map[types.Object]ast.Expr{}
	var changed []types.Object
	for n := range ast.Preorder(p.File) {
		switch n := n.(type) {
		case *ast.ValueSpec:
			for i, name := range n.Names {
				if n.Type == nil && len(n.Values) == len(n.Names) {
					values[p.Info.Defs[name]] = n.Values[i]
				}
			}
		case *ast.AssignStmt:
			for i, left := range n.Lhs {
				name, _ := left.(*ast.Ident)
				changed = append(changed, p.Info.Uses[name])
				if len(n.Lhs) == len(n.Rhs) {
					values[p.Info.Defs[name]] = n.Rhs[i]
				}
			}
		}
	}
	for _, o := range append(changed, nil) {
		delete(values, o)
	}
	return values
}

// commaed finds the numbers like 1,000 in a list that Go accepts. Nobody writes zero as 000, but
// 1,500 may well be two numbers, and so may the 111,000,111 of a pattern.
func (p *Program) commaed() (places []token.Pos) {
	grouped := regexp.MustCompile(`^[1-9]\d{0,2}(?:,\d{3})*,000(?:$|[^\d.,]|,\D)`)
	for n := range ast.Preorder(p.File) {
		if number, ok := n.(*ast.BasicLit); ok && number.Kind == token.INT && grouped.MatchString(p.textFrom(number.Pos())) {
			places = append(places, number.Pos())
		}
	}
	return places
}
