package lower

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

var printers = []string{"fmt.Print", "fmt.Println", "fmt.Printf", library.LabPath + ".Show"}

// expressionStatement writes a call. One that prints is skipped while the machine is
// muted, so that a debugging line in a search does not spend the search's steps.
func (f *function) expressionStatement(e ast.Expr) {
	call, ok := ast.Unparen(e).(*ast.CallExpr)
	if !ok || !slices.Contains(printers, f.fullName(call)) {
		f.hoist(e)
		return
	}
	write := func() { f.hoist(call) }
	if slices.ContainsFunc(call.Args, f.mayChangeSomething) {
		f.hoistParts(call)
		write = func() { f.settle(call) }
	}
	past, slots := f.newLabel(), f.slots
	f.emit(&line{formula: "%s", operands: []*machine.Var{f.m.Muted}, target: past})
	f.charged(write)
	f.place(past)
	f.slots = slots
}

// fullName is that of the function or method that a call names, or "".
func (f *function) fullName(call *ast.CallExpr) string {
	if fn, ok := typeutil.Callee(f.Info, call).(*types.Func); ok {
		return fn.FullName()
	}
	return ""
}

// mayChangeSomething is false for an expression whose calls only measure, format, or read a board.
func (f *function) mayChangeSomething(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		if call, ok := n.(*ast.CallExpr); ok && !f.Info.Types[call.Fun].IsType() && !f.onlyReads(call) {
			return true
		}
	}
	return false
}

func (f *function) onlyReads(call *ast.CallExpr) bool {
	if builtin, ok := typeutil.Callee(f.Info, call).(*types.Builtin); ok {
		return slices.Contains([]string{"len", "cap", "min", "max"}, builtin.Name())
	}
	name := f.fullName(call)
	if method, ok := strings.CutPrefix(name, "("+library.LabPath+".Board)."); ok {
		return method != "Random" && method != "Pick" // these roll dice
	}
	takesFunction := slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		_, ok := f.typeOf(arg).Underlying().(*types.Signature)
		return ok
	})
	return !takesFunction && slices.ContainsFunc([]string{"fmt.Sprint", "strings.", "strconv.Itoa", "strconv.Format", "math."}, func(prefix string) bool {
		return strings.HasPrefix(name, prefix)
	})
}
