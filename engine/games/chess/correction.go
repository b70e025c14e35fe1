package chess

// corrections say how far the evaluation has been off of late, in positions that share something with the present one.
type corrections struct {
	// Each is by the side to move, and then by a hash: of the pawns, of each side's other pieces, and of the last two moves.
	pawns, white, black, moves [2][1 << correctionBits]int16
}

const (
	correctionBits = 13
	maxCorrection  = 1024
)

func hashed(a, b set) uint64 {
	return (uint64(a)*0x9e3779b97f4a7c15 + uint64(b.flip())*0xbf58476d1ce4e5b9) >> (64 - correctionBits)
}

// correctionsAt returns those that bear on the position at ply.
func (s *searcher) correctionsAt(ply int) [4]*int16 {
	f, c := &s.frames[ply], &s.history.corrections
	p, side := &f.position, f.position.turn&1
	pawns, straight := p.kinds[pawn], p.straight()
	return [...]*int16{
		&c.pawns[side][hashed(pawns&p.sides[0], pawns&p.sides[1])],
		&c.white[side][hashed(p.sides[0]&^pawns, p.sides[0]&straight)],
		&c.black[side][hashed(p.sides[1]&straight, p.sides[1]&^pawns)],
		&c.moves[side][hashed(set(f.arrived)<<16|set(s.frames[max(ply-1, 0)].arrived), 0)],
	}
}

// correction is what to add to the evaluation of the position at ply.
func (s *searcher) correction(ply int) int {
	c := s.correctionsAt(ply)
	return (3*int(*c[0]) + 2*(int(*c[1])+int(*c[2])+int(*c[3]))) / 40
}

// correct notes that a search of some depth found the position at ply to be worth so much more than its evaluation.
func (s *searcher) correct(ply, depth, surplus int) {
	change := min(max(surplus*depth/8, -maxCorrection/4), maxCorrection/4)
	for _, c := range s.correctionsAt(ply) {
		*c += int16(change - int(*c)*max(change, -change)/maxCorrection)
	}
}
