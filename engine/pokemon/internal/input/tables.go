package input

import (
	"fmt"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A tag numbers a move, an item, an ability or a species, so that a net can learn a vector for each. Tag 0 is none.
const (
	itemTags    = dex.MaxMoves
	abilityTags = itemTags + dex.MaxItems
	speciesTags = abilityTags + dex.MaxAbilities
	// Tags is more than any tag.
	Tags = speciesTags + 1024
)

// revision tells this layout from any later one with the same tags.
const revision = 1

// Layout names the inputs and the tags. Weights make sense only with the layout that they were trained on.
func Layout() string { return tables().layout }

type lookups struct {
	layout  string
	species map[*dex.Species]uint16
	moves   [dex.MaxMoves][MoveInputs - moveFacts]float32
}

var (
	built     *lookups
	buildOnce sync.Once
)

func tables() *lookups {
	buildOnce.Do(build)
	return built
}

func build() {
	built = &lookups{species: map[*dex.Species]uint16{}}
	var names []byte
	for i, s := range dex.AllSpecies() {
		built.species[s], names = uint16(speciesTags+i), append(names, s.Name...)
	}
	for id := range dex.MoveID(dex.MaxMoves) {
		if id.String() != "" {
			built.moves[id] = describe(id.Data())
		}
		names = fmt.Append(names, id, dex.ItemID(id), dex.AbilityID(id))
	}
	built.layout = fmt.Sprintf("gen9-%d-%08x", revision, crc32.ChecksumIEEE(names))
}

// describe gives the inputs of a move that are the same in every battle.
func describe(m *dex.Move) [MoveInputs - moveFacts]float32 {
	var gain, chance float32
	for stat := range m.Afterwards {
		gain += float32(m.Afterwards[stat])
		if m.Target == dex.Self {
			gain += float32(m.Effect.Boosts[stat])
		} else if m.Effect.Self != nil {
			gain += float32(m.Effect.Self.Boosts[stat])
		}
	}
	for _, e := range m.Secondaries {
		chance += float32(e.Chance) / 100
	}
	clears := slices.Contains([]string{"Rapid Spin", "Defog", "Mortal Spin", "Court Change", "Tidy Up"}, m.Name)
	return [...]float32{
		one(m.Category == dex.Physical), one(m.Category == dex.Special), one(m.Category == dex.NoDamage),
		float32(min(max(m.Priority, -1), 1)), one(m.Accuracy > 0) * float32(100-m.Accuracy) / 30, gain / 2, chance,
		one(m.Flags.Has(dex.Pivots)), one(m.Flags.Has(dex.Heals)), one(m.Flags.Has(dex.Stalls)), one(m.Flags.Has(dex.Phazes)),
		one(m.Target == dex.FoeSide), one(clears), one(m.Effect.Status != dex.Healthy), one(m.Effect.Volatile != ""),
		one(m.Recoil[0] > 0 || m.Flags.Has(dex.Explodes|dex.Sacrifices|dex.CostsHalf)),
	}
}
