package dex

// A Type is an elemental type.
type Type uint8

// The types. Typeless fills the second place of a Pokémon that has one type.
const (
	Typeless Type = iota
	Normal
	Fire
	Water
	Electric
	Grass
	Ice
	Fighting
	Poisonous
	Ground
	Flying
	Psychic
	Bug
	Rock
	Ghost
	Dragon
	Dark
	Steel
	Fairy
	Stellar
	// TypeCount is one more than the last type.
	TypeCount
)

var typeNames = [...]string{
	"???", "Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground",
	"Flying", "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy", "Stellar",
}

func (t Type) String() string { return typeNames[t] }

// TypeNamed finds a type by its English name. Any other name is Typeless.
func TypeNamed(name string) Type {
	load()
	t, _ := named[Type](typeNames[:], name)
	return t
}

// UnmarshalText reads a type by its name.
func (t *Type) UnmarshalText(text []byte) error {
	*t, _ = named[Type](typeNames[:], string(text))
	return nil
}

// Types are the one or two types of a Pokémon.
type Types [2]Type

// Has reports whether t is one of them.
func (ts Types) Has(t Type) bool { return ts[0] == t || ts[1] == t }

// Against is the highest multiplier that an attack of one of these types has on the defender's.
func (ts Types) Against(defender Types) float64 {
	if ts[1] == Typeless {
		return ts[0].Against(defender)
	}
	return max(ts[0].Against(defender), ts[1].Against(defender))
}

// The chart is filled with the rest of the data, so it is ready once anything has been looked up.
var (
	doublings [32][32]int8
	immune    [32][32]bool
)

// Doublings is how many times an attack's damage is doubled by the defender's types,
// and is negative where it is halved. An immunity counts as neither.
func (t Type) Doublings(defender Types) int {
	row := &doublings[t&31]
	return int(row[defender[0]&31] + row[defender[1]&31])
}

// Misses reports whether one of the defender's types is immune to the attack.
func (t Type) Misses(defender Types) bool {
	row := &immune[t&31]
	return row[defender[0]&31] || row[defender[1]&31]
}

// Against is the multiplier of an attack on the defender's types, from 0 to 4.
func (t Type) Against(defender Types) float64 {
	if t.Misses(defender) {
		return 0
	}
	return float64(int(1)<<(t.Doublings(defender)+2)) / 4
}
