package chess

// A tally gathers legal moves.
type tally struct {
	moves []Move
	// shunned squares are not moved to, except to promote or to take en passant.
	shunned set
}

func (t *tally) add(from int, targets set) {
	for ; targets != 0; targets &= targets - 1 {
		t.moves = append(t.moves, Move(from|targets.first()<<6))
	}
}

// addPawns takes the targets of pawns that have all gone the same distance.
func (t *tally) addPawns(distance int, targets set) {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.first()
		if only(to)&lastRanks == 0 {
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
	t := tally{moves: room}
	p.generate(&t)
	return t.moves
}

// listLoud appends only the captures and promotions.
func (p *Position) listLoud(room []Move) []Move {
	t := tally{moves: room, shunned: ^p.occupied()}
	p.generate(&t)
	return t.moves
}

// A guard is what the king's safety asks of the other pieces.
type guard struct {
	// allowed holds the squares that answer any check.
	allowed set
	// pinned pieces must stay on the line through the king that they are on.
	pinned set
	home   *sight
}

func (p *Position) guard(home int, occupied set) guard {
	theirs, g := p.theirs(), guard{allowed: ^p.mine(), home: sightFrom(home)}
	for s := theirs & (g.home.pawn[p.turn&1]&p.kinds[pawn] | g.home.knight&p.kinds[knight]); s != 0; s &= s - 1 {
		g.allowed &= s & -s
	}
	for s := theirs & (g.home.rook&p.straight() | g.home.bishop&p.slanted()); s != 0; s &= s - 1 {
		gap := between[home&63][s.first()&63]
		if blockers := gap & occupied; blockers == 0 {
			g.allowed &= gap | s&-s
		} else if blockers&(blockers-1) == 0 {
			g.pinned |= blockers
		}
	}
	return g
}

// within returns where the piece on a square may land.
func (g guard) within(from int) set {
	if g.pinned&only(from) != 0 {
		for _, line := range &g.home.lines {
			if line&only(from) != 0 {
				return g.allowed & line
			}
		}
	}
	return g.allowed
}

func (p *Position) generate(t *tally) {
	mine, occupied := p.mine(), p.occupied()
	home := (p.kinds[king] & mine).first()
	g := p.guard(home, occupied)
	p.pawnMoves(t, g, occupied)
	g.allowed &^= t.shunned
	for s := mine & p.kinds[knight] &^ g.pinned; s != 0; s &= s - 1 {
		t.add(s.first(), sightFrom(s.first()).knight&g.allowed)
	}
	for s := mine & p.slanted(); s != 0; s &= s - 1 {
		t.add(s.first(), bishopSees(s.first(), occupied)&g.within(s.first()))
	}
	for s := mine & p.straight(); s != 0; s &= s - 1 {
		t.add(s.first(), rookSees(s.first(), occupied)&g.within(s.first()))
	}
	t.add(home, p.kingTargets(home, t.shunned))
}

// pawnTargets returns where pawns may land by one step, by two, and by taking to the right and to the left.
func (p *Position) pawnTargets(g guard, occupied set) (one, two, right, left set) {
	pawns, step, theirs := p.kinds[pawn]&p.mine(), p.step(), p.theirs()&g.allowed
	free, lines := pawns&^g.pinned, &g.home.lines
	ahead := (free | pawns&lines[alongFile]).turn(step) &^ occupied
	// White takes to the right along the diagonal, and Black along the other one.
	return ahead & g.allowed, (ahead & rankOf(16+24*int(p.turn))).turn(step) &^ occupied & g.allowed,
		(free | pawns&lines[alongDiagonal+p.turn&1]).right().turn(step) & theirs,
		(free | pawns&lines[alongAnti-p.turn&1]).left().turn(step) & theirs
}

func (p *Position) pawnMoves(t *tally, g guard, occupied set) {
	one, two, right, left := p.pawnTargets(g, occupied)
	step := p.step()
	t.addPawns(step, one&^(t.shunned&^lastRanks))
	t.addPawns(2*step, two&^t.shunned)
	t.addPawns(step+1, right)
	t.addPawns(step-1, left)
	if p.passed != 0 {
		for s := p.enPassantTakers(); s != 0; s &= s - 1 {
			t.add(s.first(), p.passed)
		}
	}
}

func (p *Position) kingTargets(home int, shunned set) (targets set) {
	at := only(home)
	occupied := p.occupied() &^ at
	for s := sightFrom(home).king &^ (p.mine() | shunned); s != 0; s &= s - 1 {
		if p.attackers(s.first(), occupied) == 0 {
			targets |= s & -s
		}
	}
	rooks := p.castling & p.mine()
	if rooks&(at<<3) != 0 && targets&(at<<1) != 0 && occupied&(at<<1|at<<2) == 0 && p.attackers(home, occupied)|p.attackers(home+2, occupied) == 0 {
		targets |= at << 2
	}
	if rooks&(at>>4) != 0 && targets&(at>>1) != 0 && occupied&(at>>1|at>>2|at>>3) == 0 && p.attackers(home, occupied)|p.attackers(home-2, occupied) == 0 {
		targets |= at >> 2
	}
	return targets
}
