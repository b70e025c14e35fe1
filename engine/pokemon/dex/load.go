package dex

import (
	"embed"
	"encoding/json"
	"sync"
	"sync/atomic"
)

//go:embed data
var files embed.FS

// An ID indexes these arrays, once they are ready.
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
	// filled is 1 once the arrays are.
	filled uint32
)

// ready fills the arrays if nothing has yet. The battle model comes through here many times a turn,
// so it is kept small enough to be inlined into Data, which a sync.Once or an atomic.Bool is not.
func ready() {
	if atomic.LoadUint32(&filled) == 0 {
		load()
	}
}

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

func each[T any](names []string, lookUp func(string) T) []T {
	found := make([]T, len(names))
	for i, name := range names {
		found[i] = lookUp(name)
	}
	return found
}

// number reads a file's records into their array, from place 1.
func number[N ~uint16, T any, R interface{ parse() (string, T) }](table []T, records []R) map[string]N {
	byName := map[string]N{}
	for i, record := range records {
		var name string
		name, table[i+1] = record.parse()
		byName[name], byName[ID(name)] = N(i+1), N(i+1)
	}
	return byName
}

func load() *index {
	recordsOnce.Do(func() {
		loaded.moves = number[MoveID](moves[:], read[moveRecord]("moves.json"))
		loaded.items = number[ItemID](items[:], read[itemRecord]("items.json"))
		loaded.abilities = number[AbilityID](abilities[:], read[abilityRecord]("abilities.json"))
		loaded.readSpecies()
		loaded.readNatures()
		atomic.StoreUint32(&filled, 1)
	})
	return &loaded
}
