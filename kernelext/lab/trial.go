package lab

import (
	"errors"
	"fmt"
	"math"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/files/tablefile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A Trial is what the Test of an [Exercise] uses to try an answer and give a verdict. While a test runs, lab
// draws nothing and its dice always fall the same way.
type Trial struct {
	log *checkLog
}

// Fail ends the test: the exercise is not yet done, for the given reason.
func (t Trial) Fail(reason string) { t.FailAt(Board{}, reason) }

// FailAt ends the test as [Trial.Fail] does, and shows the board on which the answer went wrong.
func (t Trial) FailAt(b Board, reason string) {
	if t.log.Board = nil; b != (Board{}) {
		t.log.Board = b.position()
	}
	t.log.Progress, t.log.Comment = view.NotYet, reason
	must(message.Failure("lab.exercise.failed"))
}

// Pass adds a remark for the student to read if the test succeeds.
func (t Trial) Pass(remark string) { t.log.Comment = remark }

// Near reports whether two numbers agree to the four decimals of a Q-table.
func (Trial) Near(got, want float64) bool { return math.Abs(got-want) < 0.00011 }

// Plays returns the move that a player makes on a board. A fault or an illegal move fails the test there.
func (t Trial) Plays(player func(Board) int, b Board) int {
	move, err := game.Ask(contenderOf(b.position().Game(), player).Player, b.position(), dice())
	t.failIf(b, err)
	return int(move)
}

// Choices lists every move that a player may make on a board, however its dice fall. A fault or an illegal move
// fails the test there.
func (t Trial) Choices(player func(Board) int, b Board) []int {
	moves, err := audit.Choices(contenderOf(b.position().Game(), player).Player, b.position())
	if !errors.Is(err, audit.ErrErratic) && !errors.Is(err, audit.ErrTooManyChoices) {
		t.failIf(b, err)
	}
	return numbers(moves)
}

func (t Trial) failIf(b Board, err error) {
	if err != nil {
		t.FailAt(b, lang().Explain(err))
	}
}

// Step returns the step that a reward gets for a move on a board, followed by the opponent's reply if there is one.
func (Trial) Step(before Board, move int, reply ...int) Step {
	after := before.Play(move)
	for _, m := range reply {
		after = after.Play(m)
	}
	paid := game.Branches(before.position(), game.Move(move))[0].Reward
	return stepOf(game.Step{Before: before.position(), Move: game.Move(move), After: after.position(), Reward: paid})
}

// Agent returns a newborn agent for this test alone.
func (t Trial) Agent(g Game, options ...Option) Learner {
	t.log.agents++
	l := Agent(fmt.Sprintf("%s #%d", t.log.Name, t.log.agents), g, options...)
	l.scratch = true
	l.Reset()
	return l
}

// Table returns an empty table for this test alone.
func (t Trial) Table() Table {
	table := NewTable(t.log.Title)
	table.scratch = &openTable{Table: &tablefile.Table{}}
	return table
}
