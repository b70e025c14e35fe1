// Package play runs a game between a person and a player, in a notebook or a terminal.
package play

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A Table is where a person sits down to play.
type Table struct {
	// Start is the position in which the game begins.
	Start game.State
	Foe   game.Player
	Name  string
	// Mind, if not nil, is the agent behind Foe, whose values are shown.
	Mind   *qlearn.Agent
	Person game.Side
	Dice   game.Dice
	Lang   message.Lang
	// Show draws the game as it stands; with interim, it is about to be drawn again.
	Show func(v view.View, interim bool)
	Ask  func(prompt string) (string, error)
	// StandIn plays for the person if nobody is there. Without one, the game stops.
	StandIn game.Player
}

// Play plays one game, and returns how it stood at the end.
func (t Table) Play() (view.Sitting, error) {
	painter := view.Painter{Lang: t.Lang}
	s := view.Sitting{Record: game.NewRecord(t.Start), Foe: t.Name, Person: t.Person}
	for !game.Over(s.Last()) && !s.Stopped && s.Fault == nil {
		state := s.Last()
		t.Show(painter.Play(s), state.Turn() != t.Person)
		var move game.Move
		if state.Turn() == t.Person {
			var err error
			if move, err = t.hear(&s); err != nil {
				return s, err
			}
		} else if move, s.Fault = game.Ask(t.Foe, state, t.Dice); s.Fault == nil && t.Mind != nil {
			s.Thoughts, s.Thought = t.Mind.Entries(state), len(s.Moves)
		}
		if move != 0 && s.Fault == nil {
			next, paid := game.Advance(state, move, t.Dice)
			s.Add(move, next)
			s.Paid, s.Stopped = s.Paid+paid, len(s.Moves) == game.MoveLimit(next.Game()) && !game.Over(next)
		}
	}
	t.Show(painter.Play(s), false)
	return s, nil
}

// hear returns the person's move, or 0 after a slip, an undo or a wish to stop.
func (t Table) hear(s *view.Sitting) (move game.Move, err error) {
	answer, err := t.Ask(t.Lang.Text("lab.play.prompt") + " ")
	switch s.Slip = nil; {
	case errors.Is(err, display.ErrNobody) && t.StandIn != nil:
		return t.StandIn.Move(s.Last(), t.Dice)
	case errors.Is(err, display.ErrNobody), stops(answer) && !isMove(s.Last(), answer):
		s.Stopped, err = true, nil
	case err == nil && Undoes(s.Last(), answer):
		s.Slip = Undo(s)
	case err == nil:
		move, s.Slip = ParseMove(s.Last(), answer)
	}
	s.Asked = s.Asked || answer != "" || s.Slip != nil
	return move, err
}

func stops(answer string) bool {
	return slices.Contains(view.Stops(), strings.ToLower(answer))
}

// isMove matters in someone's own game, where a move may well be called "stop".
func isMove(s game.State, answer string) bool {
	_, err := ParseMove(s, answer)
	return err == nil
}

// Undoes reports whether an answer asks to take a move back, in a game that allows it.
func Undoes(s game.State, answer string) bool {
	return games.Of(s.Game()).Undo && slices.Contains([]string{view.UndoAnswer, "deshacer"}, strings.ToLower(answer))
}

// Undo takes back the person's last move, or says that there is none.
func Undo(s *view.Sitting) error {
	if !s.Undo() {
		return message.Refusal("chessboard.undo.nothing")
	}
	return nil
}

// ParseMove reads a legal move as a person types it.
func ParseMove(s game.State, text string) (game.Move, error) {
	if games.Of(s.Game()).Look == games.Chessboard {
		return parseChess(s, text)
	}
	var names []string
	for _, m := range s.Moves() {
		names = append(names, game.MoveName(s, m))
	}
	i := slices.Index(names, text)
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, text) })
	}
	if i >= 0 {
		return s.Moves()[i], nil
	}
	if reader, ok := s.(game.MoveReader); ok {
		if m, ok := reader.ReadMove(text); ok {
			return m, nil
		}
	}
	_, named := s.(game.Notation)
	if n, err := strconv.Atoi(text); err == nil && !named {
		if err := game.Check(s, game.Move(n)); err != nil {
			return 0, err
		}
		return game.Move(n), nil
	}
	return 0, message.Refusal("lab.play.unread", text, names)
}
