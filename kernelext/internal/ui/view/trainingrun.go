package view

import (
	"fmt"
	"math"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// fewestGames is how many held-out games it takes for an interval over games to be trusted.
const fewestGames = 30

func nats(x float64) string { return fmt.Sprintf("%.3f", x) }

// Checkpoint says in a line how a Pokémon net stood beside the rules.
func (p Painter) Checkpoint(at learn.Point) View {
	s := at.HeldOut
	if s.Games == 0 {
		return p.Note(p.Text("learn.point.blind", at.Step, nats(at.Training.Value), nats(at.Training.Policy)))
	}
	return p.Note(p.Text("learn.point", at.Step, nats(s.Net.Loss), nats(s.Rules.Loss),
		p.Percent(s.Net.Accuracy, 1), p.Percent(s.Rules.Accuracy, 1), p.Percent(s.Agreement, 1)))
}

// TrainingRun shows the curves of a Pokémon net's training, and what the last checkpoint allows one to say.
func (p Painter) TrainingRun(curve []learn.Point) View {
	pieces := []piece{heading(p.Text("learn.curves.title"))}
	measured := slices.DeleteFunc(slices.Clone(curve), func(at learn.Point) bool { return at.HeldOut.Games == 0 })
	line := func(key message.Key, points []learn.Point, y func(learn.Point) float64) series {
		return seriesOf(p.Text(key), points, func(at learn.Point) int { return at.Step }, y)
	}
	draw := func(key message.Key, lines ...series) {
		c := chart{series: lines, xLabel: p.Text("learn.curves.x"), yLabel: p.Text("learn.curves.y"), low: math.Inf(1)}
		caption := p.Text(key)
		pieces = append(pieces, piece{el("p", nil, caption) + p.plot(c, caption), "\n" + caption + "\n" + p.sketch(c)})
	}
	policy := []series{line("learn.curves.training", curve, func(at learn.Point) float64 { return at.Training.Policy })}
	if len(measured) > 0 {
		draw("learn.curves.value", line("learn.curves.net", measured, func(at learn.Point) float64 { return at.HeldOut.Net.Loss }),
			line("learn.curves.rules", measured, func(at learn.Point) float64 { return at.HeldOut.Rules.Loss }))
		policy = slices.Insert(policy, 0, line("learn.curves.held-out", measured, func(at learn.Point) float64 { return at.HeldOut.PolicyLoss }))
	}
	if len(curve) > 0 {
		draw("learn.curves.policy", policy...)
		verdict := p.netVerdict(curve[len(curve)-1].HeldOut)
		pieces = append(pieces, piece{paragraph(verdict).html, "\n" + verdict})
	}
	if len(curve) > 0 && curve[len(curve)-1].Round > 0 {
		pieces = append(pieces, remark(p.Text("learn.curves.rounds")))
	}
	return compose("training-run", nil, pieces...)
}

func (p Painter) netVerdict(s learn.Scores) string {
	key := message.Key("learn.verdict.unclear")
	switch {
	case s.Games == 0:
		return p.Text("learn.verdict.blind")
	case s.Games < fewestGames:
		return p.Text("learn.verdict.scores", s.Games, nats(s.Net.Loss), nats(s.Rules.Loss)) + " " + p.Text("learn.verdict.few")
	case s.Gain[0] > 0:
		key = "learn.verdict.net"
	case s.Gain[1] < 0:
		key = "learn.verdict.rules"
	}
	return p.Text("learn.verdict.scores", s.Games, nats(s.Net.Loss), nats(s.Rules.Loss)) + " " + p.Text(key, nats(s.Gain[0]), nats(s.Gain[1]))
}
