package checkers

// Perft counts the ways to play depth more moves. The last ones are counted in bulk, and not played.
func (b Board) Perft(depth int) uint64 { return b.perft(depth, make([]ply, 0, usualMoves*depth)) }

func (b *Board) perft(depth int, room []ply) (paths uint64) {
	switch {
	case depth == 0:
		return 1
	case b.quiet >= quietLimit:
		return 0
	case depth == 1 && b.jumpers(b.turn) == 0:
		return uint64(b.steps(b.turn))
	}
	plies := b.plies(room)
	if depth == 1 {
		return uint64(len(plies))
	}
	for _, p := range plies {
		next := b.after(p)
		paths += next.perft(depth-1, plies[len(plies):])
	}
	return paths
}
