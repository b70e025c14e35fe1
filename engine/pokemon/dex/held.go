package dex

// An ItemID stands for an item while the program runs; store the name instead. Zero is no item.
type ItemID uint16

// An AbilityID stands for an ability while the program runs; store the name instead. Zero is no ability.
type AbilityID uint16

// These are more than any ItemID and any AbilityID.
const (
	MaxItems     = 256
	MaxAbilities = 512
)

// ItemNamed finds an item. It returns zero for an unknown name.
func ItemNamed(name string) ItemID { return find(load().items, name) }

// AbilityNamed finds an ability. It returns zero for an unknown name.
func AbilityNamed(name string) AbilityID { return find(load().abilities, name) }

// Data returns the item's record, which must not be changed.
func (id ItemID) Data() *Item {
	ready()
	return &items[id%MaxItems]
}

// Data returns the ability's record, which must not be changed.
func (id AbilityID) Data() *Ability {
	ready()
	return &abilities[id%MaxAbilities]
}

func (id ItemID) String() string    { return id.Data().Name }
func (id AbilityID) String() string { return id.Data().Name }

// An Item is what can be said of a held item without code.
type Item struct {
	Name  string
	Berry bool
	// Type is a plate's type.
	Type Type
	// Boosts go to the holder when the item is used up.
	Boosts Boosts
	// BoundTo is the base species from which the item cannot be taken.
	BoundTo string
	// FlingPower is zero for an item that cannot be thrown, and Flung is what a throw does besides.
	FlingPower int
	Flung      Effect
	// Coded says that Showdown has code for the item.
	Coded bool
}

// An Ability is what can be said of an ability without code.
type Ability struct {
	Name string
	// Mold Breaker ignores a Breakable ability. Nothing suppresses a Permanent one.
	Breakable, Permanent bool
	// These say which ways of copying it do not work.
	NoTrace, NoRolePlay, NoEntrainment, NoSkillSwap, NoTransform bool
}
