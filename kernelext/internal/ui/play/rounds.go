package play

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A MatrixTable is where a person plays the rows of a matrix game, round after
// round. If nobody is there, chance plays for them.
type MatrixTable struct {
	Game matrix.Game
	Foe  matrix.Player
	Dice game.Dice
	Lang message.Lang
	Show func(v view.View, interim bool)
	Ask  func(prompt string) (string, error)
}

// Play plays the rounds that s plans.
func (t MatrixTable) Play(s view.Rounds) error {
	painter, foe := view.Painter{Lang: t.Lang}, matrix.Round{Game: t.Game.Swapped()}
	for !s.Over() {
		theirs, err := foe.Ask(t.Foe, t.Dice) // before the person chooses
		mine := -1
		for err == nil && mine < 0 && !s.Stopped {
			t.Show(painter.Rounds(s), false)
			mine, err = t.hear(&s)
		}
		if err != nil {
			s.Stopped = true
			t.Show(painter.Rounds(s), false)
			return err
		}
		if !s.Stopped {
			foe.Mine, foe.Theirs = append(foe.Mine, theirs), append(foe.Theirs, mine)
			s.Played = append(s.Played, view.Clash{Mine: mine, Theirs: theirs, Paid: t.pay(mine, theirs, s.Kicks)})
		}
	}
	t.Show(painter.Rounds(s), false)
	return nil
}

// pay settles a round. A kick's payoff is its goals in 100, negative for the keeper, and the dice say whether this is one of them.
func (t MatrixTable) pay(mine, theirs int, kick bool) float64 {
	payoff := t.Game.At(mine, theirs)
	if !kick {
		return payoff
	}
	switch luck := float64(t.Dice.IntN(100)); {
	case luck < payoff:
		return 1
	case luck < -payoff:
		return -1
	}
	return 0
}

// hear returns the person's row, or -1 after a slip or a wish to stop.
func (t MatrixTable) hear(s *view.Rounds) (int, error) {
	answer, err := t.Ask(t.Lang.Text("lab.play.prompt") + " ")
	if s.Slip = nil; errors.Is(err, display.ErrNobody) {
		return t.Dice.IntN(len(s.Rows)), nil
	} else if err != nil {
		return -1, err
	}
	s.Asked, answer = true, strings.TrimSpace(answer)
	if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(s.Rows) {
		return n - 1, nil
	}
	row := slices.IndexFunc(s.Rows, func(name string) bool { return strings.EqualFold(name, answer) })
	if s.Stopped = row < 0 && stops(answer); row < 0 && !s.Stopped {
		s.Slip = message.Refusal("matrix.play.unread", answer, len(s.Rows))
	}
	return row, nil
}
