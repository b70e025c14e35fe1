// Package arduino is the gadget of scripts/arduino for those who have no board.
// It does not run the sketch: it plays by the engine's scores, and its tests hold
// its lights and its serial text to those of the compiled sketch.
package arduino

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Switches are the #define lines at the top of the sketch.
type Switches struct{ Demo, FastestWin, YouStart bool }

// ParseSwitches turns on the switches that have these names in the sketch.
func ParseSwitches(names ...string) (Switches, error) {
	var s Switches
	for _, name := range names {
		switch strings.ToUpper(strings.TrimSpace(name)) {
		case "DEMO_MODE":
			s.Demo = true
		case "FASTEST_WIN":
			s.FastestWin = true
		case "YOU_START":
			s.YouStart = true
		default:
			return s, message.Refusal("arduino.switch", name)
		}
	}
	return s, nil
}

// A Colour is that of a light, and of the side that lit it.
type Colour int

// The colours.
const (
	Off Colour = iota
	Blue
	Red
)

// String returns the colour's name in the catalogue's keys.
func (c Colour) String() string { return [...]string{"off", "blue", "red"}[c] }

// A Light is one square's LED. After a win, those outside the line are dim.
type Light struct {
	Colour Colour
	Dim    bool
}

// A Device is one game on the gadget. A copy goes on by itself.
type Device struct {
	Switches
	// State is the position, and Serial all that has been printed.
	State  game.State
	Serial string
	lang   message.Lang
}

// New returns a device that has just been plugged in.
func New(lang message.Lang, s Switches) Device {
	return Device{s, tictactoe.Game{}.Start(), lang.Text("arduino.serial.new") + "\n", lang}
}

func (d *Device) colour(side game.Side) Colour {
	if (side == game.Second) == d.YouStart {
		return Blue
	}
	return Red
}

// Thinking reports whether the next move is the Arduino's own.
func (d *Device) Thinking() bool {
	return !game.Over(d.State) && (d.Demo || d.colour(d.State.Turn()) == Blue)
}

// Think makes the Arduino's move: any square on an empty board, and later the first of the best.
func (d *Device) Think(dice game.Dice) error {
	moves := d.State.Moves()
	if len(moves) == 9 {
		d.print("arduino.serial.random")
		d.play(game.Pick(moves, dice))
		return nil
	}
	scores, err := search.Scores(d.State, d.FastestWin)
	if err != nil {
		return err
	}
	d.print("arduino.serial.thinks", d.mover())
	for i, light := range d.Lights() {
		text := "0"
		if n := slices.Index(moves, game.Move(i+1)); n < 0 {
			text = light.Colour.Initial(d.lang)
		} else if scores[n] != 0 {
			text = fmt.Sprintf("%+d", scores[n])
		}
		if d.Serial += fmt.Sprintf("%4s", text); i%3 == 2 {
			d.Serial += "\n"
		}
	}
	d.play(moves[slices.Index(scores, slices.Max(scores))])
	return nil
}

// Press is the person's button for a square from 1 to 9, on their turn.
func (d *Device) Press(square game.Move) {
	if game.Check(d.State, square) != nil {
		d.print("arduino.serial.taken")
		return
	}
	d.play(square)
}

func (d *Device) play(square game.Move) {
	mover := d.mover()
	d.print("arduino.serial.plays", mover, strconv.Itoa(int(square)))
	if d.State = d.State.Play(square); d.State.Outcome() == game.Drawn {
		d.print("arduino.serial.draw")
	} else if game.Over(d.State) {
		d.print("arduino.serial.wins", mover)
	}
}

// Lights returns the nine lights, row by row.
func (d *Device) Lights() (lights [9]Light) {
	line := d.State.(game.Placement).Line()
	for i := range lights {
		if piece := d.State.(game.Grid).At(i + 1); piece.Symbol != 0 {
			lights[i] = Light{d.colour(piece.Side), len(line) > 0 && !slices.Contains(line, i+1)}
		}
	}
	return lights
}

// Name returns what the serial monitor calls a colour.
func (c Colour) Name(lang message.Lang) string { return lang.Text(message.In("arduino", c.String())) }

// Initial returns the letter that stands for a colour among the scores.
func (c Colour) Initial(lang message.Lang) string { return c.Name(lang)[:1] }

func (d *Device) mover() string { return d.colour(d.State.Turn()).Name(d.lang) }

func (d *Device) print(key message.Key, args ...any) {
	d.Serial += d.lang.Text(key, args...) + "\n"
}
