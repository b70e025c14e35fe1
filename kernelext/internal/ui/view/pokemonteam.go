package view

import (
	"cmp"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// Teams shows the sets of some teams, each under its name.
func (p Painter) Teams(teams []team.Named) View {
	var cards []piece
	for i, t := range teams {
		parts := []piece{heading(t.Name)}
		for _, set := range t.Team {
			parts = append(parts, p.setCard(set))
		}
		cards = append(cards, boxed([]string{"corner0", "corner1"}[i%2], stack(parts...)))
	}
	return compose("teams", nil, boxed("arena", stack(cards...)))
}

func (p Painter) setCard(set dex.Set) piece {
	var moves []string
	for _, move := range set.Moves {
		if move != 0 {
			moves = append(moves, p.glossed(move.String()))
		}
	}
	name, chips := nicknamed(set.Nickname, set.Species.Name), p.typeChips(set.Species.Types[:]...)
	return stack(piece{el("p", nil, el("strong", nil, name), chips.html), "  " + name + " " + chips.text},
		indented(p.Text("battle.held", cmp.Or(p.glossed(set.Item.String()), p.Text("battle.no-item")), p.glossed(set.Ability.String())), "remark"),
		indented(p.Text("battle.moves", moves), "remark"))
}
