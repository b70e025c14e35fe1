package checkers

import "github.com/samuel/samuel/engine/game"

// usualMoves is room on the stack for the moves of nearly any position.
const usualMoves = 20

// diagonals are Black's two steps forward, and then White's.
var diagonals = [4]int{4, 5, -5, -4}

// homes are the rows that each side defends, on which the other is crowned.
var homes = [2]set{row1, row8}

// A ply is a move, ready to be played.
type ply struct {
	from, to, taken set
	// route has a digit from 1 to 4, in base 4, for the diagonal of each jump but the last.
	route int
}

func (p ply) code() game.Move { return game.Move(p.route*10_000 + p.from.square()*100 + p.to.square()) }

// landings calls visit with each square that a move lands on, in order.
func landings(m game.Move, visit func(set)) {
	at := only(int(m) / 100 % 100)
	for route := int(m) / 10_000; route > 0; route = (route - 1) / 4 {
		at = at.shift(2 * diagonals[(route-1)%4])
		visit(at)
	}
	visit(only(int(m) % 100))
}

func decode(m game.Move) ply {
	from := only(int(m) / 100 % 100)
	p := ply{from: from, to: from, route: int(m) / 10_000}
	landings(m, func(next set) {
		for _, step := range diagonals {
			if p.to.shift(2*step) == next {
				p.taken |= p.to.shift(step)
			}
		}
		p.to = next
	})
	return p
}

func (b *Board) empty() set { return dark &^ (b.pieces[0] | b.pieces[1]) }

// movers returns the pieces of a side that may go along Black's diagonals, and along White's.
func (b *Board) movers(side game.Side) (down, up set) {
	if side == game.First {
		return b.pieces[0], b.pieces[0] & b.kings
	}
	return b.pieces[1] & b.kings, b.pieces[1]
}

// jumpers returns the pieces of a side that could capture.
func (b *Board) jumpers(side game.Side) set {
	down, up := b.movers(side)
	empty, foes := b.empty(), b.pieces[side.Other()]
	return down&((empty>>4&foes)>>4|(empty>>5&foes)>>5) | up&((empty<<4&foes)<<4|(empty<<5&foes)<<5)
}

// steps counts the moves that a side would have if it had no capture.
func (b *Board) steps(side game.Side) int {
	down, up := b.movers(side)
	empty := b.empty()
	return (down << 4 & empty).count() + (down << 5 & empty).count() + (up >> 4 & empty).count() + (up >> 5 & empty).count()
}

// plies appends the moves of the side to move, without regard to the forty-move draw.
func (b *Board) plies(list []ply) []ply {
	if jumpers := b.jumpers(b.turn); jumpers != 0 {
		for ; jumpers != 0; jumpers &= jumpers - 1 {
			from := jumpers & -jumpers
			list = b.jumps(list, ply{from: from, to: from}, 0, 1)
		}
		return list
	}
	down, up := b.movers(b.turn)
	for i, movers := range [4]set{down, down, up, up} {
		for targets := movers.shift(diagonals[i]) & b.empty(); targets != 0; targets &= targets - 1 {
			to := targets & -targets
			list = append(list, ply{from: to.shift(-diagonals[i]), to: to})
		}
	}
	return list
}

// jumps appends every way to finish the capture p. Route is that of all its jumps so far,
// and place the value of the next digit. A man on the far row has no way forward, so it stops.
func (b *Board) jumps(list []ply, p ply, route, place int) []ply {
	foes, empty, found := b.pieces[b.turn.Other()]&^p.taken, b.empty()|p.from, len(list)
	for i, step := range diagonals {
		over, to := p.to.shift(step), p.to.shift(2*step)
		if over&foes != 0 && to&empty != 0 && (i/2 == int(b.turn) || p.from&b.kings != 0) {
			list = b.jumps(list, ply{p.from, to, p.taken | over, route}, route+(i+1)*place, 4*place)
		}
	}
	if len(list) == found {
		list = append(list, p)
	}
	return list
}

func (b *Board) after(p ply) Board {
	next := Board{pieces: b.pieces, kings: b.kings &^ p.taken, turn: b.turn.Other()}
	next.pieces[b.turn] ^= p.from ^ p.to
	next.pieces[next.turn] &^= p.taken
	if p.from&b.kings == 0 {
		next.kings |= p.to & homes[next.turn]
		return next
	}
	if next.kings ^= p.from ^ p.to; p.taken == 0 {
		next.quiet = b.quiet + 1
	}
	return next
}
