package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (p Painter) checkersLook() look {
	return look{
		side:      func(side game.Side) string { return p.Text(message.In("checkers", []string{"black", "white"}[side])) },
		board:     func(d drawing) piece { return p.checkerboard(d.state.(checkers.Board), d) },
		clickable: p.checkersInPlay,
		stepper:   p.checkersStepper,
	}
}

// disc draws a piece, or the room for one. Without styles it is still a legible symbol.
// view.js draws the same in a replay.
func disc(symbol rune) markup {
	i := strings.IndexRune("xoXO", symbol)
	if i < 0 {
		return el("b", nil)
	}
	return el("b", class([]string{"black", "white", "black king", "white king"}[i]), []string{"●", "○", "♚", "♔"}[i])
}

func spaced(squares []int) string { return strings.Trim(fmt.Sprint(squares), "[]") }

// checkerboard draws a checkers board from the viewer's side. If moves can be made on
// it, each piece that has one carries a button.
func (p Painter) checkerboard(b checkers.Board, d drawing) piece {
	const side = 8
	var movable []int
	if d.free != nil && d.size == "" {
		for _, m := range b.Moves() {
			movable = append(movable, b.Path(m)[0])
		}
	}
	cells, texts := make([]any, side*side), make([]string, side*side)
	for i := range cells {
		if cells[i], texts[i] = el("td", nil), ""; (i+i/side)%2 == 1 {
			cells[i], texts[i] = p.darkSquare(b, d, i/2+1, slices.Contains(movable, i/2+1))
		}
	}
	if d.viewer == game.First {
		slices.Reverse(cells)
		slices.Reverse(texts)
	}
	a := attrs{"class", "board draughts " + d.size, "aria-label", p.Text("view.board", b.String())}
	text := layOut(texts, side)
	if d.size == "" {
		text += "\n" + p.Text("checkers.key")
	}
	return piece{boardTable(a, "background-color:#f1dfbd;color:#000", d.size, side, slices.Collect(slices.Chunk(cells, side))), text}
}

func (p Painter) darkSquare(b checkers.Board, d drawing, n int, movable bool) (markup, string) {
	a, symbol, text := attrs{"bgcolor", "#bd9260"}, b.At(n).Symbol, "."
	if symbol != 0 {
		text = string(symbol)
	}
	if slices.Contains(d.marked, n) {
		a = append(a, "class", "marked")
	}
	if d.size != "" {
		return el("td", a, disc(symbol)), text
	}
	number := strconv.Itoa(n)
	inside := []any{el("small", class("corner"), number), disc(symbol)}
	if movable {
		label := p.Text("checkers.pick", n)
		inside = append(inside, el("button", attrs{"type", "button", "data-pick", number, "aria-pressed", "false", "aria-label", label, "style", ifUntrusted("display:none")}))
	}
	return el("td", append(a, "style", centred, "data-square", number), inside...), text + fmt.Sprintf("%-2d", n)
}

// checkersInPlay puts the moves' buttons under the board. A click on a piece and then
// on its goal presses one of them, so that a page has only those buttons to listen to.
func (p Painter) checkersInPlay(d drawing) piece {
	var buttons []any
	moves := slices.Sorted(slices.Values(d.state.Moves()))
	for _, m := range moves {
		buttons = append(buttons, p.moveButton(d.state, m))
	}
	names, advice := moveNames(d.state, moves), aside(p.Text("checkers.how"))
	if strings.Contains(names[0], "x") {
		advice = paragraph(p.Text("checkers.forced"))
	}
	whole := stack(p.draw(d), advice, piece{el("div", class("controls"), buttons...), p.Text("view.play.moves", names)})
	// Without the last attribute, JupyterLab would take the keys for its own shortcuts.
	a := attrs{"class", "mover", "data-to", p.Text("checkers.to"), "data-lm-suppress-shortcuts", "true"}
	return piece{el("div", a, whole.html), whole.text}
}

// checkersStepper draws only the last board of a game, which may be hundreds of moves
// long. The others are a line each, which view.js sets out on that board.
func (p Painter) checkersStepper(r game.Record, controls markup) piece {
	var lines []string
	for n, s := range r.States {
		letters := make([]rune, checkers.Squares)
		for i := range letters {
			letters[i] = max('.', s.(game.Grid).At(i+1).Symbol)
		}
		lines = append(lines, string(letters)+"|"+spaced(changed(r.States[max(0, n-1)], s))+"|"+p.moveCaption(r, n))
	}
	a := attrs{"class", "stepper", "data-scripted", "", "data-positions", strings.Join(lines, "\n")}
	return piece{el("div", a, p.afterMove(r, len(r.Moves), "").html, remark(p.moveCaption(r, len(r.Moves))).html, controls), p.story(r)}
}
