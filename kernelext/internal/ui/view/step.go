package view

import (
	"fmt"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Step shows the last move of a training game and why it was chosen, with any updates that followed.
func (p Painter) Step(name string, a *qlearn.Agent, r qlearn.Report) View {
	n := len(r.Game.Moves)
	before, move, number := r.Game.States[n-1], r.Game.Moves[n-1], a.Episodes()
	side, key, next := p.SideName(before, before.Turn()), message.Key("view.step.exploits"), paragraph(p.standing(r.Game.Last()))
	if r.Explored {
		key = "view.step.explores"
	}
	if !r.Ended {
		number++
		if len(r.Updates) == 0 {
			next = remark(p.textFor(a.Game(), "view.step.wait"))
		}
	}
	return compose("step", nil,
		heading(p.textFor(a.Game(), "view.step", name, number, n)),
		beside(
			stack(aside(p.Text("view.step.before")), p.heat(before, r.Entries, []game.Move{move})),
			piece{html: stack(aside(p.Text("view.step.after")), p.afterMove(r.Game, n, "")).html},
		),
		paragraph(p.textFor(a.Game(), key, side, game.MoveName(before, move), p.Percent(r.Epsilon, 1))),
		next, p.updates(a, r.Updates))
}

// Episode shows a whole training game and its updates.
func (p Painter) Episode(name string, a *qlearn.Agent, r qlearn.Report) View {
	return compose("step", nil, heading(p.textFor(a.Game(), "view.episode", name, a.Episodes())),
		p.strip(r.Game), paragraph(p.standing(r.Game.Last())), p.updates(a, r.Updates))
}

// operand brackets a negative number, so that two signs never meet.
func operand(x float64) string {
	if x < 0 {
		return "(" + exact(x) + ")"
	}
	return exact(x)
}

// maxUpdates is how many of a game's updates are worked out.
const maxUpdates = 12

func (p Painter) updates(a *qlearn.Agent, updates []qlearn.Update) piece {
	s := a.Settings()
	if len(updates) == 0 {
		return piece{}
	}
	table := grid{headings: []string{p.textFor(a.Game(), "view.column.board"), p.textFor(a.Game(), "view.column.move")}}
	for _, column := range []string{"old", "reward", "future", "sum", "new"} {
		table.headings = append(table.headings, p.Text(message.In("view.column", column)))
	}
	swept, shown := 0, updates[max(0, len(updates)-maxUpdates):]
	var values []float64
	for _, u := range shown {
		values = append(values, u.New)
	}
	for _, u := range shown {
		sum := fmt.Sprintf("%s + %s × (%s + %s × %s − %s)",
			exact(u.Old), exact(s.Alpha), exact(u.Reward), exact(s.Gamma), operand(u.Future), operand(u.Old))
		table.rows = append(table.rows, []piece{
			p.miniature(u.Before, touched(u.Before, u.Move)),
			cell(p.played(u.Before, u.Move)),
			cell(exact(u.Old)), cell(exact(u.Reward)), cell(exact(u.Future)), cell(sum),
			{el("td", attrs{"style", scaleFor(values...).paint(u.New)}, el("b", nil, exact(u.New))), exact(u.New)},
		})
		swept += u.Swept
	}
	pieces := []piece{paragraph(p.Text("view.updates", exact(s.Alpha), exact(s.Gamma))), table.piece(), remark(p.Text(futureKey(a)))}
	if len(shown) < len(updates) {
		pieces = append(pieces, remark(p.Text("view.updates.last", len(shown), len(updates))))
	}
	if swept > 0 {
		pieces = append(pieces, remark(p.Text("view.updates.swept", swept)))
	}
	return stack(pieces...)
}

func (p Painter) played(s game.State, m game.Move) string {
	if s.Game().Players() == 1 {
		return game.MoveName(s, m)
	}
	return p.SideName(s, s.Turn()) + " → " + game.MoveName(s, m)
}

func futureKey(a *qlearn.Agent) message.Key {
	switch _, made := a.Game().(*own.Game); {
	case a.Settings().Negamax && made:
		return "own.future"
	case a.Settings().Negamax:
		return "view.future.negamax"
	case a.Settings().Sarsa:
		return "view.future.sarsa"
	case a.Game().Players() == 1:
		return "view.future.alone"
	}
	return "view.future.classic"
}
