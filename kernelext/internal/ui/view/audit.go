package view

import (
	"strconv"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Audit shows a verdict. With assumed, the player's code could not be read, only replayed.
func (p Painter) Audit(name string, g game.Game, v audit.Verdict, assumed bool) View {
	state := "unproven"
	if v.Beaten() {
		state = "beaten"
	} else if v.Unbeatable() {
		state = "unbeatable"
	}
	pieces := []piece{heading(p.Text(message.In("view.audit", state), name))}
	for seat, f := range v.Seats {
		side := p.SideName(g.Start(), game.Side(seat))
		switch {
		case f.Fault != nil:
			pieces = append(pieces, paragraph(p.Text("view.audit.fault", side)), p.fault(f.ShortestLoss.Last(), f.Fault))
		case f.LosingLines > 0 && v.Doubt != nil:
			pieces = append(pieces, paragraph(p.Text("view.audit.some-lines", side)), p.strip(f.ShortestLoss))
		case f.LosingLines > 0 && (f.Circles || f.Risk != nil):
			pieces = append(pieces, paragraph(p.Text("own.audit.loses", side)), p.strip(f.ShortestLoss), p.risk(f.Risk))
		case f.LosingLines > 0:
			pieces = append(pieces, paragraph(p.Text("view.audit.lines", side, f.LosingLines)), p.strip(f.ShortestLoss))
		case v.Doubt == nil:
			pieces = append(pieces, paragraph(p.Text("view.audit.safe", side)))
		default:
			pieces = append(pieces, paragraph(p.Text("view.audit.none-found", side)))
		}
	}
	if v.Doubt != nil {
		pieces = append(pieces, problem(p.Explain(v.Doubt)))
	}
	pieces = append(pieces, remark(p.Text("view.audit.positions", v.Positions)))
	if game.HasDice(g.Start()) && v.Doubt == nil {
		pieces = append(pieces, remark(p.Text("own.audit.dice")))
	}
	if assumed && v.Unbeatable() {
		pieces = append(pieces, remark(p.Text("view.audit.assumed")))
	}
	return compose("audit", attrs{"data-state", state, "data-proven", strconv.FormatBool(v.Proven())}, pieces...)
}
