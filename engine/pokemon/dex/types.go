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
	t, _ := named[Type](typeNames[:], name)
	return t
}

// Types are the one or two types of a Pokémon.
type Types [2]Type

// Has reports whether t is one of them.
func (ts Types) Has(t Type) bool { return ts[0] == t || ts[1] == t }
