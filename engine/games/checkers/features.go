package checkers

// A Feature is something that can be counted on a board. Nothing says whether it is
// good or bad: that is what the learner finds out. Unless its comment says otherwise,
// it is the count for the side to move minus the count for the opponent.
type Feature int

// The features.
const (
	Men      Feature = iota
	Kings            // crowned pieces
	Guard            // men still on their own back row
	Centre           // pieces on the eight middle squares
	Advance          // men in the far half of the board
	Mobility         // steps that are open, captures aside
	Capture          // 1 if the side to move can capture
	Threat           // the opponent's pieces that could capture, if the side to move cannot
	Trade            // the lead in pieces, times the share of all pieces that has gone
	Chase            // how near the leader's kings are to the last few prey, negative if the opponent leads
	features
)

// traits gives each feature its name in files, and its usual size, by which the
// learner evens out their steps.
var traits = [features]struct {
	name string
	size float64
}{
	{"men", 1}, {"kings", 1}, {"guard", 2}, {"centre", 2}, {"advance", 2},
	{"mobility", 4}, {"capture", 1}, {"threat", 1}, {"trade", 1}, {"chase", 2},
}

func (f Feature) String() string { return traits[f].name }

// FeatureNames lists the features in the order of a [Vector].
func FeatureNames() []string {
	names := make([]string, features)
	for f := range features {
		names[f] = f.String()
	}
	return names
}

// A Vector holds a number for each feature: its count on a board, or its weight.
type Vector [features]float64

func (v *Vector) dot(w *Vector) (sum float64) {
	for f := range v {
		sum += v[f] * w[f]
	}
	return sum
}

// centre is the squares 10, 11, 14, 15, 18, 19, 22 and 23.
const centre set = 0b0110_0110<<9 | 0b0110_0110<<18

// Features counts every feature on the board.
func (b Board) Features() Vector {
	var v Vector
	b.measure(&v)
	return v
}

func (b *Board) measure(v *Vector) {
	farHalves := [2]set{row5 | row6 | row7, row2 | row3 | row4}
	me, foe := b.turn&1, b.turn.Other()&1
	mine, theirs := b.pieces[me], b.pieces[foe]
	myMen, theirMen := mine&^b.kings, theirs&^b.kings
	lead := func(mine, theirs set) float64 { return float64(mine.count() - theirs.count()) }
	*v = Vector{
		Men:      lead(myMen, theirMen),
		Kings:    lead(mine&b.kings, theirs&b.kings),
		Guard:    lead(myMen&homes[me], theirMen&homes[foe]),
		Centre:   lead(mine&centre, theirs&centre),
		Advance:  lead(myMen&farHalves[me], theirMen&farHalves[foe]),
		Mobility: float64(b.steps(me) - b.steps(foe)),
		Trade:    lead(mine, theirs) * float64(24-(mine|theirs).count()) / 24,
	}
	if b.jumpers(me) != 0 {
		v[Capture] = 1
	} else {
		v[Threat] = float64(b.jumpers(foe).count())
	}
	if v[Trade] > 0 {
		v[Chase] = nearness(mine&b.kings, theirs)
	} else if v[Trade] < 0 {
		v[Chase] = -nearness(theirs&b.kings, mine)
	}
}

// nearness averages, over the kings, by how many steps the nearest prey is closer than four.
// It counts only in an ending: earlier, a king among its foes is more often stuck than hunting.
func nearness(kings, prey set) float64 {
	const ending = 4
	if kings == 0 || prey.count() > ending {
		return 0
	}
	sum := 0
	for range 6 {
		prey = (prey | prey<<4 | prey<<5 | prey>>4 | prey>>5) & dark
		sum += (prey & kings).count()
	}
	return float64(sum)/float64(kings.count()) - 3
}
