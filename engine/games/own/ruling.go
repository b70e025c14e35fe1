package own

import "github.com/samuel/samuel/engine/game"

// A Form is what is the same in every position of a game.
type Form struct {
	// Columns and Rows are those of the board, or 0 if there is none.
	Columns, Rows int
	// Dice says that a move may turn out in several ways.
	Dice bool
	// Passes says that a side with no move passes, if the other has one.
	Passes bool
	// Judged says that the rules can guess what a position is worth.
	Judged bool
}

// A Referee applies the rules. It is asked one question at a time.
type Referee func(Question) (Ruling, error)

// A Question is about one position. The rules may be slow, so each topic is asked only when it is needed.
type Question struct {
	Position []int
	Turn     game.Side
	Topic    Topic
	// Moves are those that the referee has given for the position, unless that is the topic.
	Moves []game.Move
}

// A Topic says which fields of a [Ruling] are wanted.
type Topic int8

// The topics.
const (
	AboutMoves Topic = iota
	AboutNext
	AboutLook
	AboutValue
	topics
)

// A Ruling answers a [Question].
type Ruling struct {
	// Outcome, Moves and Pass are about the moves. Outcome is Ongoing exactly if there are some, or the side passes.
	Outcome game.Outcome
	Moves   []game.Move
	Pass    bool

	// Next[i] lists the ways in which Moves[i] can turn out, each with a different position or turn.
	Next [][]Result

	// Picture, Faces, Names and Clicks are the look, and any may be empty. There is
	// a face for each square, and a name and a square to click for each move.
	Picture string
	Faces   []game.Face
	Names   []string
	Clicks  []int

	// Value is a guess at how good the position is for the side to move.
	Value float64
}

// A Result is one way in which a move can turn out.
type Result struct {
	Position []int
	// Again says that the same side moves next.
	Again bool
	// Weight and Rolls are those of a [game.Branch], in a game with dice.
	Weight int
	Rolls  string
}
