package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// Battle shows a Pokémon battle as one player knows it, with the actions that it may choose.
func (p Painter) Battle(v *observe.View) View {
	return compose("battle", nil, heading(p.turnName(v)), p.position(v))
}

func (p Painter) position(v *observe.View) piece {
	return stack(p.battlefield(v, p.sideNames(), true), p.actions(v, false))
}

func (p Painter) sideNames() [2]string {
	return [2]string{p.Text("battle.side.mine"), p.Text("battle.side.foe")}
}

func (p Painter) turnName(v *observe.View) string {
	if v.Turn == 0 {
		return p.Text("battle.preview")
	}
	return p.Text("battle.turn", v.Turn)
}

// battlefield draws both sides and what they share. With inDetail, it gives the types of those on the bench.
func (p Painter) battlefield(v *observe.View, names [2]string, inDetail bool) piece {
	var sides []piece
	for i := range v.Sides {
		s := &v.Sides[i]
		parts := []piece{heading(names[i])}
		if v.Turn > 0 {
			parts = append(parts, p.fighter(s, v.Spectator || i == observe.Foe))
		}
		whole := stack(append(parts, p.bench(s, v.Turn > 0, inDetail), p.conditions(s))...)
		sides = append(sides, boxed(fmt.Sprint("corner", i), whole))
	}
	return stack(boxed("arena", stack(sides...)), p.field(v.Field))
}

// typeColours are light enough for black letters, in the order of dex.Type.
var typeColours = [dex.TypeCount]string{
	"#ddd", "#dcdcc8", "#ffb088", "#9fc3ff", "#fbe36b", "#a5e08a", "#bdeeee", "#f0a09a", "#dba8e6", "#e8cf8e",
	"#cdc3fa", "#ffa9c6", "#d0dd6a", "#d4c488", "#bfaee0", "#b3a4ff", "#c2b2a6", "#cfd3e2", "#fbcbe6", "#a9ecd7",
}

func (p Painter) typeChips(types ...dex.Type) piece {
	var html markup
	var names []string
	for _, t := range types {
		if t != dex.Typeless {
			html += " " + el("span", attrs{"class", "chip", "style", "color:#000;background:" + typeColours[t]}, p.typeName(t))
			names = append(names, p.typeName(t))
		}
	}
	return piece{html, "[" + strings.Join(names, "/") + "]"}
}

// health is a bar of HP with its number, and any status.
func (p Painter) health(m *observe.Pokemon) piece {
	if m.HP <= 0 {
		return piece{el("span", class("health"), p.Text("battle.fainted")), p.Text("battle.fainted")}
	}
	text, colour := p.Percent(float64(m.Percent())/100, 0), blue
	if m.Percent() <= 25 {
		colour = orange
	}
	if m.Status != dex.Healthy {
		text += ", " + p.effectName(m.Status.String())
	}
	return piece{el("span", class("health"), meter(float64(m.Percent())/100, colour), " "+text), text}
}

// meter is a gauge, filled to a share of its length.
func meter(share float64, colour string) markup {
	return el("span", class("meter"), el("span", attrs{"style", fmt.Sprintf("display:block;height:100%%;width:%.0f%%;background:%s", 100*share, colour)}))
}

// fighter is the card of the Pokémon in battle. For one whose set is hidden, it marks what is still unknown.
func (p Painter) fighter(s *observe.Side, hidden bool) piece {
	m := s.Out()
	types := s.Typing(int(s.Active.Slot))
	name, chips, health := nicknamed(m.Name, m.Species.Name), p.typeChips(types[:]...), p.health(m)
	if m.HP > 0 {
		health.html = el("span", nil, p.Text("battle.hp")+" ") + health.html
	}
	top := piece{
		el("p", class("name"), el("strong", nil, name), chips.html) + el("p", nil, health.html),
		"  " + name + " " + chips.text + " " + health.text,
	}
	var moves []string
	for _, move := range s.Moves() {
		if move.ID != 0 || hidden {
			moves = append(moves, cmp.Or(p.glossed(move.ID.String()), "?"))
		}
	}
	item := cmp.Or(p.glossed(m.Holds().String()), "?")
	if m.ItemState == observe.Gone {
		item = p.Text("battle.no-item")
	}
	card := stack(top, indented(strings.Join(p.stages(s), " · "), "stages"),
		indented(p.Text("battle.held", item, cmp.Or(p.glossed(cmp.Or(s.Active.Ability, m.Ability).String()), "?")), "remark"),
		indented(p.Text("battle.moves", moves), "remark"))
	return boxed("fighter", card)
}

func indented(text, kind string) piece {
	if text == "" {
		return piece{}
	}
	return piece{el("p", class(kind), text), "    " + text}
}

// stages lists what has changed in the Pokémon in battle.
func (p Painter) stages(s *observe.Side) []string {
	var words []string
	if s.Out().HP <= 0 {
		return nil
	}
	if s.Out().Terastallized {
		words = append(words, p.Text("battle.terastallized"))
	}
	for stat, stages := range s.Active.Boosts {
		if stages != 0 {
			words = append(words, fmt.Sprintf("%s %+d", p.effectName(dex.Stat(stat).String()), stages))
		}
	}
	for v := range battle.Protect {
		switch {
		case !s.Active.Volatiles.Has(v), v == battle.Booster, v == battle.Protean, v == battle.Truant:
		case v == battle.Paradox:
			words = append(words, p.effectName(s.Active.Boosted.String())+" ↑")
		default:
			words = append(words, p.effectName(v.String()))
		}
	}
	return words
}

func (p Painter) bench(s *observe.Side, begun, inDetail bool) piece {
	var rows []any
	var texts []string
	for i := range s.Size {
		m := &s.Team[i]
		if begun && i == int(s.Active.Slot) {
			continue
		}
		name, health, a := nicknamed(m.Name, m.Species.Name), p.health(m), attrs(nil)
		var chips piece
		if m.HP <= 0 {
			a = class("fainted")
		} else if inDetail {
			types := s.Typing(i)
			chips = p.typeChips(types[:]...)
		}
		rows, texts = append(rows, el("li", a, el("span", nil, name, chips.html), " ", health.html)), append(texts, strings.TrimSpace(name+" "+chips.text)+" "+health.text)
	}
	if len(rows) == 0 {
		return piece{}
	}
	return piece{el("ul", class("bench"), rows...), "  " + p.Text("battle.bench", strings.Join(texts, "; "))}
}

func (p Painter) conditions(s *observe.Side) piece {
	var words []string
	for c := range battle.RevivalBlessing {
		switch count := s.Conditions[c]; {
		case count == 0:
		case c == battle.FutureMove:
			words = append(words, s.Delayed.String())
		case c <= battle.StickyWeb && count > 1:
			words = append(words, fmt.Sprintf("%s ×%d", p.glossed(c.String()), count))
		default:
			words = append(words, p.glossed(c.String()))
		}
	}
	if words == nil {
		return piece{}
	}
	return indented(p.Text("battle.conditions", words), "stages")
}

func (p Painter) field(f battle.Field) piece {
	var words []string
	for _, effect := range []struct {
		on   bool
		name string
	}{
		{f.Weather != battle.Clear, f.Weather.String()}, {f.Terrain != battle.Bare, f.Terrain.String()},
		{f.TrickRoom > 0, "Trick Room"}, {f.Gravity > 0, "Gravity"}, {f.MagicRoom > 0, "Magic Room"}, {f.WonderRoom > 0, "Wonder Room"},
	} {
		if effect.on {
			words = append(words, p.effectName(effect.name))
		}
	}
	if words == nil {
		return piece{}
	}
	return paragraph(p.Text("battle.field", words))
}
