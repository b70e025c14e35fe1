package view

import (
	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Match is the games that player A has played against B so far.
type Match struct {
	A, B string
	arena.Score
	// Planned is how many games there will be.
	Planned int
	// Lost is one of the shortest games that A lost by the rules, and Forfeited the first that either side forfeited.
	Lost, Forfeited *arena.Result
	// opened counts the games that began with an opening, and restarted those whose opening was struck out.
	opened, restarted int
}

// Add counts a game, and keeps it if it is worth showing.
func (m *Match) Add(r arena.Result) {
	m.Score.Add(r)
	if r.Opening > 0 {
		m.opened++
	}
	if r.Restarted {
		m.restarted++
	}
	switch {
	case r.Fault != nil && m.Forfeited == nil:
		m.Forfeited = &r
	case r.Fault == nil && r.Points() < 0 && (m.Lost == nil || len(r.Moves) < len(m.Lost.Moves)):
		m.Lost = &r
	}
}

func (p Painter) bars(s arena.Score) piece {
	var rows []any
	for i, count := range []int{s.Wins, s.Draws, s.Losses} {
		name, share := p.Text([]message.Key{"view.wins", "view.draws", "view.losses"}[i]), float64(count)/float64(max(1, s.Games()))
		length := bar([]string{blue, grey, orange}[i], 250*share, 18)
		rows = append(rows, el("tr", nil, rowHeading(name).html, el("td", nil, p.Count(count)), el("td", attrs{"style", "text-align:left"}, length)))
	}
	return piece{el("table", class("bars"), el("tbody", nil, rows...)), p.Text("view.duel.tally", s.Wins, s.Draws, s.Losses)}
}

// intervalBar draws the interval on a line from no points to all of them.
func (p Painter) intervalBar(share, low, high float64, description string) piece {
	x := func(share float64) float64 { return 24 + 340*share }
	shapes := []any{errorBar(x(0), x(low), x(share), x(high), x(1), 18, 14)}
	for _, share := range []float64{0, 0.5, 1} {
		shapes = append(shapes, segment(x(share), 6, x(share), 30, "stroke", ink), label(x(share), 46, "middle", p.Percent(share, 0)))
	}
	return piece{html: picture(392, 54, description, shapes...)}
}

// conclusion shows a's tally against b, its interval, and which of them that shows to be the stronger.
func (p Painter) conclusion(a, b string, s arena.Score, low, high float64) piece {
	key := message.Key("view.duel.unclear")
	if low > 0.5 {
		key = "view.duel.better"
	} else if high < 0.5 {
		key = "view.duel.worse"
	}
	points := p.Text("view.duel.points", a, p.Percent(s.Share(), 1), p.Percent(low, 1), p.Percent(high, 1))
	return stack(beside(p.bars(s), p.intervalBar(s.Share(), low, high, points)), paragraph(points), paragraph(p.Text(key, a, b)))
}

// Duel shows a match: its tally, what can be concluded from it, and a game worth a look.
func (p Painter) Duel(m Match) View {
	title := heading(p.Text("view.duel", m.A, m.B, m.Planned))
	if m.Games() < m.Planned {
		return compose("duel", nil, title, p.bars(m.Score), remark(p.Text("view.duel.progress", m.Games(), m.Planned)))
	}
	low, high := m.Interval()
	pieces := []piece{title, p.conclusion(m.A, m.B, m.Score, low, high)}
	pieces = append(pieces, p.variety(m)...)
	if r := m.Forfeited; r != nil {
		name, count := m.A, m.Forfeits
		if r.Points() > 0 {
			name, count = m.B, m.FoeForfeits
		}
		pieces = append(pieces, paragraph(p.Text("view.duel.forfeits", name, count)), p.fault(r.Last(), r.Fault))
	}
	if r := m.Lost; r != nil {
		pieces = append(pieces, folded(p.Text("view.duel.lost", m.A, p.SideName(r.Last(), r.Seat)), stack(p.stepper(r.Record), p.refereed(m.A, m.B, *r))))
	}
	return compose("duel", nil, pieces...)
}

// variety says how the games began, and owns up if repeats have taken a tenth or more from the evidence.
func (p Painter) variety(m Match) (pieces []piece) {
	if given := m.opened + m.restarted; given == m.Games() {
		pieces = append(pieces, remark(p.Text("view.duel.openings")))
	} else if given > 0 {
		pieces = append(pieces, remark(p.Text("view.duel.openings.later", m.Games()-given)))
	}
	if m.restarted > 0 {
		pieces = append(pieces, remark(p.Text("view.duel.restarted", m.restarted)))
	}
	if 10*m.Redundant >= m.Games() && m.Forfeits+m.FoeForfeits < m.Games() {
		pieces = append(pieces, paragraph(p.Text("view.duel.repeats", m.Distinct(), m.Evidence())))
	}
	return pieces
}

// fault shows a player's mistake beside the position that it was given.
func (p Painter) fault(s game.State, err error) piece {
	return beside(p.draw(drawing{state: s}), problem(p.Explain(err)))
}

// Fault shows what went wrong when a student's code was given a position.
func (p Painter) Fault(s game.State, err error) View { return compose("fault", nil, p.fault(s, err)) }
