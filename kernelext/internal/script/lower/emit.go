package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// A value is an operand of the core: a variable, or a place inside one. It is
// read by the line that uses it, not when it is made.
type value struct {
	machine.Place
	typ types.Type
	// blank is true of the target _.
	blank bool
	// constant is set if the value is a global that never changes, and known is what it holds.
	constant *machine.Var
	known    reflect.Value
	// recipe is set if the value is a literal made of constants alone. It fills in a new copy.
	recipe func(into reflect.Value)
	// opposite is the formula of the comparison that is true when this one is false, if there is one.
	opposite string
	// entry holds the map and the key, if the value is an entry to be assigned.
	entry []value
	// from is the one line that sets the value, if it is a temporary.
	from *line
}

func (v value) isVariable() bool { return v.Hops() == 0 }

func valueOf(v *machine.Var, t types.Type) value {
	return value{Place: v.Place(), typ: types.Default(t)}
}

// A line is one of the core's. It has a formula, a source, an action, a price, a callee or a choice,
// or else it is only a target or a mark. With a target, the formula is the condition of the jump.
type line struct {
	dest machine.Place
	// formula has a %s for each operand.
	formula  string
	operands []*machine.Var
	// source is copied into dest, or its address if points is true.
	source machine.Place
	points bool
	action machine.Action
	price  int
	callee *machine.Func
	choice *choice
	target *label
	// mark makes the line only the place of a label.
	mark *label
	// inLoop is true if one call may run the line many times.
	inLoop bool
}

// A choice is a call whose function is found only as it is made.
type choice struct {
	// among lists the program's functions that it may be, once all are written.
	among func() []*machine.Func
	// call is [machine.Machine.Choose] for it.
	call func(members []*machine.Func) machine.Action
}

// A label is a place to jump to.
type label struct{ owner *function }

// A function is the lowering of one function of the core, under way.
type function struct {
	*program
	core     *machine.Func
	bindings substitution

	held, free []*machine.Var
	variables  map[*types.Var]value
	hoisted    map[ast.Expr][]value
	// unchecked are the elements that the statement has selected, in order, and not yet used.
	unchecked []machine.Place

	// entry takes the arguments.
	entry, lines []*line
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
	held := len(f.held)
	f.unchecked = nil
	write()
	f.unchecked = nil
	f.free, f.held = append(f.free, f.held[held:]...), f.held[:held]
}

// local adds a variable to the frame.
func (f *function) local(t types.Type) value {
	v := f.m.Local(f.core, f.erase(t))
	f.slots += 1 + int(v.Type.Size())/(slotSteps*machine.BytesPerStep)
	return valueOf(v, t)
}

// temp returns a variable for the rest of the statement. It may hold anything.
func (f *function) temp(t types.Type) value {
	erased := f.erase(t)
	i := slices.IndexFunc(f.free, func(v *machine.Var) bool { return v.Type == erased })
	if i < 0 {
		i, f.free = len(f.free), append(f.free, f.local(t).Var)
	}
	v := f.free[i]
	f.free, f.held = slices.Delete(f.free, i, i+1), append(f.held, v)
	return valueOf(v, t)
}

// add writes a line, and counts the steps along its places.
func (f *function) add(l *line) *line {
	f.checkEarlier(l)
	hops := l.dest.Hops() + l.source.Hops()
	f.lines, f.cost, l.inLoop = append(f.lines, l), f.cost+hops, f.loops > 0
	return l
}

// emit is add for a line that is a step itself.
func (f *function) emit(l *line) *line {
	f.cost++
	return f.add(l)
}

// fetch returns a variable that holds v for the next line, whose i-th operand it is.
func (f *function) fetch(v value, i int) *machine.Var {
	if v.isVariable() {
		return v.Var
	}
	return f.add(&line{dest: f.m.Operand(v.Type, i).Place(), source: v.Place}).dest.Var
}

// yield writes a line whose result goes into a temporary.
func (f *function) yield(t types.Type, l *line) value {
	v := f.temp(t)
	l.dest, v.from = v.Place, l
	f.emit(l)
	return v
}

// compute puts an expression of the core into a temporary.
func (f *function) compute(t types.Type, formula string, operands ...value) value {
	l := &line{formula: formula}
	for i, v := range operands {
		l.operands = append(l.operands, f.fetch(v, i))
	}
	return f.yield(t, l)
}

// move copies v into a place of the same erased type.
func (f *function) move(dest machine.Place, v value) {
	f.cost += int(f.erase(v.typ).Size()) / machine.BytesPerStep
	f.emit(&line{dest: dest, source: v.Place})
}

// moveLast is move for a value that nothing will read again: a temporary that
// has only just been computed is computed into dest instead.
func (f *function) moveLast(dest machine.Place, v value) {
	if v.from != nil && v.from == f.lines[len(f.lines)-1] && dest.Hops() == 0 {
		v.from.dest = dest
		return
	}
	f.move(dest, v)
}

// snapshot returns v as it is now, in a variable that nothing else changes.
func (f *function) snapshot(v value) value {
	if v.constant != nil || v.from != nil || isNil(v) {
		v.from = nil
		return v
	}
	own := f.temp(v.typ)
	f.move(own.Place, v)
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

func (f *function) place(l *label) { f.lines, f.unchecked = append(f.lines, &line{mark: l}), nil }

// jumpIf jumps within the function if the condition has the given truth.
func (f *function) jumpIf(condition value, truth bool, to *label) {
	if last := f.lines[len(f.lines)-1]; condition.from == last && condition.opposite != "" {
		if !truth {
			last.formula = condition.opposite
		}
		last.dest, last.target = machine.Place{}, to
		return
	}
	test := []*machine.Var{f.simple(condition).Var}
	if truth {
		f.emit(&line{formula: "%s", operands: test, target: to})
		return
	}
	past := f.newLabel()
	f.emit(&line{formula: "%s", operands: test, target: past})
	f.emit(&line{target: to})
	f.place(past)
}

// failIf runs an operation that does not return, if x is wrong.
func (f *function) failIf(at token.Pos, x value, wrong func(reflect.Value) bool, fail machine.Op) {
	f.emit(&line{action: f.m.Guard(f.site(at), f.fetch(x, 0), wrong, fail)})
}

func isNegative(v reflect.Value) bool { return v.Int() < 0 }
func isNotZero(v reflect.Value) bool  { return !v.IsZero() }

// What a call and a slot of a frame cost, in steps.
const (
	operationSteps = 8
	slotSteps      = 3
)

// operate runs an operation of the machine.
func (f *function) operate(at token.Pos, op machine.Op, operands []value, results ...types.Type) []value {
	return f.invoke(&line{action: f.m.Operation(f.site(at), op, f.inputs(operands), f.resultRegisters(results))}, results)
}

// callUnnamed calls the function value or the method, of the given [unnamed] kind, that find comes upon.
func (f *function) callUnnamed(at token.Pos, kind any, find machine.Finder, operands []value, results []types.Type) []value {
	in, out := f.inputs(operands), f.resultRegisters(results)
	return f.invoke(&line{choice: &choice{
		among: sync.OnceValue(func() (found []*machine.Func) {
			for _, u := range f.unnamed {
				if u.kind == kind {
					found = append(found, u.core)
				}
			}
			return found
		}),
		call: func(members []*machine.Func) machine.Action { return f.m.Choose(f.site(at), find, in, out, members) },
	}}, results)
}

// inputs puts an operation's operands where it can read them.
func (f *function) inputs(operands []value) []*machine.Var {
	in := make([]*machine.Var, len(operands))
	for i, v := range operands {
		if in[i] = v.constant; in[i] == nil {
			in[i] = f.m.Argument(f.erase(v.typ), i)
			f.move(in[i].Place(), v)
		}
	}
	return in
}

// call runs a function of the core.
func (f *function) call(callee *machine.Func, args []value, results []types.Type) []value {
	for i, v := range args {
		f.move(f.m.Argument(f.erase(v.typ), i).Place(), v)
	}
	return f.invoke(&line{callee: callee}, results)
}

func (f *function) invoke(l *line, results []types.Type) []value {
	f.emit(l)
	f.cost += operationSteps
	values := make([]value, len(results))
	for i, register := range f.resultRegisters(results) {
		values[i] = f.yield(results[i], &line{source: register.Place()})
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
	f.entry = append(f.entry, &line{dest: v.Place, source: register.Place()})
	return v
}

// leave returns from the function with the given results.
func (f *function) leave(results ...value) {
	f.core.Out = nil
	for i, v := range results {
		f.core.Out = append(f.core.Out, f.m.Result(f.erase(v.typ), i))
		f.move(f.core.Out[i].Place(), v)
	}
	f.emit(&line{target: &f.last})
}

// finish adds the function to the program.
func (f *function) finish() {
	f.written[f.core] = slices.Concat([]*line{{action: f.m.Enter(f.core)}}, f.entry, f.lines, []*line{{mark: &f.last}, {action: f.m.Leave()}})
}
