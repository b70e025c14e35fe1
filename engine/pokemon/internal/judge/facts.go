package judge

import "github.com/samuel/samuel/engine/pokemon/dex"

// Facts are what a Judge made of one Pokémon in the position that it last evaluated.
type Facts struct {
	// HP is the share that it would have after coming in, and Mends what it gains each turn.
	Worth, HP, Mends, Speed float32
}

// Facts describes a Pokémon that has not fainted.
func (j *Judge) Facts(side, slot int) Facts {
	m := &j.members[side][slot]
	return Facts{m.worth, m.hp, m.mends, m.speed}
}

// Duel says how a side's Pokémon fares against one of the other's, from -1 to 1. Neither may have fainted.
func (j *Judge) Duel(side, own, other int) float32 {
	if side == 0 {
		return j.duels[own][other]
	}
	return -j.duels[other][own]
}

// A Supposing imagines that one of two Pokémon has Terastallized.
type Supposing int

// The suppositions.
const (
	AsTheyAre Supposing = iota
	DefenderTera
	AttackerTera
)

// Harm gives the share of a defender's full HP that each move of a side's attacker takes, at their present stages.
func (j *Judge) Harm(side, attacker, defender int, supposing Supposing) [4]float32 {
	a, d := &j.members[side][attacker], &j.members[1-side][defender]
	harm := j.threat(side, attacker, defender, a.tera<<1|d.tera|int(supposing)).moves
	for i, id := range a.was.Moves {
		switch move := id.Data(); {
		case move.Flags.Has(dex.LevelDamage | dex.UsesFoeAttack):
		case move.Flags.Has(dex.UsesOwnDefense):
			harm[i] *= a.pressing * d.frail
		case move.Category == dex.Physical:
			harm[i] *= a.physical * d.frail
		default:
			harm[i] *= a.special * d.frailSpecial
		}
	}
	return harm
}
