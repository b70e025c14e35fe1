package play

import (
	"errors"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/arduino"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// Arduino plays one game on the simulated Arduino, which brings its own rules and
// player. If nobody is there, the buttons are pressed at random.
func (t Table) Arduino(switches arduino.Switches) error {
	painter, g := view.Painter{Lang: t.Lang}, view.Gadget{Device: arduino.New(t.Lang, switches)}
	for !game.Over(g.State) && !g.Stopped {
		t.Show(painter.Arduino(g), g.Thinking())
		var err error
		if g.Thinking() {
			err = g.Think(t.Dice)
		} else {
			err = t.press(&g)
		}
		if err != nil {
			return err
		}
	}
	t.Show(painter.Arduino(g), false)
	return nil
}

func (t Table) press(g *view.Gadget) error {
	answer, err := t.Ask(t.Lang.Text("arduino.prompt") + " ")
	g.Slip, g.Asked = nil, err == nil
	switch answer = strings.TrimSpace(answer); {
	case errors.Is(err, display.ErrNobody):
		g.Press(game.Pick(g.State.Moves(), t.Dice))
	case err != nil:
		return err
	case stops(answer):
		g.Stopped = true
	case len(answer) == 1 && answer >= "1" && answer <= "9":
		g.Press(game.Move(answer[0] - '0'))
	default:
		g.Slip = message.Refusal("arduino.button", answer)
	}
	return nil
}
