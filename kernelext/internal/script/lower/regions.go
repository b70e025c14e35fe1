package lower

import (
	"go/token"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// A region is what Yaegi sees as one function. A call costs Yaegi as much as fifty lines,
// since it builds a frame. So a region takes in the functions that its own calls often, and
// reaches them by jumps: a whole search, with its recursion, then runs in a single frame.
type region struct {
	*program
	// members are the functions that it has taken in, and size the sum of their lines.
	members map[*machine.Func]*member
	size    int
	// pieces give its lines, once all the calls are known.
	pieces []func() []*line
}

// A member's lines stand at the first call of it. The others jump there.
type member struct {
	start *label
	// returns are where each call goes on. The machine keeps the number of the one under way.
	returns []*label
}

// A region's frame grows with its lines, and Yaegi takes time to compile them. So these limit
// what it takes in for a call that is made once, what it takes in all, and what all regions do.
const (
	fewLines     = 40
	regionLines  = 1500
	programLines = 10_000
)

// mostCallees is how many functions a call may lead to, and still be worth testing for each.
const mostCallees = 4

// region returns the lines of the region that begins with f.
func (p *program) region(f *machine.Func) []*line {
	r := &region{program: p, members: map[*machine.Func]*member{f: {}}}
	r.jumpInto(f, false)
	p.takenIn += r.size
	var lines []*line
	for _, piece := range r.pieces {
		lines = append(lines, piece()...)
	}
	return lines
}

func (r *region) add(lines ...*line) { r.pieces = append(r.pieces, func() []*line { return lines }) }

// callees returns the functions that a line may call, unless they are too many.
func (l *line) callees() []*machine.Func {
	if l.callee != nil {
		return []*machine.Func{l.callee}
	}
	if l.choice != nil && len(l.choice.among()) <= mostCallees {
		return l.choice.among()
	}
	return nil
}

// reachable returns what f calls, directly or not.
func (p *program) reachable(f *machine.Func) []*machine.Func {
	if found, ok := p.reached[f]; ok {
		return found
	}
	found, seen := []*machine.Func{f}, map[*machine.Func]bool{}
	for i := 0; i < len(found); i++ {
		for _, l := range p.written[found[i]] {
			for _, callee := range l.callees() {
				if !seen[callee] {
					found, seen[callee] = append(found, callee), true
				}
			}
		}
	}
	p.reached[f] = found[1:]
	return found[1:]
}

// takeIn makes members of f and all that it calls, if they fit.
func (r *region) takeIn(f *machine.Func, often bool) bool {
	if r.members[f] != nil {
		return true
	}
	newcomers := slices.DeleteFunc(slices.Clone(r.reachable(f)), func(g *machine.Func) bool { return g == f || r.members[g] != nil })
	newcomers = append(newcomers, f)
	size := 0
	for _, g := range newcomers {
		size += len(r.written[g])
	}
	if !often && size > fewLines || r.size+size > min(regionLines, programLines-r.takenIn) {
		return false
	}
	for _, g := range newcomers {
		r.members[g] = &member{}
	}
	r.size += size
	return true
}

// jumpInto writes a call of a member.
func (r *region) jumpInto(f *machine.Func, often bool) {
	m, after := r.members[f], &label{}
	number := r.integer(len(m.returns), intType)
	m.returns = append(m.returns, after)
	r.pieces = append(r.pieces, func() []*line {
		if len(m.returns) == 1 {
			return nil
		}
		return []*line{{dest: r.m.Way.Place(), source: number.Place}}
	})
	if m.start != nil {
		r.add(&line{target: m.start})
	} else {
		m.start = &label{}
		r.add(&line{mark: m.start})
		r.body(f, often || slices.Contains(r.reachable(f), f))
		r.pieces = append(r.pieces, func() []*line { return r.fork(m.returns, 0) })
	}
	r.add(&line{mark: after})
}

// body copies a member's lines. A function has only one copy in a region, so its labels can stay.
func (r *region) body(f *machine.Func, often bool) {
	for _, l := range r.written[f] {
		often := often || l.inLoop
		taken := slices.DeleteFunc(slices.Clone(l.callees()), func(callee *machine.Func) bool { return !r.takeIn(callee, often) })
		switch {
		case l.choice != nil:
			r.choose(l.choice, taken, often)
		case len(taken) > 0:
			r.jumpInto(l.callee, often)
		default:
			r.add(l)
		}
	}
}

// choose writes a call that may turn out to be of one of some members.
func (r *region) choose(c *choice, members []*machine.Func, often bool) {
	r.add(&line{action: c.call(members)})
	done := &label{}
	for i, f := range members {
		other := &label{}
		r.add(r.jumpIfWay(token.NEQ, i, other))
		r.jumpInto(f, often)
		r.add(&line{target: done}, &line{mark: other})
	}
	r.add(&line{mark: done})
}

// fork jumps to one of some labels, which are numbered from first, by halving.
func (r *region) fork(labels []*label, first int) []*line {
	half := (len(labels) + 1) / 2
	switch len(labels) {
	case 1:
		return []*line{{target: labels[0]}}
	case 2, 3:
		return append([]*line{r.jumpIfWay(token.EQL, first+half, labels[half])}, r.fork(labels[:half], first)...)
	}
	upper := &label{}
	return slices.Concat(
		[]*line{r.jumpIfWay(token.GEQ, first+half, upper)}, r.fork(labels[:half], first),
		[]*line{{mark: upper}}, r.fork(labels[half:], first+half))
}

func (r *region) jumpIfWay(op token.Token, n int, to *label) *line {
	return &line{formula: infix(op), operands: []*machine.Var{r.m.Way, r.integer(n, intType).Var}, target: to}
}
