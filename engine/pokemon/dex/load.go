package dex

import (
	"embed"
	"encoding/json"
	"sync"
)

//go:embed data
var files embed.FS

// An ID indexes these arrays. Only a lookup gives one out, so they are filled by then.
var (
	moves     [MaxMoves]Move
	items     [MaxItems]Item
	abilities [MaxAbilities]Ability
)

// An index finds records by their ids and, to spare the common case the conversion, by their names.
type index struct {
	moves      map[string]MoveID
	items      map[string]ItemID
	abilities  map[string]AbilityID
	species    map[string]*Species
	natures    map[string]Nature
	allSpecies []*Species
	factory    []FactorySet
	roles      []Role
}

var (
	loaded                index
	recordsOnce, setsOnce sync.Once
)

func find[V any](byName map[string]V, name string) V {
	if v, ok := byName[name]; ok {
		return v
	}
	return byName[ID(name)]
}

func read[T any](name string) (records []T) {
	data, err := files.ReadFile("data/" + name)
	if err == nil {
		err = json.Unmarshal(data, &records)
	}
	if err != nil {
		panic("dex: the embedded " + name + " is damaged: " + err.Error())
	}
	return records
}

// number copies records into their array, from place 1.
func number[N ~uint16, T any](table, records []T, name func(*T) string) map[string]N {
	byName := map[string]N{}
	for i, record := range records {
		table[i+1] = record
		byName[name(&record)], byName[ID(name(&record))] = N(i+1), N(i+1)
	}
	return byName
}

func each[T any](names []string, lookUp func(string) T) []T {
	found := make([]T, len(names))
	for i, name := range names {
		found[i] = lookUp(name)
	}
	return found
}

func load() *index {
	recordsOnce.Do(func() {
		loaded.moves = number[MoveID](moves[:], read[Move]("moves.json"), func(m *Move) string { return m.Name })
		loaded.items = number[ItemID](items[:], read[Item]("items.json"), func(i *Item) string { return i.Name })
		loaded.abilities = number[AbilityID](abilities[:], read[Ability]("abilities.json"), func(a *Ability) string { return a.Name })
		loaded.readSpecies()
		loaded.readNatures()
		readChart()
	})
	return &loaded
}

func (x *index) readSpecies() {
	type record struct {
		Species
		AbilityNames, Aliases []string
		ItemName              string
	}
	x.species = map[string]*Species{}
	for _, r := range read[record]("species.json") {
		s := &r.Species
		s.Item = x.items[r.ItemName]
		s.Abilities = each(r.AbilityNames, func(name string) AbilityID { return x.abilities[name] })
		for _, name := range append(r.Aliases, s.Name) {
			x.species[name], x.species[ID(name)] = s, s
		}
		x.allSpecies = append(x.allSpecies, s)
	}
}

func (x *index) readNatures() {
	x.natures = map[string]Nature{}
	for _, r := range read[struct{ Name, Plus, Minus string }]("natures.json") {
		plus, _ := StatNamed(r.Plus)
		minus, _ := StatNamed(r.Minus)
		x.natures[ID(r.Name)] = Nature{r.Name, plus, minus}
	}
}

func readChart() {
	const weak, resists, ignores = 1, 2, 3 // Showdown's codes
	type record struct {
		Name  Type
		Taken map[string]int
	}
	for _, defender := range read[record]("types.json") {
		for attack := Normal; attack < TypeCount; attack++ {
			switch defender.Taken[attack.String()] {
			case weak:
				doublings[attack][defender.Name] = 1
			case resists:
				doublings[attack][defender.Name] = -1
			case ignores:
				immune[attack][defender.Name] = true
			}
		}
	}
}

func loadSets() *index {
	setsOnce.Do(func() {
		type recipe struct {
			Species, Tier             string
			Weight                    int
			Items, Abilities, Natures []string
			Teras                     []Type
			EVs, IVs                  Stats
			Moves                     [][]string
		}
		for _, r := range read[recipe]("factory.json") {
			set := FactorySet{
				Species: SpeciesNamed(r.Species), Tier: r.Tier, Weight: r.Weight, Teras: r.Teras, EVs: r.EVs, IVs: r.IVs,
				Items: each(r.Items, ItemNamed), Abilities: each(r.Abilities, AbilityNamed),
				Natures: each(r.Natures, func(name string) Nature { return loaded.natures[ID(name)] }),
			}
			for _, options := range r.Moves {
				set.Moves = append(set.Moves, each(options, MoveNamed))
			}
			loaded.factory = append(loaded.factory, set)
		}
		type pool struct {
			Species, Name    string
			Moves, Abilities []string
			Teras            []Type
		}
		for _, r := range read[pool]("roles.json") {
			loaded.roles = append(loaded.roles, Role{SpeciesNamed(r.Species), r.Name, each(r.Moves, MoveNamed), each(r.Abilities, AbilityNamed), r.Teras})
		}
	})
	return &loaded
}
