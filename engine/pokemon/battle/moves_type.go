package battle

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// setTypes says whether its types can be changed.
func (f *fighter) setTypes(types dex.Types, why cause) bool {
	if f.Terastallized || f.species().Base == "Arceus" {
		return false
	}
	f.Types = types
	if f.Volatiles.Remove(Wooded); f.b.Log != nil {
		f.sayWhy(why, "-start", "typechange", strings.TrimSuffix(types[0].String()+"/"+types[1].String(), "/???"))
	}
	return true
}

func (f *fighter) isOnly(t dex.Type) bool { return f.side.Types() == dex.Types{t} && !f.has(Wooded) }

// becomeType is Protean.
func (f *fighter) becomeType(t dex.Type) {
	if t != dex.Typeless && !f.has(Protean) && !f.isOnly(t) && f.setTypes(dex.Types{t}, f.byOwnAbility()) {
		f.Volatiles.Add(Protean)
	}
}

// typeMoves holds the moves that change a type.
func typeMoves() map[string]technique {
	turning := func(into dex.Type) technique {
		return technique{hit: func(u *use) bool { return !u.target.isOnly(into) && u.target.setTypes(dex.Types{into}, cause{}) }}
	}
	return map[string]technique{
		"Soak": turning(dex.Water), "Magic Powder": turning(dex.Psychic),
		"Conversion 2": {hit: resistLastMove}, "Reflect Type": {hit: reflectType},
		"Conversion": {hit: func(u *use) bool {
			first := u.user.Moves[0].Data().Type
			return !u.user.isA(first) && u.user.setTypes(dex.Types{first}, cause{})
		}},
		"Forest's Curse": {hit: func(u *use) bool {
			t := u.target
			if t.isA(dex.Grass) || t.Terastallized {
				return false
			}
			t.Volatiles.Add(Wooded)
			t.sayWhy(byMove(u.move.Name), "-start", "typeadd", "Grass")
			return true
		}},
	}
}

func resistLastMove(u *use) bool {
	f, attack := u.user, u.target.lastType
	options := make([]dex.Type, 0, dex.TypeCount)
	for t := dex.Normal; t <= dex.Fairy; t++ {
		if !f.isA(t) && attack.Against(dex.Types{t}) < 1 {
			options = append(options, t)
		}
	}
	slices.SortFunc(options, func(a, b dex.Type) int { return strings.Compare(a.String(), b.String()) }) // as Showdown lists them
	return len(options) > 0 && f.setTypes(dex.Types{options[f.pick(Whim, len(options))]}, cause{})
}

func reflectType(u *use) bool {
	f, types := u.user, u.target.side.Types()
	if types[0] == dex.Typeless {
		types = dex.Types{types[1]}
	}
	if types[0] == dex.Typeless || !f.setTypes(types, cause{kind: "move: ", name: u.move.Name, of: u.target}) {
		return false
	}
	f.mirror(1 << Wooded)
	return true
}
