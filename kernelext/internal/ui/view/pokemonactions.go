package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// actions lists the legal actions by their numbers, as buttons if live. Those that Terastallize are folded away.
func (p Painter) actions(v *observe.View, live bool) piece {
	group := func(kind string, among battle.Mask) piece {
		var cards []any
		var lines []string
		for a := range (v.Legal & among).All() {
			number, name, about := strconv.Itoa(int(a)+1), p.optionName(OptionOf(v, a)), p.aboutAction(v, a)
			tag, how := "div", attrs(nil)
			if live {
				tag, how = "button", attrs{"type", "button", "data-move", number}
			}
			cards = append(cards, el(tag, how, el("strong", nil, number), " "+name+" ", about.html))
			lines = append(lines, strings.TrimRight(fmt.Sprintf("%4s  %s %s", number, name, about.text), " "))
		}
		if cards == nil {
			return piece{}
		}
		return piece{el("div", class(kind), cards...), strings.Join(lines, "\n")}
	}
	tera := group("actions", battle.TeraMoves)
	if tera.html != "" {
		offer := p.Text("battle.tera", p.typeName(v.Sides[observe.Me].Out().Tera))
		tera = piece{folded(offer, tera).html, "      " + offer + " " + p.Text("battle.tera.typed")}
	}
	return stack(group("actions", battle.PlainMoves), group("actions switches", battle.Switches), p.held(v), tera)
}

// held says why a Pokémon that has several moves is offered only one, if an item is the reason.
func (p Painter) held(v *observe.View) piece {
	me := &v.Sides[observe.Me]
	if me.Active.Choice == 0 || (v.Legal&battle.PlainMoves).Count() != 1 {
		return piece{}
	}
	return remark(p.Text("battle.choice", p.glossed(me.Out().Holds().String())))
}

// aboutAction gives what someone who has never played needs in order to choose.
func (p Painter) aboutAction(v *observe.View, a battle.Action) piece {
	data, foe := v.MoveOf(a).Data(), &v.Sides[observe.Foe]
	if a.Switches() && (v.Turn == 0 || foe.Out().HP == 0) {
		return piece{}
	} else if a.Switches() {
		mine, theirs := v.Sides[observe.Me].Typing(a.Place()), foe.Typing(int(foe.Active.Slot))
		text := p.Text("battle.matchup", mine.Against(theirs), theirs.Against(mine))
		return piece{el("small", nil, text), "· " + text}
	}
	var facts []string
	switch {
	case data.Category == dex.NoDamage:
		facts = append(facts, p.Text(purpose(data)))
	case data.Power > 0:
		facts = append(facts, p.Text("battle.power", data.Power))
	}
	if data.Category != dex.NoDamage {
		facts = append(facts, p.Text("battle.effect", data.Type.Against(foe.Typing(int(foe.Active.Slot)))))
	}
	if data.Accuracy > 0 && data.Accuracy < 100 {
		facts = append(facts, p.Text("battle.accuracy", p.Percent(float64(data.Accuracy)/100, 0)))
	}
	if data.Priority > 0 && data.Category != dex.NoDamage {
		facts = append(facts, p.Text("battle.first"))
	}
	if data.Flags.Has(dex.Pivots) {
		facts = append(facts, p.Text("battle.pivots"))
	}
	chip, text := p.typeChips(data.Type), strings.Join(facts, " · ")
	return piece{chip.html + " " + el("small", nil, text), chip.text + " " + text}
}

// purpose is the key of a few words on a move that does no damage.
func purpose(m *dex.Move) message.Key {
	switch {
	case m.Flags.Has(dex.Heals):
		return "battle.purpose.heal"
	case m.Target == dex.Self && m.Effect.Boosts != dex.Boosts{}:
		return "battle.purpose.boost"
	case m.Target == dex.FoeSide:
		return "battle.purpose.hazard"
	case m.Flags.Has(dex.Stalls):
		return "battle.purpose.protect"
	}
	return "battle.purpose.other"
}

// An Option is an action by the name of its move or its Pokémon.
type Option struct {
	Name         string
	Tera, Switch bool
}

// OptionOf names one of the actions of the player who has the view.
func OptionOf(v *observe.View, a battle.Action) Option {
	if a.Switches() {
		m := &v.Sides[observe.Me].Team[a.Place()]
		return Option{Name: nicknamed(m.Name, m.Species.Name), Switch: true}
	}
	return Option{Name: v.MoveOf(a).String(), Tera: a.Terastallizes()}
}

func (p Painter) optionName(o Option) string {
	switch {
	case o.Name == "":
		return p.Text("battle.waits")
	case o.Switch:
		return "→ " + o.Name
	case o.Tera:
		return p.glossed(o.Name) + " + Tera"
	}
	return p.glossed(o.Name)
}
