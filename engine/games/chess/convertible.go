package chess

// convertible corrects a lead in the endings that a sum of terms gets wrong.
func convertible(lead int, leader, trailer *camp) int {
	if leader.pieces[pawn] == 0 {
		mine := leader.force()
		if mine-trailer.force() <= worths[bishop] || leader.all == leader.pieces[king]|leader.pieces[knight] && mine <= 2*worths[knight] {
			return lead / 8
		}
	}
	if trailer.all == trailer.pieces[king] && leader.force() >= worths[rook] {
		return lead + cornering(leader, trailer.all.flip().first())
	}
	bishops := leader.pieces[bishop] | trailer.pieces[bishop].flip()
	if bishops&darkSquares != 0 && bishops&^darkSquares != 0 && leader.force() == worths[bishop] && trailer.force() == worths[bishop] {
		return lead / 2
	}
	return lead
}

// cornering leads towards a mate on a bare king that is still too far off to be seen.
// A bishop and a knight can force it only in a corner of the bishop's colour.
func cornering(leader *camp, bare int) int {
	file, rank := bare&7, bare>>3
	outwards := max(file, 7-file) + max(rank, 7-rank)
	if leader.force() == worths[bishop]+worths[knight] && leader.pieces[bishop].count() == 1 {
		if leader.pieces[bishop]&darkSquares != 0 {
			file = 7 - file
		}
		outwards = 3 * max(file-rank, rank-file)
	}
	return 20*outwards + 25*(7-distance(leader.pieces[king].first(), bare))
}

// force is the material other than the pawns and the king.
func (c *camp) force() (sum int) {
	for k := knight; k <= queen; k++ {
		sum += worths[k] * c.pieces[k].count()
	}
	return sum
}
