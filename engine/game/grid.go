package game

// Grid is a [State] that can be drawn as rows of squares. Squares count from 1,
// row by row from the top left.
type Grid interface {
	// Size is the same in every position of a game.
	Size() (columns, rows int)
	// At returns what stands on a square from 1 to columns times rows.
	At(square int) Piece
}

// A Piece is what stands on a square. The zero Piece is an empty square.
type Piece struct {
	Side Side
	// Symbol is the letter that stands for the piece in text, as in 'X'.
	Symbol rune
}

// Placement is a [Grid] on which a move adds one piece and a line of pieces wins.
type Placement interface {
	Grid
	// Target is the square that the legal move m fills.
	Target(m Move) int
	// FoeWins reports whether the opponent would win by making the legal move m now.
	FoeWins(m Move) bool
	// Line lists the squares of a winning line, or nothing if nobody has won.
	Line() []int
}

// Moving is a [Grid] on which a move carries a piece from one square to another.
type Moving interface {
	Grid
	// Path lists the square that the legal move m starts from, and each that it lands on.
	Path(m Move) []int
}

// Faced is a [Grid] whose squares hold any short text, such as a count of seeds.
type Faced interface {
	Grid
	// Face is what a square shows. Its Text is empty exactly where At gives the zero Piece.
	Face(square int) Face
	// Click is the square that stands for the legal move m, or 0 if none does.
	Click(m Move) int
}

// A Face is a square's text, and whose it is. One that is not Owned has the zero Side.
type Face struct {
	Text  string
	Side  Side
	Owned bool
}

// Pictured is a [State] that draws itself in lines of text: in place of a board, or under a [Faced] one.
type Pictured interface {
	// Picture is "" if there is nothing better to show than [State.String].
	Picture() string
}
