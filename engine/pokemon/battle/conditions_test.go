package battle_test

import (
	"fmt"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
)

// The effects and their names are two lists. One left out of either would shift all those after it.
func TestEffectsAndTheirNamesAreInStep(t *testing.T) {
	for name, effect := range map[string]fmt.Stringer{
		"Snowscape": battle.Snow, "Psychic Terrain": battle.PsychicTerrain,
		"Sticky Web": battle.StickyWeb, "Wish": battle.Wish, "Revival Blessing": battle.RevivalBlessing,
		"Yawn": battle.Yawn, "Lock-On": battle.LockOn, "Substitute": battle.Substitute, "Gorging": battle.Gorging, "Roost": battle.Roost,
	} {
		if effect.String() != name {
			t.Errorf("%s is called %s", name, effect)
		}
	}
}
