package lower

import (
	"go/token"
	"slices"
)

// charged writes a block that first pays for its own lines. A block inside it pays when it is reached.
func (f *function) charged(write func()) *line {
	payment := f.emit(&line{})
	outer := f.cost
	f.cost = 0
	write()
	payment.price = f.cost * max(1, f.rate)
	f.cost = outer
	return payment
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

// checked is charged for wherever a program can come round again: loops, labels and calls. It also looks at the fuel.
func (f *function) checked(at token.Pos, write func()) {
	payment := f.charged(func() {
		f.cost++
		write()
	})
	payment.action = f.m.PayAndCheck(f.site(at), payment.price)
}
