package game

import "time"

// A Player chooses moves.
type Player interface {
	// Move chooses a move in a position that is not over. An error, like an
	// illegal move, forfeits the game. The engine's own players answer a position
	// that is over with a [*MoveError].
	Move(s State, dice Dice) (Move, error)
}

// A Thinker is a [Player] that searches, and can watch a clock.
type Thinker interface {
	// Within returns a player of the same kind that has so long for each move.
	Within(limit time.Duration) Player
}

// PlayerFunc lets a plain function be a [Player].
type PlayerFunc func(s State, dice Dice) (Move, error)

// Move calls f.
func (f PlayerFunc) Move(s State, dice Dice) (Move, error) { return f(s, dice) }

// A Policy lists the moves that it finds equally good in a position that is not
// over. As a [Player] it picks one of them at random.
type Policy func(s State) []Move

// Move picks one of the policy's moves. It returns a [*MoveError] if there is none.
func (p Policy) Move(s State, dice Dice) (Move, error) {
	moves := p(s)
	if len(moves) == 0 {
		return 0, &MoveError{State: s}
	}
	return Pick(moves, dice), nil
}

// Random returns the player that finds every legal move equally good.
func Random() Policy { return State.Moves }

// Ask returns the move that p chooses in s, or an error if p fails or the move is illegal.
func Ask(p Player, s State, dice Dice) (Move, error) {
	m, err := p.Move(s, dice)
	if err != nil {
		return 0, err
	}
	return m, Check(s, m)
}
