package lower

import (
	"go/token"
	"reflect"
	"slices"
)

// charged writes a block that first pays for its own lines. A block inside it pays when it is reached.
func (f *function) charged(write func()) {
	payment := f.emit(&line{dest: f.m.Fuel.Name})
	outer := f.cost
	f.cost = 0
	write()
	payment.text = f.m.Fuel.Name + " - " + f.constant(reflect.ValueOf(int64(f.cost*max(1, f.rate))), stepType).text
	f.cost = outer
}

// openRate is how many steps a line costs in a loop with no end in sight. That way
// the usual runaway is stopped soon, under a budget that a long search still fits.
const openRate = 3

// chargedUnlessSmall is charged for a block that cannot come round again. The block around a small one pays for it.
func (f *function) chargedUnlessSmall(write func()) {
	const small = 8
	at, own := len(f.lines), 0
	f.charged(func() {
		write()
		own = f.cost
	})
	if own <= small {
		f.lines, f.cost = slices.Delete(f.lines, at, at+1), f.cost+own/2
	}
}

// checkFuel goes wherever a program can come round again: loops, labels and calls.
func (f *function) checkFuel(at token.Pos) {
	f.failIf(at, value{text: f.m.Fuel.Name, typ: stepType}, token.LSS, f.zero(stepType), f.m.OutOfSteps)
}

// nest counts a call on the way in, with "-", or on the way out, with "+".
func (f *function) nest(operator string) {
	f.emit(&line{dest: f.m.Depth.Name, text: f.m.Depth.Name + " " + operator + " " + f.integer(1, stepType).text})
}

func (f *function) checkDepth(at token.Pos) {
	f.failIf(at, value{text: f.m.Depth.Name, typ: stepType}, token.LSS, f.zero(stepType), f.m.TooDeep)
}
