package view

import (
	"fmt"
	"strconv"

	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Course is what a net and the rules made of a battle, for the first of its Names.
type Course struct {
	Net   string
	Names [2]string
	Turns []Appraisal
	End   *observe.View
}

// An Appraisal is who seemed to be ahead after a turn, from -1 to 1.
type Appraisal struct {
	turn       int
	standing   [2]int
	net, rules float64
}

// Appraise notes what a net and the rules make of a view in which a turn is about to begin.
func Appraise(v *observe.View, net, rules float64) Appraisal {
	return Appraisal{v.Turn - 1, [2]int{len(unfainted(&v.Sides[observe.Me])), len(unfainted(&v.Sides[observe.Foe]))}, net, rules}
}

// unfainted lists the places of a side's Pokémon that have not fainted.
func unfainted(s *observe.Side) (slots []int) {
	for slot := range s.Size {
		if s.Team[slot].HP > 0 {
			slots = append(slots, slot)
		}
	}
	return slots
}

// Values shows a net's value through a battle, beside the rules'.
func (p Painter) Values(c Course) View {
	net, rules := series{name: p.Text("network.values.net")}, series{name: p.Text("network.values.rules")}
	table := grid{headings: []string{p.Text("network.values.turn"), p.Text("network.values.standing"), net.name, rules.name}}
	painted := func(value float64) piece { return scale{1}.cell(value, scale{1}.amount(value, 2)) }
	for _, a := range c.Turns {
		net.xs, net.ys, rules.ys = append(net.xs, float64(a.turn)), append(net.ys, a.net), append(rules.ys, a.rules)
		table.rows = append(table.rows, []piece{cell(strconv.Itoa(a.turn)), cell(fmt.Sprintf("%d – %d", a.standing[0], a.standing[1])), painted(a.net), painted(a.rules)})
	}
	rules.xs = net.xs
	title, key := p.Text("network.values", c.Net), p.Text("network.values.key", c.Names[0], c.Names[1])
	lines := chart{series: []series{net, rules}, xLabel: p.Text("network.values.turn"), yLabel: p.Text("network.values.value"), low: -1, high: 1}
	return compose("values", nil, heading(title), piece{html: p.plot(lines, title+". "+key)}, paragraph(key+" "+p.battleResult(c.End, c.Names)),
		folded(p.Text("network.values.table"), table.piece()))
}

// Advice is what a net would do in the place of the first of Names.
type Advice struct {
	Net     string
	Names   [2]string
	Options []Option
	// Policy has the net's share for each option, and Mix the player's own if it was a bot.
	Policy, Mix []float64
	// Chosen is the option that was played.
	Chosen int
}

func (p Painter) shareBar(share float64, colour string) piece {
	text := p.Percent(share, 0)
	return piece{el("td", attrs{"style", "min-width:190px;text-align:left"}, bar(colour, 140*share, 14), text), text}
}

// Policy shows a moment of a battle, and how much a net likes each action there.
func (p Painter) Policy(v *observe.View, a Advice) View {
	table := grid{headings: []string{p.Text("network.policy.action"), p.Text("network.policy.net")}}
	if a.Mix != nil {
		table.headings = append(table.headings, p.Text("network.policy.mix"))
	}
	for i, o := range a.Options {
		name := p.optionName(o)
		if i == a.Chosen {
			name = "★ " + name
		}
		row := []piece{rowHeading(name), p.shareBar(a.Policy[i], blue)}
		if a.Mix != nil {
			row = append(row, p.shareBar(a.Mix[i], orange))
		}
		table.rows = append(table.rows, row)
	}
	return compose("policy", nil, heading(p.Text("network.policy", a.Net)+" · "+p.turnName(v)), p.battlefield(v, a.Names, false),
		paragraph(p.Text("network.policy.key", a.Names[0])), table.piece())
}

// Attention shows where each Pokémon looks inside a net. Names are those of the view's player and of its foe.
func (p Painter) Attention(net string, v *observe.View, names [2]string, a neural.Attention) View {
	heatmap := func(key message.Key, from, to int, shares [6][6]float32) piece {
		lookers, seen := &v.Sides[from], &v.Sides[to]
		table := grid{headings: []string{p.Text("network.attention.corner")}}
		for _, column := range unfainted(seen) {
			table.headings = append(table.headings, seen.Team[column].Species.Name)
		}
		for _, slot := range unfainted(lookers) {
			row := []piece{rowHeading(lookers.Team[slot].Species.Name)}
			for _, column := range unfainted(seen) {
				share := float64(shares[slot][column])
				row = append(row, scale{1}.cell(share, p.Percent(share, 0)))
			}
			table.rows = append(table.rows, row)
		}
		return stack(paragraph(p.Text(key, names[from])), table.piece())
	}
	const me, foe = observe.Me, observe.Foe
	across := beside(heatmap("network.attention.across", me, foe, a.Across[me]), heatmap("network.attention.across", foe, me, a.Across[foe]))
	within := beside(heatmap("network.attention.within", me, me, a.Within[me]), heatmap("network.attention.within", foe, foe, a.Within[foe]))
	return compose("attention", nil, heading(p.Text("network.attention", net)+" · "+p.turnName(v)), p.battlefield(v, names, false),
		across, remark(p.Text("network.attention.key")), folded(p.Text("network.attention.more"), within))
}
