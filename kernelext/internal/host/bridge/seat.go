// Package bridge is the hidden side of lab.Board. It lets lab and the script
// plugin put a position in front of a student's function, hand it dice and catch
// its faults, without lab exporting any of that to students.
//
// A process runs one student function at a time, so the dice are the run's.
// That keeps a Board a plain value: equal positions are ==, and can be map keys.
package bridge

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Board is the underlying type of lab.Board; the two convert into each other.
type Board struct{ state game.State }

// BoardOf wraps a position.
func BoardOf(s game.State) Board { return Board{s} }

// State returns the position, which is nil in the zero Board.
func (b Board) State() game.State { return b.state }

// Step has the fields of lab.Step, into which it converts when B is lab.Board.
type Step[B any] struct {
	Before, After   B
	Move            int
	Won, Lost, Drew bool
	Points          float64
}

// StepOf shows a step to a student's reward.
func StepOf[B ~struct{ state game.State }](s game.Step) Step[B] {
	return Step[B]{B{s.Before}, B{s.After}, int(s.Move), s.Result() > 0, s.Result() < 0, s.After.Outcome() == game.Drawn, s.Reward}
}

// Plain returns v as compiled code can use it. In the interpreter, a value of a
// type that the student declared comes in a wrapper.
func Plain(v any) any {
	if wrapped, ok := v.(interface{ Plain() any }); ok {
		return wrapped.Plain()
	}
	return v
}

// Dice returns the dice of the innermost [Call] under way, or nil outside any.
func Dice() game.Dice { return host.Current().Dice }

// A Mistake is the panic with which lab abandons a student's function that misused it.
type Mistake struct{ Err error }

// Call runs a student's code with the given dice, which must not be nil. If the
// code panics, Call returns the value, which is a [Mistake] if lab raised it.
func Call(with game.Dice, code func()) (panicked any) {
	run := host.Current()
	outer := run.Dice
	run.Dice = with
	defer func() {
		run.Dice = outer
		if panicked = recover(); panicked != nil && run.Place != nil {
			mistake, ok := panicked.(Mistake)
			if !ok {
				mistake.Err = message.Panic(panicked)
			}
			panicked = Mistake{run.Place(mistake.Err)}
		}
	}()
	code()
	return nil
}
