package battle

import (
	"cmp"
)

// hurry lets its ability or item move it to the front or the back of its move's priority.
func (f *fighter) hurry() {
	if f.ability.haste != nil {
		f.haste = f.ability.haste(f)
	}
	if f.item.haste != nil && (f.haste == 0 || f.haste < 0 && !f.ability.is(unhurried)) {
		f.haste = cmp.Or(f.item.haste(f), f.haste)
	}
}

func (b *Simulator) nextToMove() *fighter {
	first, second := &b.fighters[0], &b.fighters[1]
	switch {
	case first.side.Queued == 0 && second.side.Queued == 0:
		return nil
	case first.side.Queued == 0:
		return second
	case second.side.Queued == 0:
		return first
	}
	lead := first.priority(first.side.Queued) - second.priority(second.side.Queued)
	if lead == 0 {
		lead = int(first.haste - second.haste)
	}
	switch {
	case lead > 0:
		return first
	case lead < 0:
		return second
	}
	return b.bySpeed()[0]
}

func (b *Simulator) bySpeed() [2]*fighter {
	lead, first := b.fighters[0].speed()-b.fighters[1].speed(), 0
	switch {
	case lead == 0:
		if b.tie < 0 {
			b.tie = b.Dice.Pick(SpeedTie, 0, 2)
		}
		first = b.tie
	case (lead < 0) != (b.s.TrickRoom > 0):
		first = 1
	}
	return [2]*fighter{&b.fighters[first], &b.fighters[1-first]}
}
