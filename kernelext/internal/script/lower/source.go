package lower

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// source spells the finished functions out for Yaegi. Their steps have been
// counted, so nothing that is done here for speed changes what a program pays.
func (p *program) source(initialiser *machine.Func) string {
	var out strings.Builder
	roots := append([]*machine.Func{initialiser}, p.entries...)
	for _, f := range p.unnamed {
		roots = append(roots, f.core)
	}
	for i := 0; i < len(roots); i++ {
		lines := p.region(roots[i])
		for _, l := range lines {
			if l.callee != nil && !slices.Contains(roots, l.callee) {
				roots = append(roots, l.callee)
			}
		}
		fmt.Fprintf(&out, "func %s() {\n", roots[i].Name)
		p.spell(&out, tidy(append(lines, &line{}))) // it ends by paying nothing: a return that two jumps reach hangs Yaegi
		out.WriteString("}\n")
	}
	return out.String()
}

// tidy drops the jumps and labels that do nothing, since they would part the actions around them.
func tidy(lines []*line) []*line {
	var kept []*line
	wanted := map[*label]bool{}
	for i, l := range lines {
		if l.target == nil || l.formula != "" || !startsAt(lines[i+1:], l.target) {
			kept, wanted[l.target] = append(kept, l), true
		}
	}
	return slices.DeleteFunc(kept, func(l *line) bool { return l.mark != nil && !wanted[l.mark] })
}

func startsAt(lines []*line, at *label) bool {
	return lines[0].mark == at || lines[0].mark != nil && startsAt(lines[1:], at)
}

// isAction reports whether the machine can carry a line out.
func (l *line) isAction() bool {
	return l.formula == "" && l.callee == nil && l.target == nil && l.mark == nil
}

// spell writes a function's body.
func (p *program) spell(out *strings.Builder, lines []*line) {
	names := map[*label]string{}
	for i, l := range slices.Backward(lines) { // labels that stand together become one
		if l.mark != nil && lines[i+1].mark != nil {
			names[l.mark] = names[lines[i+1].mark]
		} else if l.mark != nil {
			names[l.mark] = fmt.Sprint("L", i)
		}
	}
	for i := 0; i < len(lines); i++ {
		switch l := lines[i]; {
		case l.mark != nil && lines[i+1].mark != nil:
		case l.mark != nil:
			fmt.Fprintf(out, "%s:\n", names[l.mark])
		case l.target != nil && l.formula != "":
			fmt.Fprintf(out, "if %s { goto %s }\n", p.expression(l), names[l.target])
		case l.target != nil:
			fmt.Fprintf(out, "goto %s\n", names[l.target])
		case l.callee != nil:
			fmt.Fprintf(out, "%s()\n", l.callee.Name)
		case l.formula != "":
			fmt.Fprintln(out, p.assignment(l))
		default:
			first := i
			for i+1 < len(lines) && lines[i+1].isAction() {
				i++
			}
			fmt.Fprintln(out, p.actions(lines[first:i+1]))
		}
	}
}

func (p *program) expression(l *line) string {
	names := make([]any, len(l.operands))
	for i := range l.operands {
		names[i] = p.operand(l, i)
	}
	return fmt.Sprintf(l.formula, names...)
}

// operand spells a line's i-th. Yaegi reads a constant more quickly than a variable. It is
// told of one only on the right of a variable, so that it works nothing out beforehand.
func (p *program) operand(l *line, i int) string {
	v := l.operands[i]
	if i == 1 && v.IsWholeConstant() && !l.operands[0].IsWholeConstant() && (!v.Known.IsZero() || !strings.ContainsAny(strings.ReplaceAll(l.formula, "%s", ""), "/%")) {
		return p.m.Literal(v)
	}
	return p.m.Mention(v)
}

func (p *program) assignment(l *line) string {
	dest := p.m.Mention(l.dest.Var)
	if (l.formula == "%s + %s" || l.formula == "%s - %s") && l.operands[0] == l.dest.Var { // Yaegi does these in one go
		return fmt.Sprintf("%s %c= %s", dest, l.formula[3], p.operand(l, 1))
	}
	return dest + " = " + p.expression(l)
}

// actions returns one statement for several lines. Yaegi is quicker at a payment that stands alone.
func (p *program) actions(lines []*line) string {
	if l := lines[0]; len(lines) == 1 && l.action == nil && l.source.Var == nil {
		return fmt.Sprintf("%s -= %d", p.m.Mention(p.m.Fuel), l.price)
	}
	actions := make([]machine.Action, len(lines))
	for i, l := range lines {
		switch {
		case l.action != nil:
			actions[i] = l.action
		case l.points:
			actions[i] = p.m.Point(l.dest, l.source)
		case l.source.Var != nil:
			actions[i] = p.m.Move(l.dest, l.source)
		default:
			actions[i] = p.m.Pay(l.price)
		}
	}
	return p.m.Statement(actions)
}
