package chess

import "slices"

// singular searches all the moves at ply but the remembered one, at half the depth. If none comes near it, the position
// hangs on that move, which earns some plies more. If another reaches beta too, refuted is set, and value will do.
func (s *searcher) singular(depth, ply, beta int, known *entry) (plies, value int, refuted bool) {
	f, remembered := &s.frames[ply], int(known.value)
	if depth < 6 || ply >= 2*s.depth || int(known.depth) < depth-3 || known.bound&atLeast == 0 || max(remembered, -remembered) >= decided {
		return 0, 0, false
	}
	i := slices.Index(f.moves, known.best)
	if i < 0 {
		return 0, 0, false
	}
	near := remembered - 3*depth/2
	f.moves = slices.Delete(f.moves, i, i+1)
	f.lead(0)
	value, _ = s.tryMoves(&f.position, (depth-1)/2, 0, ply, near-1, near)
	f.moves = f.position.list(f.room[:0])
	switch {
	case value < near-25 && ply < s.depth:
		return 2, 0, false
	case value < near:
		return 1, 0, false
	case near >= beta:
		return 0, near, true
	case remembered >= beta:
		return -1, 0, false
	}
	return 0, 0, false
}
