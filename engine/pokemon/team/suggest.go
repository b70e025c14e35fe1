package team

import (
	"fmt"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/spelling"
)

// namesFor lists what could have been meant.
func namesFor(flaw Flaw) (names []string) {
	switch flaw {
	case UnknownSpecies:
		for _, s := range dex.AllSpecies() {
			names = append(names, s.Name)
		}
	case UnknownNature:
		for _, n := range dex.AllNatures() {
			names = append(names, n.Name)
		}
	case UnknownMove:
		return namesBelow[dex.MoveID](dex.MaxMoves)
	case UnknownItem:
		return namesBelow[dex.ItemID](dex.MaxItems)
	case UnknownAbility:
		return namesBelow[dex.AbilityID](dex.MaxAbilities)
	case UnknownType:
		return namesBelow(dex.TypeCount)
	case UnknownLabel:
		return []string{"Ability", "Tera Type", "Level", "EVs", "IVs", "Shiny"}
	}
	return names
}

func namesBelow[ID interface {
	~uint8 | ~uint16
	fmt.Stringer
}](end ID) (names []string) {
	for id := ID(1); id < end && id.String() != ""; id++ {
		names = append(names, id.String())
	}
	return names
}

// nearest returns the name that typed abbreviates or differs least from, or "" if none is close.
func nearest(typed string, names []string) (best string) {
	const shortest, longest = 3, 40
	typed = dex.ID(typed)
	if len(typed) < shortest || len(typed) > longest {
		return ""
	}
	least := len(typed)/3 + 1
	for _, name := range names {
		edits := spelling.Distance(typed, dex.ID(name))
		if len(typed) > shortest && strings.HasPrefix(dex.ID(name), typed) { // "Landorus-T"
			edits = 0
		}
		if edits < least {
			best, least = name, edits
		}
	}
	return best
}
