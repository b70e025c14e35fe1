package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// A value is an operand of the core: a variable, or a place inside one. It is
// read by the line that uses it, not when it is made.
type value struct {
	text string
	typ  types.Type
	// constant is set if the value is a global that never changes, and known is what it holds.
	constant *machine.Var
	known    reflect.Value
	// recipe is set if the value is a literal made of constants alone. It fills in a new copy.
	recipe func(into reflect.Value)
	// opposite is the comparison that is true when this one is false, if there is one.
	opposite string
	// pointer is the variable that points at the value, if one does.
	pointer string
	// entry holds the map and the key, if the value is an entry to be assigned.
	entry []value
	// from is the one line that sets the value, if it is a temporary.
	from *line
}

func (v value) isVariable() bool { return !strings.ContainsAny(v.text, ".[*") }

// A line is "dest = text", or text alone; with a target, text is the condition of a jump, or empty.
type line struct {
	dest, text string
	target     *label
	// mark, if set, makes the line only the place of a label.
	mark *label
}

// A label is a place to jump to.
type label struct {
	owner *function
	name  string
}

type temporary struct {
	name string
	typ  reflect.Type
}

// A function is the lowering of one function of the core, under way.
type function struct {
	*program
	core     *machine.Func
	bindings substitution

	locals     []temporary
	held, free []temporary
	variables  map[*types.Var]value
	hoisted    map[ast.Expr][]value

	// entry takes the arguments; failures are the lines that only a failed check reaches.
	entry, lines, failures []*line
	// last is the end of the function.
	last label
	// cost counts the steps of the block being written, and slots what each call pays for its frame.
	cost, slots int
	// loops counts those that the statement is inside, and rate is what its lines cost there, if more than 1.
	loops, rate int

	closure
	flow
}

func (p *program) newFunction(core *machine.Func, bindings substitution) *function {
	return &function{
		program: p, core: core, bindings: bindings,
		variables: map[*types.Var]value{}, hoisted: map[ast.Expr][]value{},
	}
}

func (f *function) typeOf(e ast.Expr) types.Type { return f.bindings.apply(f.Info.TypeOf(e)) }

// reach notes that the lowering is at pos, if that lies in the student's file.
func (f *function) reach(pos token.Pos) {
	if f.Owns(pos) {
		f.at = pos
	}
}

// site is pos if a fault there is the student's to see, and no position inside the library.
func (f *function) site(pos token.Pos) token.Pos {
	if f.Owns(pos) {
		return pos
	}
	return token.NoPos
}

// statementAt writes one statement, whose temporaries are free again afterwards.
func (f *function) statementAt(n ast.Node, write func()) {
	f.reach(n.Pos())
	f.briefly(write)
}

func (f *function) briefly(write func()) {
	held := len(f.held)
	write()
	f.free, f.held = append(f.free, f.held[held:]...), f.held[:held]
}

// local adds a variable to the frame.
func (f *function) local(t types.Type) value {
	v := temporary{fmt.Sprint("v", len(f.locals)), f.erase(t)}
	f.locals = append(f.locals, v)
	f.slots += 1 + int(v.typ.Size())/(slotSteps*machine.BytesPerStep)
	return value{text: v.name, typ: types.Default(t)}
}

// temp returns a variable for the rest of the statement. It may hold anything.
func (f *function) temp(t types.Type) value {
	erased := f.erase(t)
	i := slices.IndexFunc(f.free, func(v temporary) bool { return v.typ == erased })
	if i < 0 {
		i, f.free = len(f.free), append(f.free, temporary{f.local(t).text, erased})
	}
	v := f.free[i]
	f.free, f.held = slices.Delete(f.free, i, i+1), append(f.held, v)
	return value{text: v.name, typ: types.Default(t)}
}

func (f *function) emit(l *line) *line {
	places := strings.Count(l.dest+l.text, "[") + strings.Count(l.dest+l.text, ".") + strings.Count(l.dest+l.text, "(*")
	f.lines, f.cost, f.slots = append(f.lines, l), f.cost+1+places, f.slots+places
	return l
}

// compute puts an expression of the core into a temporary.
func (f *function) compute(t types.Type, format string, args ...any) value {
	v := f.temp(t)
	v.from = f.emit(&line{dest: v.text, text: fmt.Sprintf(format, args...)})
	return v
}

// move copies v into a place of the same erased type.
func (f *function) move(dest string, v value) {
	f.cost += int(f.erase(v.typ).Size()) / machine.BytesPerStep
	f.emit(&line{dest: dest, text: v.text})
}

// moveLast is move for a value that nothing will read again: a temporary that
// has only just been computed is computed into dest instead.
func (f *function) moveLast(dest value, v value) {
	if v.from != nil && v.from == f.lines[len(f.lines)-1] && dest.isVariable() {
		v.from.dest = dest.text
		return
	}
	f.move(dest.text, v)
}

// snapshot returns v as it is now, in a variable that nothing else changes.
func (f *function) snapshot(v value) value {
	if v.constant != nil || v.from != nil || isNil(v) {
		v.from = nil
		return v
	}
	own := f.temp(v.typ)
	f.move(own.text, v)
	return own
}

// simple returns v as a variable, so that using it twice costs nothing more.
func (f *function) simple(v value) value {
	if v.from = nil; v.isVariable() {
		return v
	}
	return f.snapshot(v)
}

func (f *function) newLabel() *label { return &label{owner: f} }

func (f *function) place(l *label) { f.lines = append(f.lines, &line{mark: l}) }

// jumpIf jumps within the function if the condition has the given truth.
func (f *function) jumpIf(condition value, truth bool, to *label) {
	if last := f.lines[len(f.lines)-1]; condition.from == last && condition.opposite != "" {
		if !truth {
			last.text, truth = condition.opposite, true
		}
		// Comparing in the jump itself is quicker, but costs each call a slot.
		if f.loops > 0 {
			last.dest, last.target, f.slots = "", to, f.slots+1
			return
		}
	}
	condition = f.simple(condition)
	if truth {
		f.emit(&line{text: condition.text, target: to})
		return
	}
	past := f.newLabel()
	f.emit(&line{text: condition.text, target: past})
	f.emit(&line{target: to})
	f.place(past)
}

// failIf runs an operation that does not return, if a comparison holds.
func (f *function) failIf(at token.Pos, x value, op token.Token, y value, fail machine.Op) {
	failure := f.newLabel()
	f.briefly(func() { f.jumpIf(f.compare(x, op, y), true, failure) })
	lines, cost := f.lines, f.cost
	f.lines = f.failures
	f.place(failure)
	f.operate(at, fail, nil)
	f.failures, f.lines, f.cost = f.lines, lines, cost
}

// What a call and a slot of a frame cost, in steps.
const (
	operationSteps = 8
	slotSteps      = 3
)

// operate runs an operation of the machine.
func (f *function) operate(at token.Pos, op machine.Op, operands []value, results ...types.Type) []value {
	in := make([]*machine.Var, len(operands))
	for i, v := range operands {
		if in[i] = v.constant; in[i] == nil {
			in[i] = f.m.Argument(f.erase(v.typ), i)
			f.move(in[i].Name, v)
		}
	}
	return f.invoke(f.m.Operation(f.site(at), op, in, f.resultRegisters(results)), results)
}

// call runs a function of the core.
func (f *function) call(callee *machine.Func, args []value, results []types.Type) []value {
	for i, v := range args {
		f.move(f.m.Argument(f.erase(v.typ), i).Name, v)
	}
	return f.invoke(callee.Name, results)
}

func (f *function) invoke(name string, results []types.Type) []value {
	f.emit(&line{text: name + "()"})
	f.cost += operationSteps
	values := make([]value, len(results))
	for i, register := range f.resultRegisters(results) {
		values[i] = f.compute(results[i], "%s", register.Name)
	}
	return values
}

func (f *function) resultRegisters(results []types.Type) []*machine.Var {
	registers := make([]*machine.Var, len(results))
	for i, t := range results {
		registers[i] = f.m.Result(f.erase(t), i)
	}
	return registers
}

// parameter takes the function's next argument.
func (f *function) parameter(t types.Type) value {
	v, register := f.local(t), f.m.Argument(f.erase(t), len(f.core.In))
	f.core.In = append(f.core.In, register)
	f.entry = append(f.entry, &line{dest: v.text, text: register.Name})
	return v
}

// leave returns from the function with the given results.
func (f *function) leave(results ...value) {
	f.core.Out = nil
	for i, v := range results {
		f.core.Out = append(f.core.Out, f.m.Result(f.erase(v.typ), i))
		f.move(f.core.Out[i].Name, v)
	}
	f.emit(&line{target: &f.last})
}

// finish adds the function to the core's source. The declarations are jumped
// over: Yaegi has made the frame already, and would make each variable again.
// It ends by running off an idle line, since a return that two jumps reach hangs Yaegi.
func (f *function) finish() {
	start, idle := f.newLabel(), &line{dest: f.m.Depth.Name, text: f.m.Depth.Name}
	lines := slices.Concat(f.failures, []*line{{mark: start}}, f.entry, f.lines, []*line{{mark: &f.last}, idle})
	for i, l := range slices.Backward(lines) { // labels that stand together become one
		if l.mark != nil && lines[i+1].mark != nil {
			l.mark.name = lines[i+1].mark.name
		} else if l.mark != nil {
			l.mark.name = fmt.Sprint("L", i)
		}
	}
	out := &f.source
	fmt.Fprintf(out, "func %s() {\ngoto %s\n", f.core.Name, start.name)
	for _, v := range f.locals {
		fmt.Fprintf(out, "var %s %s\n", v.name, f.m.TypeName(v.typ))
	}
	for i, l := range lines {
		switch {
		case l.mark != nil && lines[i+1].mark != nil:
		case l.mark != nil:
			fmt.Fprintf(out, "%s:\n", l.mark.name)
		case l.target != nil && l.text != "":
			fmt.Fprintf(out, "if %s { goto %s }\n", l.text, l.target.name)
		case l.target != nil:
			fmt.Fprintf(out, "goto %s\n", l.target.name)
		case l.dest != "":
			fmt.Fprintf(out, "%s = %s\n", l.dest, l.text)
		default:
			fmt.Fprintln(out, l.text)
		}
	}
	out.WriteString("}\n")
}
