package team

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

const maxLevel, maxEV, maxIV = 100, 255, 31

// A draft is a set whose lines are still being read.
type draft struct {
	dex.Set
	line int
	// given holds the labels that have been read.
	given map[string]bool
}

func newDraft(line int, h heading) (*draft, *Error) {
	d := &draft{line: line, given: map[string]bool{}}
	d.Set = dex.Set{
		Nickname: h.nickname, Species: dex.SpeciesNamed(h.species), Gender: h.gender,
		Item: dex.ItemNamed(h.item), Level: maxLevel, IVs: everyStat(maxIV),
	}
	if d.Species == nil {
		return nil, unknown(UnknownSpecies, h.species)
	}
	if d.Item == 0 && !slices.Contains([]string{"", "noitem", "none"}, dex.ID(h.item)) {
		err := unknown(UnknownItem, h.item)
		err.Pokemon = d.Species.Name
		return nil, err
	}
	return d, nil
}

func everyStat(n int16) dex.Stats { return dex.Stats{n, n, n, n, n, n} }

func (d *draft) add(label, value string) *Error {
	if label == "move" {
		return d.addMove(value)
	}
	if d.given[label] {
		return &Error{Flaw: Repeated, Text: value}
	}
	d.given[label] = true
	var ok bool
	switch label {
	case "ability", "trait":
		if d.Ability = dex.AbilityNamed(value); d.Ability == 0 {
			return unknown(UnknownAbility, value)
		}
	case "nature":
		if d.Nature, ok = dex.NatureNamed(value); !ok {
			return unknown(UnknownNature, value)
		}
	case "teratype", "tera":
		if d.Tera = dex.TypeNamed(value); d.Tera == dex.Typeless {
			return unknown(UnknownType, value)
		}
	case "level":
		if d.Level, ok = numberIn(value, 1, maxLevel); !ok {
			return &Error{Flaw: BadLevel, Text: value}
		}
	case "evs":
		return readStats(&d.EVs, value, maxEV, BadEVs)
	case "ivs":
		return readStats(&d.IVs, value, maxIV, BadIVs)
	case "shiny", "happiness", "pokeball", "hiddenpower", "dynamaxlevel", "gigantamax": // none changes a battle of Generation 9
	default:
		return unknown(UnknownLabel, label)
	}
	return nil
}

func (d *draft) addMove(name string) *Error {
	move, free := dex.MoveNamed(name), slices.Index(d.Moves[:], 0)
	switch {
	case move == 0:
		return unknown(UnknownMove, name)
	case slices.Contains(d.Moves[:], move):
		return &Error{Flaw: Repeated, Text: name}
	case free < 0:
		return &Error{Flaw: TooManyMoves, Text: name}
	}
	d.Moves[free] = move
	return nil
}

func (d *draft) finish() (dex.Set, *Error) {
	if d.Ability == 0 && len(d.Species.Abilities) == 1 {
		d.Ability = d.Species.Abilities[0]
	}
	switch {
	case d.Moves[0] == 0:
		return d.Set, &Error{Line: d.line, Flaw: NoMoves, Text: d.Species.Name}
	case d.Ability == 0:
		return d.Set, &Error{Line: d.line, Flaw: NoAbility, Text: d.Species.Name}
	}
	return d.Set, nil
}

// readStats reads a list like "252 Atk / 4 SpD / 252 Spe".
func readStats(stats *dex.Stats, list string, most int, flaw Flaw) *Error {
	var given [len(stats)]bool
	for part := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == '/' || r == ',' }) {
		part = strings.TrimSpace(part)
		name := strings.TrimLeft(part, "0123456789")
		n, inRange := numberIn(strings.TrimSuffix(part, name), 0, most)
		stat, known := statNamed(name)
		if !inRange || !known || given[stat] {
			return &Error{Flaw: flaw, Text: part}
		}
		stats[stat], given[stat] = int16(n), true
	}
	return nil
}

// statNamed knows the longer names as well as the usual three letters.
func statNamed(name string) (dex.Stat, bool) {
	name = strings.ToLower(strings.NewReplacer(" ", "", ".", "").Replace(name))
	for stat, names := range [...]string{
		"hp", "atk attack", "def defense", "spa spatk satk specialattack", "spd spdef sdef specialdefense", "spe speed",
	} {
		if slices.Contains(strings.Fields(names), name) {
			return dex.Stat(stat), true
		}
	}
	return 0, false
}

func numberIn(text string, least, most int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && n >= least && n <= most
}
