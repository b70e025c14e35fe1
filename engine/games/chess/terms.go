package chess

//go:generate go test -run ^TestTune$ -v -timeout 1h . -tune

// A term is one thing that the evaluation counts. Those counted "by" something head a row of terms.
type term int

const (
	material        term = 0                // by kind
	onFile               = material + 7     // by kind, then by distance from the edge
	onRank               = onFile + 7*4     // by kind, then by rank
	mobility             = onRank + 7*8     // by kind: safe squares reached
	cramped              = mobility + 7     // by kind: how many short of four those are
	passedPawn           = cramped + 7      // by rank
	freePasser           = passedPawn + 8   // by rank: nothing holds the square ahead
	passerEscort         = freePasser + 8   // by rank: its own king's distance
	passerChaser         = passerEscort + 8 // by rank: the other king's distance
	sideBySide           = passerChaser + 8 // by rank: pawns
	nearKing             = sideBySide + 8   // by kind: squares attacked around the other king
	safeCheck            = nearKing + 7     // by kind
	besiegers            = safeCheck + 7    // by how many pieces, in a side with a queen, bear on the other king
	threatenedMinor      = besiegers + 6
	threatenedRook       = threatenedMinor + 1
	threatenedQueen      = threatenedRook + 1
	pushThreat           = threatenedQueen + 1 // pieces that a safe step of a pawn would attack
	runaway              = pushThreat + 1      // a pawn that a lone king cannot catch
	guardedPawn          = runaway + 1
	doubledPawn          = guardedPawn + 1
	isolatedPawn         = doubledPawn + 1
	bishopPair           = isolatedPawn + 1
	badBishop            = bishopPair + 1 // own pawns on its colour
	outpost              = badBishop + 1
	openFile             = outpost + 1
	halfOpenFile         = openFile + 1
	shelter              = halfOpenFile + 1 // pawns just before the king
	farShelter           = shelter + 1
	bareFile             = farShelter + 1 // files by the king with no pawn of its own
	weakSquare           = bareFile + 1   // attacked squares by the other king that only it defends
	hanging              = weakSquare + 1
	tempo                = hanging + 1
	onSquare             = tempo + 1 // by kind, rank and distance from the edge: what file and rank alone do not say
	terms                = onSquare + 7*32
)

// A weight is a term's worth in the middlegame and in the ending, in hundredths of
// a pawn. The two are packed into one number, so that one sum adds up both.
type weight int32

func newWeight(middle, end int) weight { return weight(end<<16 + middle) }

func (w weight) middle() int { return int(int16(w)) }
func (w weight) end() int    { return int((w + 1<<15) >> 16) }

type weights [terms]weight
