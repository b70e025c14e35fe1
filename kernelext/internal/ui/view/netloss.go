package view

import (
	"fmt"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A LossPoint is how a net did after so many steps, on battles that it trains on and on others.
type LossPoint struct {
	Step              int
	Training, HeldOut learn.Scores
}

// Losses shows a net's two losses so far, while it trains up to a total of goal steps. It needs at least one point.
func (p Painter) Losses(name string, curve []LossPoint, goal int) View {
	last := curve[len(curve)-1]
	line := func(key message.Key, loss func(LossPoint) float64) series {
		return seriesOf(p.Text(key), curve, func(at LossPoint) int { return at.Step }, loss)
	}
	draw := func(key message.Key, low, high float64, lines ...series) piece {
		var ends []string
		for _, s := range lines {
			ends = append(ends, fmt.Sprintf("%s %.2f → %.2f", s.name, s.ys[0], s.ys[len(s.ys)-1]))
		}
		c := chart{series: lines, pens: []int{0, 2, 1}, xLabel: p.Text("network.loss.steps"), yLabel: p.Text(key), right: float64(goal), low: low, high: high}
		told := p.Text("network.loss.ends", c.yLabel, ends)
		return stack(piece{html: el("div", nil, p.plot(c, told))}, remark(told))
	}
	value := draw("network.loss.value", 0.35, 0.55,
		line("network.loss.training", func(at LossPoint) float64 { return at.Training.Net.Loss }),
		line("network.loss.held-out", func(at LossPoint) float64 { return at.HeldOut.Net.Loss }),
		line("network.loss.rules", func(at LossPoint) float64 { return at.HeldOut.Rules.Loss }))
	policy := draw("network.loss.policy", 1, 1.6,
		line("network.loss.training", func(at LossPoint) float64 { return at.Training.PolicyLoss }),
		line("network.loss.held-out", func(at LossPoint) float64 { return at.HeldOut.PolicyLoss }))
	if last.Step < goal {
		return compose("losses", nil, heading(p.Text("network.loss.progress", name, last.Step, goal)), value, policy)
	}
	tested := last.HeldOut
	marks := p.Text("network.loss.marks", tested.Games, name, p.Percent(tested.Net.Accuracy, 0), p.Percent(tested.Rules.Accuracy, 0), p.Percent(tested.Agreement, 0))
	return compose("losses", nil, heading(p.Text("network.loss.title", name, last.Step)), value, policy, paragraph(marks), paragraph(p.Text(lossVerdict(curve), name)))
}

// lossVerdict is the key of what the held-out battles show about a net's value.
func lossVerdict(curve []LossPoint) message.Key {
	const enoughBattles, clearRise = 10, 1.25
	last := curve[len(curve)-1]
	// Only the points that were measured on the same battles can be compared.
	overfitted := slices.ContainsFunc(curve, func(then LossPoint) bool {
		return then.HeldOut.Rules == last.HeldOut.Rules && last.HeldOut.Net.Loss > clearRise*then.HeldOut.Net.Loss && last.Training.Net.Loss < then.Training.Net.Loss
	})
	switch {
	case last.HeldOut.Games < enoughBattles:
		return "network.loss.unclear"
	case overfitted:
		return "network.loss.overfitted"
	case last.HeldOut.Gain[0] > 0:
		return "network.loss.better"
	case last.HeldOut.Gain[1] < 0:
		return "network.loss.worse"
	}
	return "network.loss.unclear"
}
