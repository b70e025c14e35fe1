package chess

// An Ending is why a game is over.
type Ending string

// The endings. The last two are taken at once, as if a player had claimed them.
const (
	Unfinished           Ending = ""
	Checkmate            Ending = "checkmate"
	Stalemate            Ending = "stalemate"
	InsufficientMaterial Ending = "material"
	FiftyMoves           Ending = "fifty-moves"
	Threefold            Ending = "threefold"
)

// Ending says whether the game is over, given the positions that came before this one.
func (p *Position) Ending(earlier []Position) Ending {
	times := 1
	for i := range earlier {
		if earlier[i].placement == p.placement {
			times++
		}
	}
	return p.ending(times)
}

// ending takes the number of times that the position has arisen.
func (p *Position) ending(times int) Ending {
	switch stuck := p.count() == 0; {
	case stuck && p.InCheck():
		return Checkmate
	case stuck:
		return Stalemate
	case p.nobodyCanMate():
		return InsufficientMaterial
	case p.quiet >= 100:
		return FiftyMoves
	case times >= 3:
		return Threefold
	}
	return Unfinished
}

// nobodyCanMate knows a lone knight, and any number of bishops that are all on one colour.
func (p *Position) nobodyCanMate() bool {
	others, bishops := p.occupied()&^p.kinds[king], p.kinds[bishop]
	return others == p.kinds[knight] && others.count() == 1 || others == bishops && (bishops&darkSquares == 0 || bishops&^darkSquares == 0)
}
