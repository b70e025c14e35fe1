package dex

import (
	"slices"
	"strings"
)

// A record is an entry of a file in data/. It differs from its public type only where the file has a name for a number.

type moveRecord struct {
	Move
	Type, Category, Target, Flags string
	Effect                        effectRecord
	Secondaries                   []effectRecord
}

func (r moveRecord) parse() (string, Move) {
	m := r.Move
	m.Type, m.Target, m.Flags, m.Effect = TypeNamed(r.Type), targetNamed(r.Target), flagsNamed(r.Flags), r.Effect.parse()
	m.Category, _ = named[Category]([]string{"Status", "Physical", "Special"}, r.Category)
	for _, e := range r.Secondaries {
		m.Secondaries = append(m.Secondaries, e.parse())
	}
	return m.Name, m
}

func targetNamed(name string) Target {
	switch name {
	case "self", "allies", "adjacentAllyOrSelf":
		return Self
	case "foeSide":
		return FoeSide
	case "allySide", "allyTeam":
		return OwnSide
	case "all":
		return WholeField
	case "adjacentAlly":
		return Ally
	}
	return Foe
}

// flagNames are Showdown's, in the order of the bits of [Flags].
var flagNames = []string{
	"contact", "protect", "reflectable", "bypasssub", "sound", "punch", "bite", "bullet", "pulse", "slicing",
	"wind", "powder", "dance", "heal", "defrost", "thawsTarget", "charge", "futuremove", "cantusetwice",
	"failencore", "nosleeptalk", "sleepUsable", "mustpressure", "willCrit", "selfSwitch", "forceSwitch",
	"breaksProtect", "stallingMove", "multiaccuracy", "ohko", "ignoreDefensive", "ignoreEvasion",
	"ignoreAbility", "ignoreImmunity", "hasCrashDamage", "mindBlownRecoil", "explodes", "sacrifices",
	"levelDamage", "foeAttack", "ownDefense", "hitsDefense", "spread", "gravity", "minimize", "recharge",
	"metronome", "failcopycat", "failmimic", "nosketch", "failinstruct",
}

func flagsNamed(names string) (flags Flags) {
	for name := range strings.FieldsSeq(names) {
		if bit := slices.Index(flagNames, name); bit >= 0 {
			flags |= 1 << bit
		}
	}
	return flags
}

type effectRecord struct {
	Effect
	Status string
	Self   *effectRecord
}

func (r effectRecord) parse() Effect {
	e := r.Effect
	if e.Status = StatusNamed(r.Status); r.Self != nil {
		e.Self = new(r.Self.parse())
	}
	return e
}

type itemRecord struct {
	Item
	Type  string
	Fling struct {
		effectRecord
		Power int
	}
}

func (r itemRecord) parse() (string, Item) {
	r.Item.Type, r.FlingPower, r.Flung = TypeNamed(r.Type), r.Fling.Power, r.Fling.parse()
	return r.Name, r.Item
}

type abilityRecord Ability

func (r abilityRecord) parse() (string, Ability) { return r.Name, Ability(r) }

func (x *index) readSpecies() {
	type record struct {
		Species
		AbilityNames, Aliases []string
		Types                 [2]string
		ItemName, Tera        string
	}
	x.species = map[string]*Species{}
	for _, r := range read[record]("species.json") {
		s := &r.Species
		s.Types, s.Tera, s.Item = Types(each(r.Types[:], TypeNamed)), TypeNamed(r.Tera), x.items[r.ItemName]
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

func loadSets() *index {
	setsOnce.Do(func() {
		type recipe struct {
			Species, Tier             string
			Weight                    int
			Items, Abilities, Natures []string
			Teras                     []string
			EVs, IVs                  Stats
			Moves                     [][]string
		}
		for _, r := range read[recipe]("factory.json") {
			set := FactorySet{
				Species: SpeciesNamed(r.Species), Tier: r.Tier, Weight: r.Weight, Teras: each(r.Teras, TypeNamed), EVs: r.EVs, IVs: r.IVs,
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
			Teras            []string
		}
		for _, r := range read[pool]("roles.json") {
			loaded.roles = append(loaded.roles, Role{SpeciesNamed(r.Species), r.Name, each(r.Moves, MoveNamed), each(r.Abilities, AbilityNamed), each(r.Teras, TypeNamed)})
		}
	})
	return &loaded
}
