package view

import (
	"math"
	"slices"
	"strconv"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/engine/search"
)

// clicksOf finds the legal move that each square stands for. A square that several moves
// claim stands for none, and they are left over with those that claim no square.
func clicksOf(s game.Faced, moves []game.Move) (clicks map[int]game.Move, leftOver []game.Move) {
	claims := map[int]int{}
	for _, m := range moves {
		claims[s.Click(m)]++
	}
	clicks = map[int]game.Move{}
	for _, m := range moves {
		if square := s.Click(m); square > 0 && claims[square] == 1 {
			clicks[square] = m
		} else {
			leftOver = append(leftOver, m)
		}
	}
	return clicks, leftOver
}

// fillsSquares reports whether each move has an empty square to itself, as in a [game.Placement].
func fillsSquares(s game.Faced, moves []game.Move) bool {
	_, leftOver := clicksOf(s, moves)
	return leftOver == nil && !slices.ContainsFunc(moves, func(m game.Move) bool { return s.Face(s.Click(m)).Text != "" })
}

// faceSquare is a square that shows a text. If a move is made from it, it has that move's name in its corner.
func (p Painter) faceSquare(d drawing, face game.Face, m game.Move) (inside square, classes string) {
	var fit attrs
	if letters := len([]rune(face.Text)); letters > 2 {
		fit = attrs{"style", "font-size:" + strconv.Itoa(240/letters) + "%"}
	}
	inside.piece = piece{el("b", fit, face.Text), face.Text}
	if face.Owned {
		classes = "side" + strconv.Itoa(int(face.Side))
	}
	if m != 0 && d.size == "" {
		name := game.MoveName(d.state, m)
		if inside = inside.named(name); d.live {
			inside.html = el("button", attrs{"type", "button", "class", "face", "data-move", name, "aria-label", p.Text("own.play.move", name, face.Text)}, inside.html)
		}
	}
	return inside, classes
}

// captioned puts under a board whatever else its game draws.
func captioned(board piece, d drawing) piece {
	if s, ok := d.state.(game.Pictured); ok && s.Picture() != "" {
		return stack(board, piece{el("pre", class("picture under "+d.size), s.Picture()), s.Picture()})
	}
	return board
}

// rolled says what the dice showed when m led from one position to the next, or is empty.
func (p Painter) rolled(before game.State, m game.Move, after game.State) string {
	if game.Rolls(before, m) {
		for _, b := range game.Branches(before, m) {
			if b.To == after && b.Rolls != "" {
				return " " + p.Text("own.rolled", b.Rolls)
			}
		}
	}
	return ""
}

// news tells what has happened in someone's own game since the person last chose. With
// dice, passes and extra turns, the board alone would leave them guessing.
func (p Painter) news(s Sitting) piece {
	const most = 12
	if _, ok := s.Last().(own.Position); !ok {
		return piece{}
	}
	var lines []piece
	for i, m := range slices.Backward(s.Moves) {
		before, after := s.States[i], s.States[i+1]
		line := p.Text("view.play.played", s.Foe, game.MoveName(before, m)+p.rolled(before, m, after))
		if before.Turn() == s.Person {
			line = p.Text("own.play.played", game.MoveName(before, m)+p.rolled(before, m, after))
		}
		switch {
		case game.Over(after) || after.Turn() != before.Turn():
		case before.(own.Position).Passes(m, after):
			line += " " + p.Text("own.play.passes", p.SideName(before, before.Turn().Other()))
		case before.Turn() == s.Person:
			line += " " + p.Text("own.play.again")
		}
		if lines = append(lines, remark(line)); before.Turn() == s.Person || len(lines) == most {
			break
		}
	}
	slices.Reverse(lines)
	return stack(lines...)
}

// risk says how often a player loses a game with dice, or is empty.
func (p Painter) risk(r *audit.Risk) piece {
	if r == nil {
		return piece{}
	}
	// A chance that is neither 0 nor 1 must not be rounded to either.
	percent := func(chance float64) string {
		switch {
		case chance > 0 && chance < 0.0005:
			return "< " + p.Percent(0.001, 1)
		case chance < 1-1e-9 && chance >= 0.9995:
			return "> " + p.Percent(0.999, 1)
		}
		return p.Percent(chance, 1)
	}
	if low, high := percent(r.Low), percent(r.High); low != high {
		return paragraph(p.Text("own.risk.between", low, high))
	}
	return paragraph(p.Text("own.risk", percent(r.High)))
}

// Averages is [Painter.Scores] for a game with dice.
func (p Painter) Averages(s game.State, values []float64) View {
	var entries []qlearn.Entry
	for i, m := range s.Moves() {
		entries = append(entries, qlearn.Entry{Move: m, Value: math.Round(100*values[i]) / 100, Tries: 1})
	}
	return compose("scores", nil, heading(p.Text("own.scores", p.SideName(s, s.Turn()))),
		p.heat(s, entries, search.Best(s.Moves(), values)), remark(p.Text("own.scores.key")))
}
