// Package scripted makes Pokémon players of a student's Choose and Judge, whether they are
// in a cell or in a script.
package scripted

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// A Sight is what a student's function is told of a battle: a real one, or one that the bot imagines.
// It is small, so that it can go to a script at every leaf of a search.
type Sight struct {
	Turn int
	// Legal is empty in an imagined battle, and Moves are those of actions 0 to 3.
	Legal battle.Mask
	Moves [4]dex.MoveID
	// Sides is indexed by observe.Me and observe.Foe.
	Sides [2]Side
	// View is all that the player knows. It is nil in an imagined battle, and in a script.
	View *observe.View
}

// A Side is one trainer's part of a Sight.
type Side struct {
	Team []Member
	// Out is the place of the one in battle, and Hazards counts the layers that lie on this side.
	Out, Hazards int
}

// A Member is one Pokémon of a Side.
type Member struct {
	Species string
	// HP is a percentage, Speed the species' own, and Stages the sum of its stat stages.
	HP, Speed, Stages int
	Types             dex.Types
	Status            dex.Status
}

// Seen is the sight of a real battle.
func Seen(v *observe.View) *Sight {
	s := &Sight{Turn: v.Turn, Legal: v.Legal, View: v}
	for place := range s.Moves {
		if a := battle.UseMove(place, false); v.Legal.Has(a) {
			s.Moves[place] = v.MoveOf(a)
		}
	}
	for i := range v.Sides {
		from := &v.Sides[i]
		team := make([]Member, from.Size)
		for slot := range team {
			p := &from.Team[slot]
			team[slot] = Member{p.Species.Name, p.Percent(), int(p.Species.Stats[dex.Spe]), 0, from.Typing(slot), p.Status}
		}
		s.Sides[i] = sideOf(team, &from.Active, from.Conditions[:])
	}
	return s
}

// Imagined is the sight of a position in the bot's search, from side 0.
func Imagined(state *battle.State) *Sight {
	s := &Sight{Turn: int(state.Turn)}
	for i := range state.Sides {
		from := &state.Sides[i]
		team := make([]Member, from.Size)
		for slot := range team {
			p := &from.Team[slot]
			types := p.Species.Types
			if p.Terastallized && p.Tera != dex.Stellar {
				types = dex.Types{p.Tera}
			} else if slot == int(from.Active.Slot) && state.Turn > 0 {
				types = from.Active.Types
			}
			team[slot] = Member{p.Species.Name, protocol.Percent(int(p.HP), int(p.Stats[dex.HP])), int(p.Species.Stats[dex.Spe]), 0, types, p.Status}
		}
		s.Sides[i] = sideOf(team, &from.Active, from.Conditions[:])
	}
	return s
}

func sideOf(team []Member, active *battle.Active, conditions []uint8) Side {
	s := Side{Team: team, Out: int(active.Slot)}
	for _, stages := range active.Boosts {
		team[s.Out].Stages += int(stages)
	}
	for _, layers := range conditions[:battle.StickyWeb+1] {
		s.Hazards += int(layers)
	}
	return s
}
