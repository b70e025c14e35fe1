package chess

// Corrections remember by how much searches have differed from the evaluation, in positions
// that share their pawns, or one side's other pieces. It errs alike in all of those.
type corrections [2][3][1 << 12]int16

const (
	correctionGrain = 64 // parts to a hundredth of a pawn
	maxCorrection   = 100 * correctionGrain
)

func (c *corrections) of(p *Position) [3]*int16 {
	const odd = 0x9e3779b97f4a7c15
	side, pawns := &c[p.turn&1], p.kinds[pawn]
	index := func(s set) set { return (s ^ s>>29) * odd >> 52 }
	return [3]*int16{&side[0][index(pawns)], &side[1][index(p.sides[0]&^pawns)], &side[2][index(p.sides[1]&^pawns)]}
}

func (c *corrections) to(p *Position) int {
	parts := c.of(p)
	return (int(*parts[0]) + int(*parts[1]) + int(*parts[2])) / (2 * correctionGrain)
}

// learn takes what is still missing after the correction, and trusts it by the depth of the search.
func (c *corrections) learn(p *Position, miss, depth int) {
	change := min(max(miss*min(depth, 8)*correctionGrain/48, -maxCorrection/4), maxCorrection/4)
	for _, part := range c.of(p) {
		*part += int16(change - int(*part)*max(change, -change)/maxCorrection)
	}
}
