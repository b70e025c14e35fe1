package league

import "github.com/samuel/samuel/engine/game"

const (
	// maxMemo bounds the answers that a whole league remembers.
	maxMemo = 200_000
	// maxRolls is the most rolls that a remembered move may take. With more, it is unlikely to recur.
	maxRolls = 3
)

// A memo remembers what a steady script did on a board with given rolls. An honest
// minimax needs seconds for its first move, and would need them again in every game.
type memo struct {
	answers map[question]answer
	room    int
}

// A question is a board, and how the dice have fallen on it so far.
type question struct {
	state  game.State
	rolled int
	rolls  [maxRolls]int
}

// An answer is a move, or else the sides of the next die that the script rolls.
type answer struct {
	move  game.Move
	sides int
}

func newMemo(room int) memo { return memo{map[question]answer{}, room} }

// move returns what ask would, and rolls the dice just as it would.
func (m memo) move(s game.State, dice game.Dice, ask game.PlayerFunc) (game.Move, error) {
	t := &tape{memo: m, dice: dice, question: question{state: s}}
	for a, known := m.answers[t.question]; known; a, known = m.answers[t.question] {
		if a.sides == 0 {
			return a.move, nil
		}
		t.roll(a.sides)
	}
	move, err := ask(s, t)
	if err == nil {
		t.note(answer{move: move})
	}
	return move, err
}

// A tape is dice that first repeat the rolls made while looking in the memo, and then note new ones.
type tape struct {
	memo
	question
	dice     game.Dice
	repeated int
	// full is set once there have been too many rolls to remember.
	full bool
}

func (t *tape) IntN(sides int) int {
	if t.repeated++; t.repeated <= t.rolled {
		return t.rolls[t.repeated-1] % sides
	}
	if t.rolled == maxRolls {
		t.full = true
		return t.dice.IntN(sides)
	}
	t.note(answer{sides: sides})
	return t.roll(sides)
}

func (t *tape) roll(sides int) int {
	t.rolls[t.rolled] = t.dice.IntN(sides)
	t.rolled++
	return t.rolls[t.rolled-1]
}

func (t *tape) note(a answer) {
	if !t.full && len(t.answers) < t.room {
		t.answers[t.question] = a
	}
}
