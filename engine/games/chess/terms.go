package chess

//go:generate go test -run ^TestTune$ -v -timeout 4h . -tune

// A term is one thing that the evaluation counts. Those counted "by" something head a row of terms.
type term int

const (
	material        term = 0                    // by kind
	onFile               = material + 7         // by kind, then by distance from the edge
	onRank               = onFile + 7*4         // by kind, then by rank
	mobility             = onRank + 7*8         // by kind: safe squares reached
	cramped              = mobility + 7         // by kind: how many short of three those are
	roomy                = cramped + 7          // by kind: how many beyond six
	nearKing             = roomy + 7            // by kind: squares attacked around the other king
	farFromKing          = nearKing + 7         // by kind: distance from the other king
	farFromHome          = farFromKing + 7      // by kind: distance from its own
	safeCheck            = farFromHome + 7      // by kind
	siege                = safeCheck + 7        // by how hard a side with a queen presses the other king
	shelter              = siege + maxSiege + 1 // by the distance to the nearest own pawn on a file by the king, or 0 for none near
	storm                = shelter + 4          // the same for the other side's pawns
	passedPawn           = storm + 5            // by rank
	freePasser           = passedPawn + 8       // by rank: nothing holds the square ahead
	passerEscort         = freePasser + 8       // by rank: its own king's distance
	passerChaser         = passerEscort + 8     // by rank: the other king's distance
	sideBySide           = passerChaser + 8     // by rank: pawns
	guardedPawn          = sideBySide + 8       // by rank
	runaway              = guardedPawn + 8      // a pawn that a lone king cannot catch
	doubledPawn          = runaway + 1
	isolatedPawn         = doubledPawn + 1
	exposedPawn          = isolatedPawn + 1 // unguarded, on a file with no pawn of the other side
	backwardPawn         = exposedPawn + 1
	bishopPair           = backwardPawn + 1
	badBishop            = bishopPair + 1 // own pawns on its colour
	outpost              = badBishop + 1
	behindPawn           = outpost + 1 // knights and bishops
	openFile             = behindPawn + 1
	halfOpenFile         = openFile + 1
	weakSquare           = halfOpenFile + 1 // attacked squares by the other king that only it defends
	contested            = weakSquare + 1   // squares that both sides attack, and the other side with no pawn
	threatenedMinor      = contested + 1
	threatenedRook       = threatenedMinor + 1
	threatenedQueen      = threatenedRook + 1
	pushThreat           = threatenedQueen + 1 // pieces that a safe step of a pawn would attack
	pressed              = pushThreat + 1      // attacked by a piece, and guarded by no pawn
	hanging              = pressed + 1
	tempo                = hanging + 1
	onSquare             = tempo + 1 // by kind, rank and distance from the edge: what file and rank alone do not say
	terms                = onSquare + 7*32
)

const maxSiege = 11

// A weight is a term's worth in the middlegame and in the ending, in hundredths of
// a pawn. The two are packed into one number, so that one sum adds up both.
type weight int32

func (w weight) middle() int { return int(int16(w)) }
func (w weight) end() int    { return int((w + 1<<15) >> 16) }

type weights [terms]weight
