package lower

import (
	"go/token"
	"reflect"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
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
	fuel := value{text: f.m.Fuel.Name, typ: stepType}
	if !machine.OneThread {
		f.failIf(at, fuel, token.LSS, f.zero(stepType), f.m.OutOfSteps)
		return
	}
	// This costs the same steps, so that a budget ends at the same place.
	pause, resume := f.newLabel(), f.newLabel()
	f.briefly(func() {
		f.jumpIf(f.compare(fuel, token.LSS, value{text: f.m.TurnEnd.Name, typ: stepType}), true, pause)
	})
	f.place(resume)
	giveWay := f.m.Operation(token.NoPos, f.m.GiveWay(f.site(at)), nil, nil)
	f.failures = append(f.failures, &line{mark: pause}, &line{text: giveWay + "()"}, &line{target: resume})
}

// nest counts a call on the way in, with "-", or on the way out, with "+".
func (f *function) nest(operator string) {
	f.emit(&line{dest: f.m.Depth.Name, text: f.m.Depth.Name + " " + operator + " " + f.integer(1, stepType).text})
}

func (f *function) checkDepth(at token.Pos) {
	f.failIf(at, value{text: f.m.Depth.Name, typ: stepType}, token.LSS, f.zero(stepType), f.m.TooDeep)
}
