package view

import "github.com/samuel/samuel/kernelext/internal/ui/message"

// A MatrixDuel is the games that A, on the rows, has played against B. Its mixes are how often each played each move.
type MatrixDuel struct {
	Payoffs
	A, B                   string
	Games, Planned, Rounds int
	// Mean is A's average payoff, with its 95% interval. Value is what the best mix guarantees.
	Mean, Low, High, Value float64
	// Same is set if every game gave the same average, which leaves no interval to show.
	Same bool
}

// MatrixDuel shows a duel's average payoff beside the game's value.
func (p Painter) MatrixDuel(d MatrixDuel) View {
	title := heading(p.Text("matrix.duel", d.A, d.B, d.Planned, d.Rounds))
	if d.Games < d.Planned {
		return compose("duel", nil, title, remark(p.Text("view.duel.progress", d.Games, d.Planned)))
	}
	colours, _ := d.survey()
	if d.Same {
		return compose("duel", nil, title, p.payoffs(d.Payoffs), p.sameGames(d, colours.reach*1e-7))
	}
	conclusion, rounding := message.Key("matrix.duel.unclear"), colours.reach*1e-7
	if d.Low > d.Value+rounding {
		conclusion = "matrix.duel.above"
	} else if d.High < d.Value-rounding {
		conclusion = "matrix.duel.below"
	}
	average := p.Text("matrix.duel.average", d.A, d.Amount(d.Mean), d.Amount(d.Low), d.Amount(d.High))
	return compose("duel", nil, title, beside(p.payoffs(d.Payoffs), p.payoffBar(d, average)),
		paragraph(average), paragraph(p.Text(conclusion, d.A, d.B, d.Amount(d.Value))))
}

// sameGames speaks only of the game that was played, since its repeats say nothing of any other.
func (p Painter) sameGames(d MatrixDuel, rounding float64) piece {
	conclusion := message.Key("matrix.duel.same.level")
	if d.Mean > d.Value+rounding {
		conclusion = "matrix.duel.same.above"
	} else if d.Mean < d.Value-rounding {
		conclusion = "matrix.duel.same.below"
	}
	return stack(paragraph(p.Text("matrix.duel.same", d.A, d.Amount(d.Mean), d.Games)), paragraph(p.Text(conclusion, d.A, d.B, d.Amount(d.Value))))
}

// payoffBar draws the interval on a line from the lowest payoff to the highest.
func (p Painter) payoffBar(d MatrixDuel, description string) piece {
	low, high := d.Value, d.Value
	for _, row := range d.Cells {
		for _, payoff := range row {
			low, high = min(low, payoff), max(high, payoff)
		}
	}
	if low == high {
		return piece{}
	}
	x := func(v float64) float64 { return 36 + 320*min(1, max(0, (v-low)/(high-low))) }
	return piece{html: picture(392, 74, description,
		errorBar(x(low), x(d.Low), x(d.Mean), x(d.High), x(high), 38, 14),
		segment(x(d.Value), 24, x(d.Value), 50, "stroke", ink),
		label(x(d.Value), 18, "middle", p.Text("matrix.duel.value", d.Amount(d.Value))),
		label(x(low), 66, "middle", d.Amount(low)), label(x(high), 66, "middle", d.Amount(high)))}
}
