package worksheet

import "slices"

// Without returns the worksheet less the rows of the students whom gone picks.
func (s *Sheet) Without(gone func(Member) bool) []byte {
	rows := slices.Clone(s.rows)
	for _, row := range slices.Backward(s.students) {
		if gone(row.Member) {
			rows = slices.Delete(rows, row.index, row.index+1)
		}
	}
	return s.encode(rows)
}
