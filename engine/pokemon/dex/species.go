package dex

import (
	"maps"
	"slices"
	"strings"
)

// A Species is one forme of a Pokémon. Its record must not be changed.
type Species struct {
	// Base is the name that all the formes share.
	Name, Base string
	Types      Types
	Stats      Stats
	Abilities  []AbilityID
	// Weight is in tenths of a kilogram.
	Weight int
	// Gender is "M", "F" or "N" where the species has only one, and empty otherwise.
	Gender  string
	Evolves bool
	// Item and Tera are set where the forme must have them.
	Item ItemID
	Tera Type
}

// SpeciesNamed finds a species, or returns nil. A forme that only looks different gives its base.
func SpeciesNamed(name string) *Species { return find(load().species, name) }

// NearestSpecies is like [SpeciesNamed], but falls back from an unknown forme to the one that it extends.
func NearestSpecies(name string) *Species {
	for {
		cut := strings.LastIndex(name, "-")
		if s := SpeciesNamed(name); s != nil || cut < 0 {
			return s
		}
		name = name[:cut]
	}
}

// AllSpecies lists the species in the order of their numbers. The list must not be changed.
func AllSpecies() []*Species { return load().allSpecies }

// A Nature raises one stat by a tenth and lowers another. The zero Nature does neither.
type Nature struct {
	Name        string
	Plus, Minus Stat
}

// NatureNamed finds a nature.
func NatureNamed(name string) (Nature, bool) {
	n, ok := load().natures[ID(name)]
	return n, ok
}

// AllNatures lists the natures in the order of their names.
func AllNatures() []Nature {
	return slices.SortedFunc(maps.Values(load().natures), func(a, b Nature) int { return strings.Compare(a.Name, b.Name) })
}
