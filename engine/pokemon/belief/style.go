package belief

import (
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A style is the broad kind of a recipe, which says how it is likely to be varied.
type style struct {
	special, bulky bool
	// cunning says that it counts on status moves, which a Choice item or Assault Vest would spoil.
	cunning bool
}

func styleOf(places [][]dex.MoveID, bulky bool) style {
	var shares [dex.Special + 1]float64
	for _, options := range places {
		for _, id := range options {
			if id.String() != "Trick" {
				shares[id.Data().Category] += 1 / float64(len(options))
			}
		}
	}
	return style{special: shares[dex.Special] > shares[dex.Physical], bulky: bulky, cunning: shares[dex.NoDamage] > 0.9}
}

func styleOfSet(set *dex.FactorySet) style {
	return styleOf(set.Moves, set.EVs[dex.Atk]+set.EVs[dex.SpA] < 128)
}

// A census holds the shares that items and Tera types have among all the factory sets.
type census struct {
	items map[style]*[dex.MaxItems]float64
	teras [dex.TypeCount]float64
}

var (
	counted   *census
	countOnce sync.Once
)

func habits() *census {
	countOnce.Do(func() { counted = takeCensus() })
	return counted
}

func takeCensus() *census {
	c := &census{items: map[style]*[dex.MaxItems]float64{}}
	for _, set := range dex.FactorySets() {
		st := styleOfSet(&set)
		if c.items[st] == nil {
			c.items[st] = new([dex.MaxItems]float64)
		}
		for _, item := range set.Items {
			c.items[st][item] += 1 / float64(len(set.Items))
		}
		for _, t := range set.Teras {
			c.teras[t] += 1 / float64(len(set.Teras))
		}
	}
	for t := dex.Normal; t < dex.TypeCount; t++ {
		c.teras[t]++
	}
	normalize(c.teras[:])
	for _, shares := range c.items {
		normalize(shares[:])
	}
	return c
}

// commonItems are those that any species may hold.
var commonItems = []string{
	"Heavy-Duty Boots", "Leftovers", "Choice Scarf", "Choice Band", "Choice Specs", "Life Orb", "Rocky Helmet",
	"Assault Vest", "Air Balloon", "Focus Sash", "Expert Belt", "Lum Berry", "Sitrus Berry", "Covert Cloak",
}

// liking is how readily a set of this style takes up an item.
func (st style) liking(item dex.ItemID) float64 {
	const least = 0.01
	if shares := habits().items[st]; shares != nil && slices.Contains(commonItems, item.String()) {
		return least + shares[item]
	}
	return least
}

// typeItems strengthen the moves of one type.
var typeItems = [dex.TypeCount]string{
	dex.Normal: "Silk Scarf", dex.Fire: "Charcoal", dex.Water: "Mystic Water", dex.Electric: "Magnet",
	dex.Grass: "Miracle Seed", dex.Ice: "Never-Melt Ice", dex.Fighting: "Black Belt", dex.Poisonous: "Poison Barb",
	dex.Ground: "Soft Sand", dex.Flying: "Sharp Beak", dex.Psychic: "Twisted Spoon", dex.Bug: "Silver Powder",
	dex.Rock: "Hard Stone", dex.Ghost: "Spell Tag", dex.Dragon: "Dragon Fang", dex.Dark: "Black Glasses",
	dex.Steel: "Metal Coat", dex.Fairy: "Fairy Feather",
}

// companions gives the items that go with an ability or a move.
func companions() map[string]string {
	return map[string]string{
		"Protosynthesis": "Booster Energy", "Quark Drive": "Booster Energy", "Poison Heal": "Toxic Orb", "Guts": "Flame Orb",
		"Drought": "Heat Rock", "Drizzle": "Damp Rock", "Sand Stream": "Smooth Rock", "Snow Warning": "Icy Rock",
		"Grassy Surge": "Terrain Extender", "Psychic Surge": "Terrain Extender", "Electric Surge": "Terrain Extender",
		"Unburden": "Grassy Seed", "Aurora Veil": "Light Clay", "Reflect": "Light Clay", "Meteor Beam": "Power Herb",
		"Scale Shot": "Loaded Dice", "Icicle Spear": "Loaded Dice", "Shell Smash": "White Herb",
	}
}

// suitedItems gives the extra liking that a species has for some items.
func suitedItems(species *dex.Species, moves []dex.MoveID) map[dex.ItemID]float64 {
	suited, companion := map[dex.ItemID]float64{}, companions()
	suit := func(name string, liking float64) {
		if name != "" {
			suited[dex.ItemNamed(name)] = liking
		}
	}
	for _, t := range species.Types {
		suit(typeItems[t], 0.01)
	}
	for _, move := range moves {
		suit(companion[move.String()], 0.15)
	}
	for _, ability := range species.Abilities {
		suit(companion[ability.String()], 0.5)
	}
	if species.Evolves {
		suit("Eviolite", 2)
	}
	return suited
}
