package battle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
)

// inOrder names the values from 0 to last.
func inOrder[N ~uint8](last N) string {
	var names []string
	for n := range last + 1 {
		names = append(names, fmt.Sprint(n))
	}
	return strings.Join(names, ",")
}

// Other programs may index by these numbers, so a new effect goes after the last.
func TestEffectsKeepTheirNumbers(t *testing.T) {
	for got, want := range map[string]string{
		inOrder(battle.Snow):           "none,SunnyDay,RainDance,Sandstorm,Snowscape",
		inOrder(battle.PsychicTerrain): ",Electric Terrain,Grassy Terrain,Misty Terrain,Psychic Terrain",
		inOrder(battle.ConditionCount - 1): "Stealth Rock,Spikes,Toxic Spikes,Sticky Web,Reflect,Light Screen,Aurora Veil," +
			"Tailwind,Safeguard,Wish,Future Move,Healing Wish,Revival Blessing",
		inOrder(battle.Roost): "confusion,Taunt,Encore,Disable,partiallytrapped,lockedmove,Perish Song,Yawn,Magnet Rise,Heal Block," +
			"Throat Chop,mustrecharge,twoturnmove,Substitute,Leech Seed,Salt Cure,Curse,Attract,trapped,No Retreat,Focus Energy," +
			"Destiny Bond,Glaive Rush,Smack Down,Charge,Flash Fire,paradox,booster,Unburden,Protean,Gulping,Gorging,Protect,Endure,flinch,Roost",
	} {
		if got != want {
			t.Errorf("the order is\n%s, want\n%s", got, want)
		}
	}
}
