package arduino_test

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/arduino"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

var everyGame = flag.Bool("every-game", false, "play every possible game against the sketch, and not a sample")

// tap is how many milliseconds a quick finger holds a button down.
const tap = 32

// loaded are dice that always fall on one face.
type loaded int

func (l loaded) IntN(int) int { return int(l) }

// A match runs the sketch beside the simulated device, whose scores are the
// engine's, and holds the two to the same text and the same lights.
type match struct {
	firmware
	t                    *testing.T
	dice                 game.Dice
	games, wins, dawdles int
	slowest              time.Duration
	data, stack          int
}

// follow lets the device make its own moves, and compares all that it did since before with the sketch's response.
func (m *match) follow(before, d arduino.Device, frames [][9]arduino.Light, r response) arduino.Device {
	m.t.Helper()
	for d.Thinking() {
		opening := 0
		if len(r.frames) > 1 {
			opening = max(0, slices.IndexFunc(r.frames[1][:], func(l arduino.Light) bool { return l.Colour != arduino.Off }))
		}
		s := d.State
		check(m.t, d.Think(loaded(opening)))
		frames = append(frames, d.Lights())
		if !game.Over(d.State) && slices.ContainsFunc(s.Moves(), func(move game.Move) bool { return game.Wins(s, move) }) {
			m.dawdles++
		}
	}
	if want := strings.TrimPrefix(d.Serial, before.Serial); r.serial != want {
		m.t.Fatalf("after\n%s\nthe sketch printed\n%s\nand not\n%s", before.Serial, r.serial, want)
	}
	if !slices.Equal(r.frames, frames) {
		m.t.Fatalf("in\n%s\nthe lights were %v, and not %v", d.Serial, r.frames, frames)
	}
	m.data, m.stack = r.data, max(m.stack, r.stack)
	return d
}

// begin follows the start of a game.
func (m *match) begin(r response) arduino.Device {
	m.t.Helper()
	d := arduino.New(m.lang, m.switches)
	return m.follow(arduino.Device{}, d, [][9]arduino.Light{d.Lights()}, r)
}

func (m *match) press(u uno, before arduino.Device, square game.Move, hold int) arduino.Device {
	m.t.Helper()
	d, r := before, u.do("press %d %d", square, hold)
	var frames [][9]arduino.Light
	if d.Press(square); d.State != before.State {
		frames = append(frames, d.Lights())
	}
	if m.slowest = max(m.slowest, r.delay); r.delay >= time.Second {
		m.t.Errorf("the reply to %d on %v took %v", square, d.State, r.delay)
	}
	return m.follow(before, d, frames, r)
}

// explore plays games to their end. Unless every game is asked for, it tries only so many of red's moves at each turn.
func (m *match) explore(u uno, d arduino.Device, widths ...int) {
	if game.Over(d.State) {
		if m.games++; strings.HasSuffix(d.Serial, m.lang.Text("arduino.serial.wins", arduino.Blue.Name(m.lang))+"\n") {
			m.wins++
		} else if d.State.Outcome() != game.Drawn {
			m.t.Errorf("the sketch lost:\n%s", d.Serial)
		}
		return
	}
	moves := d.State.Moves()
	if len(widths) == 0 {
		widths = []int{1}
	}
	for !*everyGame && len(moves) > widths[0] {
		i := m.dice.IntN(len(moves))
		moves = slices.Delete(moves, i, i+1)
	}
	for _, square := range moves {
		u.do("save")
		m.explore(u, m.press(u, d, square, tap), widths[1:]...)
		u.do("back")
	}
}

// eachOpening varies the noise on the loose pin until the sketch has opened on every square.
func (m *match) eachOpening(play func(uno, arduino.Device)) {
	seen := map[game.State]bool{}
	for noise := 1000; len(seen) < 9; noise += 5 {
		if noise > 1500 {
			m.t.Fatalf("the only openings are %v", seen)
		}
		u := m.plugIn(m.t, noise)
		if d := m.begin(u.do("start")); !seen[d.State] {
			seen[d.State] = true
			play(u, d)
		}
	}
}

func TestTheSketchInTheSimulator(t *testing.T) {
	testtool.Long(t)
	w := newWorkshop(t)
	try := func(name string, f firmware, test func(t *testing.T, m *match)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := &match{firmware: f, t: t, dice: game.NewDice(1, 0)}
			test(t, m)
			t.Logf("%d games, %d won, %d wins put off; slowest reply %v; %d bytes of data and %d of stack",
				m.games, m.wins, m.dawdles, m.slowest, m.data, m.stack)
		})
	}
	plain := w.compile(t, message.English)

	try("it never loses", plain, func(t *testing.T, m *match) {
		m.eachOpening(func(u uno, d arduino.Device) { m.explore(u, d, 8) })
		if m.dawdles == 0 {
			t.Error("it never put off a win, so FASTEST_WIN has nothing to mend")
		}
	})
	try("nor when red starts", w.compile(t, message.English, "YOU_START"), func(_ *testing.T, m *match) {
		u := m.plugIn(m.t, 1000)
		m.explore(u, m.begin(u.do("start")), 9)
	})
	try("FASTEST_WIN never waits, in Spanish", w.compile(t, message.Spanish, "FASTEST_WIN"), func(t *testing.T, m *match) {
		m.eachOpening(func(u uno, d arduino.Device) { m.explore(u, d, 2) })
		if m.dawdles > 0 || m.wins == 0 {
			t.Errorf("it put off %d wins in %d", m.dawdles, m.wins)
		}
		u := m.plugIn(t, 1000)
		d := m.begin(u.do("start"))
		m.press(u, m.press(u, d, d.State.Moves()[0], tap), d.State.Moves()[0], tap)
	})
	try("DEMO_MODE draws", w.compile(t, message.English, "DEMO_MODE"), func(t *testing.T, m *match) {
		u, openings := m.plugIn(t, 1000), map[[9]arduino.Light]bool{}
		for r := u.do("start"); ; r = u.do("press 1 %d", tap) {
			if d := m.begin(r); d.State.Outcome() != game.Drawn {
				t.Fatalf("this is no draw:\n%s", d.Serial)
			}
			m.games, openings[r.frames[1]] = m.games+1, true
			if !*everyGame || len(openings) == 9 {
				return
			} else if m.games > 100 {
				t.Fatalf("there are only %d openings", len(openings))
			}
		}
	})
	try("a press counts once", plain, func(t *testing.T, m *match) {
		u := m.plugIn(t, 1000)
		d := m.begin(u.do("start"))
		square := d.State.Moves()[0]
		if r := u.do("press %d 3", square); r.serial != "" || r.frames != nil {
			t.Errorf("a brush against a button was taken for a press:\n%s", r.serial)
		}
		d = m.press(u, d, square, 600) // held until after the reply, so that the release bounces while it listens
		d = m.press(u, d, square, tap)
		for !game.Over(d.State) {
			d = m.press(u, d, d.State.Moves()[0], tap)
		}
		m.games++
		m.begin(u.do("press 5 %d", tap))
	})
}

func TestTheTwoSketchesDifferOnlyInTheirWords(t *testing.T) {
	words := regexp.MustCompile(`// .*|F\("[^"]*"\)|#error .*`)
	code := func(lang message.Lang) []string {
		return strings.Fields(strings.ReplaceAll(words.ReplaceAllString(sketch(t, lang), ""), "//", ""))
	}
	if english, spanish := code(message.English), code(message.Spanish); len(english) < 500 || !slices.Equal(english, spanish) {
		t.Errorf("the code differs:\n%s\n%s", english, spanish)
	}
}
