package view

import (
	"fmt"

	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (p Painter) counters(a *qlearn.Agent) piece {
	return paragraph(p.textFor(a.Game(), "view.counters", a.Episodes(), a.States(), fmt.Sprintf("%.4f", a.Epsilon())))
}

// Status shows how far an agent has come, and how it learns.
func (p Painter) Status(name string, a *qlearn.Agent) View {
	s := a.Settings()
	settings := []string{"α = " + exact(s.Alpha), "γ = " + exact(s.Gamma)}
	for _, ingredient := range []struct {
		key string
		on  bool
	}{{"negamax", s.Negamax}, {"symmetry", s.Symmetry}, {"least-tried", s.LeastTried}, {"sweep", s.Sweep}, {"sarsa", s.Sarsa}} {
		if ingredient.on {
			settings = append(settings, p.Text(message.In("view.ingredient", ingredient.key)))
		}
	}
	return compose("status", nil, heading(name), p.counters(a), remark(p.Text("view.settings", settings)))
}

// Curve shows an agent's exams so far, while it trains up to a total of goal games.
func (p Painter) Curve(name string, a *qlearn.Agent, goal int) View {
	title := p.Text("view.curve", name)
	if a.Episodes() < goal {
		title = p.textFor(a.Game(), "view.curve.training", name, a.Episodes(), goal)
	}
	if a.Game().Players() == 1 {
		return p.soloCurve(title, a, goal)
	}
	c := chart{
		series: []series{{name: p.Text("view.wins")}, {name: p.Text("view.draws")}, {name: p.Text("view.losses")}},
		xLabel: p.Text("view.curve.x"), yLabel: p.Text("view.curve.y"), right: float64(goal), high: 100, unit: p.percentSign(),
	}
	share := func(games int) float64 { return float64(games) / qlearn.ExamGames }
	var last qlearn.Point
	for _, last = range a.Curve() {
		for i, games := range []int{last.Wins, last.Draws, last.Losses} {
			s := &c.series[i]
			s.xs, s.ys = append(s.xs, float64(last.Episodes)), append(s.ys, 100*share(games))
		}
	}
	exam := p.Text("view.curve.exam", qlearn.ExamGames,
		p.Percent(share(last.Wins), 1), p.Percent(share(last.Draws), 1), p.Percent(share(last.Losses), 1))
	return compose("curve", nil, heading(title), piece{html: p.plot(c, exam)}, p.counters(a), paragraph(exam))
}

// soloCurve is [Painter.Curve] for a game for one.
func (p Painter) soloCurve(title string, a *qlearn.Agent, goal int) View {
	if len(a.Curve()) == 0 { // An exercise's check trains without exams.
		return compose("curve", nil, heading(title), p.counters(a))
	}
	walks, last := Rival{p.Text("view.maze.training"), [][]qlearn.Point{a.Curve()}}, a.Curve()[len(a.Curve())-1]
	c := chart{
		series: []series{walks.mean(Comparison{Alone: true}.measure)},
		xLabel: p.Text("view.maze.x"), yLabel: p.Text("view.maze.y"), right: float64(goal),
	}
	footnote := p.clip(c.series)
	exam := p.Text("view.maze.exam", last.Wins, last.Wins+last.Draws+last.Losses, tenths(last.Paid))
	return compose("curve", nil, heading(title), piece{html: p.plot(c, exam)}, footnote, p.counters(a), paragraph(exam))
}
