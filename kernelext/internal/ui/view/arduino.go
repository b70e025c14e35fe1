package view

import (
	"strconv"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/arduino"
)

// A Gadget is a game on the simulated Arduino, as it stands.
type Gadget struct {
	arduino.Device
	// Slip is what was wrong with the person's last answer.
	Slip error
	// Stopped is set if the person gave up, and Asked once they have answered.
	Stopped, Asked bool
}

// light draws one LED, which is a button while the person may press it. It
// carries its colour's initial, for those who cannot tell the colours apart.
func (p Painter) light(square int, l arduino.Light, live bool) piece {
	number := strconv.Itoa(square)
	text, paint := number, "background-color:#343a40;color:#dee2e6"
	if l.Colour != arduino.Off {
		shades := map[arduino.Colour][2]string{arduino.Blue: {"#1565f0", "#1b3358"}, arduino.Red: {"#d92b1c", "#552420"}}[l.Colour]
		text, paint = l.Colour.Initial(p.Lang), "font-weight:bold;color:#fff;background-color:"+shades[0]+";box-shadow:0 0 14px 3px "+shades[0]
		if l.Dim {
			paint = "color:#dee2e6;background-color:" + shades[1]
		}
	}
	a := attrs{"class", "light", "style", paint, "aria-label", p.Text("arduino.light", number, l.Colour.Name(p.Lang))}
	if live {
		return piece{el("td", nil, el("button", append(a, "type", "button", "data-move", number), text)), text}
	}
	return piece{el("td", nil, el("div", append(a, "role", "img"), text)), text}
}

// Arduino shows the nine lights, and the serial monitor beside them.
func (p Painter) Arduino(g Gadget) View {
	at, over := stage{ply: 9 - len(g.State.Moves()), asked: g.Asked}, g.Stopped || game.Over(g.State)
	live, title := !over && !g.Thinking(), p.Text("arduino.title")
	if g.Demo {
		title = p.Text("arduino.title.demo")
	}
	var status piece
	if live {
		at.live = true
		status.html = el("p", class("your-turn"), p.Text("arduino.yours")+" ", p.stopButton())
	} else if over {
		at.result, status = "over", aside(p.Text("arduino.again"))
	}
	var rows, cells []any
	var texts []string
	for i, l := range g.Lights() {
		light := p.light(i+1, l, live)
		if cells, texts = append(cells, light.html), append(texts, light.text); len(cells) == 3 {
			rows, cells = append(rows, el("tr", nil, cells...)), nil
		}
	}
	lights := piece{el("div", class("lights"), el("table", nil, el("tbody", nil, rows...))), layOut(texts, 3)}
	window := attrs{"class", "monitor", "tabindex", "0", "role", "group", "aria-label", p.Text("arduino.monitor")}
	monitor := piece{el("div", window, el("pre", nil, g.Serial)), g.Serial}
	both := beside(stack(aside(p.Text("arduino.lights")), lights), stack(aside(p.Text("arduino.monitor")), monitor))
	both.text = stack(monitor, lights).text // in a terminal, the lights go next to the prompt
	return at.compose(heading(title), both, p.trouble(g.Slip), status)
}
