package view

import (
	"strconv"
)

// Rounds is a matrix game that a person plays again and again, on the rows.
type Rounds struct {
	Payoffs
	Foe     string
	Planned int
	Played  []Clash
	// Kicks is set in a shoot-out, where a round pays a goal or nothing.
	Kicks bool
	// Slip is what was wrong with the person's last answer.
	Slip error
	// Stopped is set if the person gave up, and Asked once they have answered.
	Stopped, Asked bool
}

// A Clash is one round: both moves, from 0, and what it paid the person.
type Clash struct {
	Mine, Theirs int
	Paid         float64
}

// Over reports whether there is nothing more to play.
func (s Rounds) Over() bool { return s.Stopped || len(s.Played) >= s.Planned }

func (p Painter) paid(s Rounds, c Clash) string {
	switch {
	case !s.Kicks:
		return s.Amount(c.Paid)
	case c.Paid != 0:
		return p.Text("matrix.play.goal")
	}
	return p.Text("matrix.play.no-goal")
}

// Rounds shows a person's rounds so far. The buttons come first, so that they stay under the mouse.
func (p Painter) Rounds(s Rounds) View {
	at := stage{ply: len(s.Played), asked: s.Asked}
	var status piece
	switch {
	case s.Stopped:
		at.result, status = "stopped", paragraph(p.Text("view.play.stopped"))
	case s.Over():
		at.result, status = "over", paragraph(p.Text("matrix.play.over"))
	default:
		at.live, status = true, p.throws(s)
	}
	s.RowTitle = p.Text("matrix.play.seat", s.RowTitle)
	table := p.payoffs(s.tallied())
	if len(s.Played) > 0 && !s.Over() {
		table.text = "" // a terminal has shown it already
	}
	return at.compose(heading(p.Text("matrix.play", s.Title, s.Foe)), status, p.trouble(s.Slip), p.history(s), table)
}

func (p Painter) throws(s Rounds) piece {
	var buttons []any
	var names []string
	for i, name := range s.Rows {
		number := strconv.Itoa(i + 1)
		buttons = append(buttons, el("button", attrs{"type", "button", "data-move", number, "data-again", ""}, number+" · "+name))
		names = append(names, number+" = "+name)
	}
	buttons = append(buttons, p.stopButton())
	turn := p.Text("matrix.play.round", len(s.Played)+1, s.Planned, s.Foe)
	return stack(piece{el("p", class("your-turn"), turn), turn},
		piece{el("div", class("controls throws"), buttons...), p.Text("view.play.moves", names)})
}

// history shows the latest rounds and the score.
func (p Painter) history(s Rounds) piece {
	const shown = 10
	if len(s.Played) == 0 {
		return piece{}
	}
	colours, _ := s.survey()
	if s.Kicks {
		colours = scale{1}
	}
	table := grid{headings: []string{p.Text("matrix.play.number")}, rows: [][]piece{{cell(p.Text("matrix.play.you"))}, {cell(s.Foe)}, {cell(p.Text("matrix.play.paid"))}}}
	total, goals := 0.0, 0
	for i, c := range s.Played {
		if total += c.Paid; c.Paid != 0 {
			goals++
		}
		if i >= len(s.Played)-shown {
			table.headings = append(table.headings, strconv.Itoa(i+1))
			for r, entry := range []piece{cell(s.Rows[c.Mine]), cell(s.Cols[c.Theirs]), {html: el("td", attrs{"style", colours.paint(c.Paid)}, p.paid(s, c))}} {
				table.rows[r] = append(table.rows[r], entry)
			}
		}
	}
	score := p.Text("matrix.play.total", s.Amount(total), len(s.Played))
	if s.Kicks {
		score = p.Text("matrix.play.goals", goals, len(s.Played))
	}
	last := s.Played[len(s.Played)-1]
	return stack(heading(p.Text("matrix.play.last", s.Rows[last.Mine], s.Foe, s.Cols[last.Theirs], p.paid(s, last))),
		piece{html: table.piece().html}, paragraph(score))
}

// tallied is the game with how often each side has played each move.
func (s Rounds) tallied() Payoffs {
	m := s.Payoffs
	if len(s.Played) > 0 {
		m.RowMix, m.ColMix = make([]float64, len(m.Rows)), make([]float64, len(m.Cols))
	}
	for _, c := range s.Played {
		m.RowMix[c.Mine] += 1 / float64(len(s.Played))
		m.ColMix[c.Theirs] += 1 / float64(len(s.Played))
	}
	return m
}
