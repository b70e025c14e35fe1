package chess

// A tally counts legal moves, and lists them too if asked.
type tally struct {
	count   int
	listing bool
	moves   []Move
}

func (t *tally) add(from int, targets set) {
	if t.count += targets.count(); t.listing {
		for ; targets != 0; targets &= targets - 1 {
			t.moves = append(t.moves, Move(from|targets.first()<<6))
		}
	}
}

// addPawns takes the targets of pawns that have all gone the same distance.
func (t *tally) addPawns(distance int, targets set) {
	if t.count += targets.count() + 3*(targets&(rank1|rank8)).count(); t.listing {
		t.listPawns(distance, targets)
	}
}

func (t *tally) listPawns(distance int, targets set) {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.first()
		if only(to)&(rank1|rank8) == 0 {
			t.moves = append(t.moves, newMove(to-distance, to, nothing))
			continue
		}
		for k := queen; k >= knight; k-- {
			t.moves = append(t.moves, newMove(to-distance, to, k))
		}
	}
}

// Moves lists the legal moves. It ignores the draws, which [Position.Ending] tells.
func (p *Position) Moves() []Move { return p.list(make([]Move, 0, 48)) }

// A moveRoom has room for the moves of any position.
type moveRoom [256]Move

// list appends the legal moves to room.
func (p *Position) list(room []Move) []Move {
	t := tally{listing: true, moves: room}
	p.generate(&t)
	return t.moves
}

func (p *Position) count() int {
	var t tally
	p.generate(&t)
	return t.count
}

// Perft counts the ways to play so many plies.
func (p *Position) Perft(depth int) uint64 {
	if depth < 1 {
		return 1
	}
	return p.perft(depth, make([]Move, 0, 256*depth))
}

func (p *Position) perft(depth int, room []Move) (ways uint64) {
	t := tally{listing: depth > 1, moves: room}
	if p.generate(&t); depth == 1 {
		return uint64(t.count)
	}
	for _, m := range t.moves {
		next := *p
		next.apply(m)
		ways += next.perft(depth-1, t.moves[len(t.moves):])
	}
	return ways
}

// A guard is what the king's safety asks of the other pieces.
type guard struct {
	// allowed holds the squares that answer any check.
	allowed set
	// pinned pieces must stay on the line through the king that they are on.
	pinned set
	lines  [4]set
}

func (p *Position) guard(home int, occupied set) (g guard) {
	at, theirs := only(home), p.theirs()
	straight, slanted := theirs&(p.kinds[rook]|p.kinds[queen]), theirs&(p.kinds[bishop]|p.kinds[queen])
	g.allowed, g.lines = ^p.mine(), [4]set{fileOf(home), rankOf(home), diagonalOf(home), antiOf(home)}
	for s := theirs & (pawnsSee(at, p.step())&p.kinds[pawn] | knightsSee(at)&p.kinds[knight]); s != 0; s &= s - 1 {
		g.allowed &= s & -s
	}
	for i, sliders := range [4]set{straight, straight, slanted, slanted} {
		line := g.lines[i]
		for s := sliders & line; s != 0; s &= s - 1 {
			slider := s & -s
			between := line & ((at - 1) ^ (slider - 1)) &^ (at | slider)
			if blockers := between & occupied; blockers == 0 {
				g.allowed &= between | slider
			} else if blockers&(blockers-1) == 0 {
				g.pinned |= blockers
			}
		}
	}
	return g
}

// within returns where the piece on a square may land.
func (g *guard) within(from int) set {
	if g.pinned&only(from) != 0 {
		for _, line := range g.lines {
			if line&only(from) != 0 {
				return g.allowed & line
			}
		}
	}
	return g.allowed
}

func (p *Position) generate(t *tally) {
	mine, occupied := p.mine(), p.sides[0]|p.sides[1]
	home := (p.kinds[king] & mine).first()
	g := p.guard(home, occupied)
	p.pawnMoves(t, &g, occupied)
	for s := mine & p.kinds[knight] &^ g.pinned; s != 0; s &= s - 1 {
		t.add(s.first(), knightsSee(s&-s)&g.allowed)
	}
	for s := mine & (p.kinds[bishop] | p.kinds[queen]); s != 0; s &= s - 1 {
		t.add(s.first(), bishopSees(s.first(), occupied)&g.within(s.first()))
	}
	for s := mine & (p.kinds[rook] | p.kinds[queen]); s != 0; s &= s - 1 {
		t.add(s.first(), rookSees(s.first(), occupied)&g.within(s.first()))
	}
	p.kingMoves(t, home, occupied)
}

func (p *Position) pawnMoves(t *tally, g *guard, occupied set) {
	pawns, step, theirs := p.kinds[pawn]&p.mine(), p.step(), p.theirs()&g.allowed
	free := pawns &^ g.pinned
	ahead := (free | pawns&g.lines[0]).turn(step) &^ occupied
	t.addPawns(step, ahead&g.allowed)
	t.addPawns(2*step, (ahead&rankOf(16+24*int(p.turn))).turn(step)&^occupied&g.allowed)
	// White captures to the right along the diagonal, and Black along the other one.
	t.addPawns(step+1, (free|pawns&g.lines[2+p.turn&1]).right().turn(step)&theirs)
	t.addPawns(step-1, (free|pawns&g.lines[3-p.turn&1]).left().turn(step)&theirs)
	if p.passed != 0 {
		for s := p.enPassantTakers(); s != 0; s &= s - 1 {
			t.add(s.first(), p.passed)
		}
	}
}

func (p *Position) kingMoves(t *tally, home int, occupied set) {
	at := only(home)
	targets := kingSees(at) &^ p.mine()
	if targets == 0 {
		return
	}
	danger := p.danger(occupied &^ at)
	targets &^= danger
	if p.castling&(at<<3)&p.mine() != 0 && occupied&(at<<1|at<<2) == 0 && danger&(at|at<<1|at<<2) == 0 {
		targets |= at << 2
	}
	if p.castling&(at>>4)&p.mine() != 0 && occupied&(at>>1|at>>2|at>>3) == 0 && danger&(at|at>>1|at>>2) == 0 {
		targets |= at >> 2
	}
	t.add(home, targets)
}

// danger returns every square that the opponent attacks.
func (p *Position) danger(occupied set) set {
	theirs := p.theirs()
	seen := pawnsSee(theirs&p.kinds[pawn], -p.step()) | knightsSee(theirs&p.kinds[knight]) | kingSees(theirs&p.kinds[king])
	for s := theirs & (p.kinds[bishop] | p.kinds[queen]); s != 0; s &= s - 1 {
		seen |= bishopSees(s.first(), occupied)
	}
	for s := theirs & (p.kinds[rook] | p.kinds[queen]); s != 0; s &= s - 1 {
		seen |= rookSees(s.first(), occupied)
	}
	return seen
}
