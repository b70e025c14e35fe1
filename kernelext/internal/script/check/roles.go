package check

import (
	"go/types"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// roles are the functions that the product calls, and how each must begin.
var roles = map[string]struct {
	heading, signature string
	missing            message.Key
}{
	"Move":     {"func Move(b lab.Board) int", "(lab.Board)(int)", "script.role.Move"},
	"Reward":   {"func Reward(s lab.Step) float64", "(lab.Step)(float64)", "script.role.Reward"},
	"Evaluate": {"func Evaluate(b lab.Board) float64", "(lab.Board)(float64)", "script.role.Evaluate"},
	"Decide":   {"func Decide(r lab.Round) int", "(lab.Round)(int)", "script.role.Decide"},
	"Choose":   {"func Choose(b lab.Battle) int", "(lab.Battle)(int)", "script.role.Choose"},
	"Judge":    {"func Judge(b lab.Battle) float64", "(lab.Battle)(float64)", "script.role.Judge"},
	"main":     {"func main()", "()()", "script.role.main"},
}

// Require returns a fault unless the program has the named function, with the right signature.
func (p *Program) Require(name string) error {
	role, scope := roles[name], p.Package.Scope()
	f, ok := scope.Lookup(name).(*types.Func)
	if !ok {
		if near, ok := scope.Lookup(nearest(name, scope.Names())).(*types.Func); ok {
			return p.Refuse(near.Pos(), message.Refusal("script.role.name", near.Name(), role.heading))
		}
		return p.Refuse(0, message.Refusal(role.missing, p.Name(), role.heading))
	}
	s := f.Signature()
	if s.TypeParams().Len() > 0 || s.Variadic() || spell(s.Params())+spell(s.Results()) != role.signature {
		return p.Refuse(f.Pos(), message.Refusal("script.role.signature", name, role.heading))
	}
	return nil
}

func spell(tuple *types.Tuple) string {
	var names []string
	for v := range tuple.Variables() {
		names = append(names, types.TypeString(types.Unalias(v.Type()), (*types.Package).Name))
	}
	return "(" + strings.Join(names, ", ") + ")"
}
