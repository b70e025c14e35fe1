package control

import (
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A fighter is the little that [Simple] notices of a Pokémon: no item, no ability, no status.
type fighter struct {
	types  dex.Types
	base   dex.Stats
	stages dex.Boosts
	health float64
}

// member sizes up the Pokémon in a place of one side's team.
func member(v *observe.View, side, slot int) fighter {
	s := &v.Sides[side]
	p := &s.Team[slot]
	f := fighter{types: p.Species.Types, base: p.Species.Stats, health: float64(p.HP) / float64(max(p.MaxHP, 1))}
	if slot == int(s.Active.Slot) {
		f.stages = s.Active.Boosts
		if s.Active.Types != (dex.Types{}) {
			f.types = s.Active.Types
		}
		if s.Transformed {
			f.base = v.Sides[1-side].Team[s.Copied].Species.Stats
		}
	}
	// Even Stellar, which by the rules keeps the old types. Here it is neutral to everything.
	// A foe that has shown its Tera type is taken to keep it even after it faints.
	if p.Terastallized || side == observe.Foe && p.Tera != dex.Typeless {
		f.types = dex.Types{p.Tera}
	}
	return f
}

func active(v *observe.View, side int) fighter {
	return member(v, side, int(v.Sides[side].Active.Slot))
}

// matchup is above zero where f has the better of its foe.
func (f fighter) matchup(foe fighter) float64 {
	const speedWeight, healthWeight = 0.1, 0.4
	m := f.types.Against(foe.types) - foe.types.Against(f.types)
	switch {
	case f.base[dex.Spe] > foe.base[dex.Spe]:
		m += speedWeight
	case f.base[dex.Spe] < foe.base[dex.Spe]:
		m -= speedWeight
	}
	// The conversions round each product, so that a tie is a tie on every processor.
	return m + float64(f.health*healthWeight) - float64(foe.health*healthWeight)
}

// stat guesses a stat from the species. One stage up counts double, as two do: that is poke-env's slip.
func (f fighter) stat(s dex.Stat) float64 {
	stage := float64(f.stages[s])
	boost := (2 + stage) / 2
	if stage <= 1 {
		boost = 2 / (2 - stage)
	}
	return float64(2*f.base[s]+36) * boost
}

// damage is in proportion to what a move may be expected to take from the foe.
func (f fighter) damage(move *dex.Move, foe fighter) float64 {
	d := float64(move.Power)
	if f.types.Has(move.Type) {
		d *= 1.5
	}
	if move.Category == dex.Physical {
		d *= f.stat(dex.Atk) / foe.stat(dex.Def)
	} else {
		d *= f.stat(dex.SpA) / foe.stat(dex.SpD)
	}
	if move.Accuracy > 0 {
		d *= float64(move.Accuracy) / 100
	}
	return d * expectedHits(move) * move.Type.Against(foe.types)
}

func expectedHits(move *dex.Move) float64 {
	switch {
	case move.Name == "Triple Axel", move.Name == "Triple Kick":
		return 1 + 2*0.9 + 3*0.9*0.9 // each hit is stronger, and may miss
	case move.Hits[0] != move.Hits[1]:
		return (2+3)/3.0 + (4+5)/6.0
	}
	return float64(max(move.Hits[0], 1))
}
