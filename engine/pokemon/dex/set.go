package dex

// A Set is a Pokémon as its trainer built it.
type Set struct {
	Nickname string
	Species  *Species
	// Gender is "M", "F", or empty to leave it to the species or to chance.
	Gender  string
	Level   int
	Item    ItemID
	Ability AbilityID
	// Moves has its empty places, if any, at the end.
	Moves    [4]MoveID
	Nature   Nature
	EVs, IVs Stats
	Tera     Type
}

// A Team is one to six sets.
type Team []Set

// Stats works out the set's stats at its level.
func (s *Set) Stats() Stats {
	var stats Stats
	for stat := HP; stat <= Spe; stat++ {
		n := (2*int(s.Species.Stats[stat]) + int(s.IVs[stat]) + int(s.EVs[stat])/4) * s.Level / 100
		switch stat {
		case HP:
			n += s.Level + 10
		case s.Nature.Plus:
			n = (n + 5) * 11 / 10
		case s.Nature.Minus:
			n = (n + 5) * 9 / 10
		default:
			n += 5
		}
		stats[stat] = int16(n)
	}
	return stats
}

// A FactorySet is a recipe from Showdown's Battle Factory: one choice from each list
// makes a set. Options that Gen 9 OU bans are left out.
type FactorySet struct {
	Species *Species
	// Tier is "Uber", "OU", "UU", "RU", "NU" or "PU".
	Tier string
	// Weight is a percentage among the species' sets of that tier.
	Weight    int
	Items     []ItemID
	Abilities []AbilityID
	Natures   []Nature
	Teras     []Type
	EVs, IVs  Stats
	// Moves has the options for each place. Two places may offer the same move.
	Moves [][]MoveID
}

// FactorySets lists the recipes that are legal in Gen 9 OU. The list must not be changed.
func FactorySets() []FactorySet { return loadSets().factory }

// A Role is the pool from which Showdown's Random Battle draws a species' moves.
type Role struct {
	Species *Species
	// Name is Showdown's, such as "Bulky Support" or "Fast Attacker".
	Name      string
	Moves     []MoveID
	Abilities []AbilityID
	Teras     []Type
}

// Roles lists the roles of nearly every fully evolved species. The list must not be changed.
func Roles() []Role { return loadSets().roles }
