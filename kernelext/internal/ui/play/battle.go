package play

import (
	"errors"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// ErrStopped is the fault of a [Trainer] who gave up.
var ErrStopped = errors.New("the person stopped playing")

// A Trainer is a person in a Pokémon battle, as a player that can fail.
type Trainer struct {
	Foe string
	// Referee is a sentence that says who applies the rules.
	Referee string
	// Log returns the lines of the person's channel so far.
	Log  func() []string
	Lang message.Lang
	Show func(v view.View, interim bool)
	Ask  func(prompt string) (string, error)
	// StandIn chooses if nobody is there. Without it, the person has stopped.
	StandIn game.Dice

	told, choices int
	asked         bool
	err           error
}

// Err is [ErrStopped] if the person gave up, or says why they could not be asked.
func (t *Trainer) Err() error { return t.err }

func (t *Trainer) sitting(v *observe.View) view.BattleSitting {
	return view.BattleSitting{View: v, News: t.Log()[t.told:], Foe: t.Foe, Choices: t.choices, Referee: t.Referee, Asked: t.asked}
}

// Choose shows what has happened, and asks until the answer is a legal action or a wish to stop.
func (t *Trainer) Choose(v *observe.View) battle.Action {
	s := t.sitting(v)
	t.told, t.choices = t.told+len(s.News), t.choices+1
	for {
		t.Show(view.Painter{Lang: t.Lang}.BattlePlay(s), false)
		answer, err := t.Ask(t.Lang.Text("lab.play.prompt") + " ")
		answer = strings.TrimSpace(answer)
		switch nobody := errors.Is(err, display.ErrNobody); {
		case nobody && t.StandIn != nil:
			return v.Legal.Nth(t.StandIn.IntN(v.Legal.Count()))
		case nobody, err == nil && stops(answer):
			err = ErrStopped
		}
		t.asked, t.err = true, err
		if a, ok := actionNamed(v, answer); ok || err != nil {
			return a
		}
		s.Asked, s.Slip = true, message.Refusal("battle.unread", answer)
	}
}

// actionNamed reads an action's number, or the name of a move or of a Pokémon.
func actionNamed(v *observe.View, answer string) (battle.Action, bool) {
	for a := range v.Legal.All() {
		if answer == strconv.Itoa(int(a)+1) {
			return a, true
		}
	}
	for a := range (v.Legal &^ battle.TeraMoves).All() {
		if id := dex.ID(answer); id != "" && id == dex.ID(view.OptionOf(v, a).Name) {
			return a, true
		}
	}
	return 0, false
}

// Finish shows how the battle ended.
func (t *Trainer) Finish(v *observe.View) {
	s := t.sitting(v)
	s.Over, s.Stopped = true, t.err != nil
	t.Show(view.Painter{Lang: t.Lang}.BattlePlay(s), false)
}
