package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Replay shows one game between a and b, move by move.
func (p Painter) Replay(a, b string, r arena.Result) View {
	title := heading(p.Text("view.replay", a, p.SideName(r.Last(), r.Seat), b, p.SideName(r.Last(), r.Seat.Other())))
	if r.Fault != nil {
		return compose("replay", nil, title, p.stepper(r.Record), problem(p.Explain(r.Fault)), p.refereed(a, b, r))
	}
	return compose("replay", nil, title, p.stepper(r.Record), paragraph(p.standing(r.Last())), p.refereed(a, b, r))
}

// afterMove draws the position that a record reached with its n-th move.
func (p Painter) afterMove(r game.Record, n int, size string) piece {
	d := drawing{state: r.States[n], size: size}
	if n > 0 {
		d.marked = changed(r.States[n-1], r.States[n])
	}
	return p.draw(d)
}

func (p Painter) moveCaption(r game.Record, n int) string {
	if n == 0 {
		return p.Text("view.start")
	}
	before := r.States[n-1]
	if own := p.lookOf(before).caption; own != nil {
		return own(before, r.Moves[n-1])
	}
	return fmt.Sprintf("%d. %s → %s", n, p.SideName(before, before.Turn()), game.MoveName(before, r.Moves[n-1])+p.rolled(before, r.Moves[n-1], r.States[n]))
}

// story is the text form of a game: its moves, and the last position.
func (p Painter) story(r game.Record) string {
	if own := p.lookOf(r.Last()).story; own != nil {
		return own(r)
	}
	var moves []string
	for n := range r.Moves {
		moves = append(moves, p.moveCaption(r, n+1))
	}
	return strings.TrimLeft(strings.Join(moves, "  ")+"\n", "\n") + p.draw(drawing{state: r.Last(), size: "small"}).text
}

// framed puts each picture in a frame. Of those that a stepper takes in turn, an untrusted notebook shows the last.
func framed(pictures []markup, inTurn bool) (frames []any) {
	for i, picture := range pictures {
		name := "frame"
		if inTurn && i < len(pictures)-1 {
			name = "frame earlier"
		}
		frames = append(frames, el("div", class(name), picture))
	}
	return frames
}

func (p Painter) frames(r game.Record, from int, size string) []markup {
	var frames []markup
	for n := from; n < len(r.States); n++ {
		frames = append(frames, p.afterMove(r, n, size).html+remark(p.moveCaption(r, n)).html)
	}
	return frames
}

// strip shows a short game all at once, and a long one through a stepper.
func (p Painter) strip(r game.Record) piece {
	if own := p.lookOf(r.Last()).strip; own != nil {
		return own(r)
	}
	if len(r.Moves) > 9 {
		return p.stepper(r)
	}
	return piece{el("div", class("strip"), framed(p.frames(r, min(1, len(r.Moves)), "small"), false)...), p.story(r)}
}

// stepControls move among the frames from 0 to last, and start at the last.
func (p Painter) stepControls(last int) markup {
	button := func(action, symbol string) any {
		return el("button", attrs{"type", "button", "data-step", action, "aria-label", p.Text(message.In("view.step", action))}, symbol)
	}
	end := strconv.Itoa(last)
	slider := el("input", attrs{"type", "range", "min", "0", "max", end, "value", end, "aria-label", p.Text("view.step.slider")})
	return el("div", class("controls steps"), button("back", "◀"), slider, button("on", "▶"), button("play", p.Text("view.step.play")))
}

// stepper shows one position of a game at a time.
func (p Painter) stepper(r game.Record) piece {
	controls := p.stepControls(len(r.Moves))
	if own := p.lookOf(r.Last()).stepper; own != nil {
		return own(r, controls)
	}
	return piece{el("div", attrs{"class", "stepper", "data-scripted", ""}, el("div", nil, framed(p.frames(r, 0, ""), true)...), controls), p.story(r)}
}
