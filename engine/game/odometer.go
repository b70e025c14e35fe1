package game

// An Odometer goes through every way in which some code's dice can fall. The code is run once for each,
// and may roll other dice when the earlier ones fall otherwise. The zero Odometer is at the first way.
type Odometer []Die

// A Die shows a Face, from 0, of so many Faces.
type Die struct{ Face, Faces int }

// Roll returns the i-th die of a run, from 0. One that no run has rolled yet gets so many faces, and shows 0.
func (o *Odometer) Roll(i, faces int) Die {
	if i == len(*o) {
		*o = append(*o, Die{0, faces})
	}
	return (*o)[i]
}

// Advance turns the dice to their next combination, and reports whether there was one.
func (o *Odometer) Advance() bool {
	for ; len(*o) > 0; *o = (*o)[:len(*o)-1] {
		last := &(*o)[len(*o)-1]
		if last.Face++; last.Face < last.Faces {
			return true
		}
	}
	return false
}
