package lower

import (
	"go/token"
	"reflect"
)

// charged writes a block that first pays for its own lines. A block inside it pays when it is reached.
func (f *function) charged(write func()) {
	payment := f.emit(&line{dest: f.m.Fuel.Name})
	outer := f.cost
	f.cost = 0
	write()
	payment.text = f.m.Fuel.Name + " - " + f.constant(reflect.ValueOf(int64(f.cost)), stepType).text
	f.cost = outer
}

// checkFuel goes wherever a program can come round again: loops, labels and calls.
func (f *function) checkFuel(at token.Pos) {
	f.failIf(at, f.m.OutOfSteps, nil, f.m.Fuel.Name+" < "+f.zero(stepType).text)
}

// nest counts a call on the way in, with "-", or on the way out, with "+".
func (f *function) nest(operator string) {
	f.emit(&line{dest: f.m.Depth.Name, text: f.m.Depth.Name + " " + operator + " " + f.integer(1, stepType).text})
}

func (f *function) checkDepth(at token.Pos) {
	f.failIf(at, f.m.TooDeep, nil, f.m.Depth.Name+" < "+f.zero(stepType).text)
}
