package game

import "context"

// Counted is a [State] with a tuned way to do what [Perft] does.
type Counted interface {
	// Perft counts the ways to play exactly depth more moves.
	Perft(depth int) uint64
}

// Perft counts the ways to play exactly depth more moves from s. Held against
// published counts, it finds almost any mistake in a game's rules. It fails
// with a [*RangeError] unless depth is from 0 to 100, and with the error of ctx if that ends.
func Perft(ctx context.Context, s State, depth int) (uint64, error) {
	const deepest = 100
	if err := CheckRange("perft", depth, 0, deepest); err != nil {
		return 0, err
	}
	paths := perft(ctx, s, depth)
	return paths, ctx.Err()
}

func perft(ctx context.Context, s State, depth int) (paths uint64) {
	// A tuned count cannot be interrupted, so it gets only the last few moves.
	const tunedDepth = 5
	counted, tuned := s.(Counted)
	switch {
	case depth == 0:
		return 1
	case ctx.Err() != nil:
		return 0
	case tuned && depth <= tunedDepth:
		return counted.Perft(depth)
	case HasDice(s):
		for _, m := range s.Moves() {
			for _, branch := range Branches(s, m) {
				paths += perft(ctx, branch.To, depth-1)
			}
		}
		return paths
	case depth == 1:
		return uint64(len(s.Moves()))
	}
	for _, m := range s.Moves() {
		paths += perft(ctx, s.Play(m), depth-1)
	}
	return paths
}
