package protocol

import (
	"strconv"
	"strings"
)

// An Effect is a cause, such as "item: Leftovers" or "Stealth Rock".
type Effect struct {
	// Kind is "move", "item" or "ability". Showdown often leaves it out.
	Kind, Name string
}

// ParseEffect reads an effect.
func ParseEffect(text string) Effect {
	if kind, name, ok := strings.Cut(text, ":"); ok {
		return Effect{kind, strings.TrimSpace(name)}
	}
	return Effect{Name: text}
}

// An Ident names a Pokémon, as in "p2a: Moltres", or a side, as in "p2: Ada" or "p2".
type Ident struct {
	// Seat is 0 for p1 and 1 for p2.
	Seat int
	// Active says that the Pokémon is in battle.
	Active bool
	// Name is a nickname, which under Illusion is another Pokémon's.
	Name string
}

// ParseIdent reads an ident, and reports whether it is one of a single battle.
func ParseIdent(text string) (Ident, bool) {
	place, name, _ := strings.Cut(text, ":")
	switch place {
	case "p1", "p2", "p1a", "p2a":
		return Ident{Seat: int(place[1] - '1'), Active: len(place) == 3, Name: strings.TrimSpace(name)}, true
	}
	return Ident{}, false
}

// Details are what a Pokémon looks like, as in "Breloom, L50, F, shiny, tera:Fire".
type Details struct {
	// Species ends in "-*" where team preview hides the forme.
	Species string
	Level   int
	// Gender is 'M', 'F', or zero for none.
	Gender byte
	// Tera is empty unless it has Terastallized.
	Tera string
}

// ParseDetails reads details. The level is 100 unless they give another.
func ParseDetails(text string) Details {
	species, rest, _ := strings.Cut(text, ",")
	d := Details{Species: strings.TrimSpace(species), Level: 100}
	for part := range strings.SplitSeq(rest, ",") {
		part = strings.TrimSpace(part)
		if part == "M" || part == "F" {
			d.Gender = part[0]
		} else if tera, ok := strings.CutPrefix(part, "tera:"); ok {
			d.Tera = tera
		} else if digits, ok := strings.CutPrefix(part, "L"); ok {
			if level, err := strconv.Atoi(digits); err == nil && level >= 1 && level <= 100 {
				d.Level = level
			}
		}
	}
	return d
}

// A Condition is a Pokémon's health, as in "211/341 par", "38/100" or "0 fnt".
type Condition struct {
	// MaxHP is 100 for a percentage. Both are zero once it has fainted.
	HP, MaxHP int
	// Status is "brn", "par", "psn", "tox", "slp", "frz", "fnt" or empty.
	Status string
}

// ParseCondition reads a condition, and reports whether it makes sense.
func ParseCondition(text string) (Condition, bool) {
	health, status, _ := strings.Cut(text, " ")
	if health == "0" {
		return Condition{Status: "fnt"}, true
	}
	left, full, _ := strings.Cut(health, "/")
	hp, err := strconv.ParseUint(left, 10, 15)
	if err != nil {
		return Condition{}, false
	}
	// Some formats add the colour of the health bar.
	maxHP, err := strconv.ParseUint(strings.TrimRight(full, "gyr"), 10, 15)
	if err != nil || maxHP == 0 || hp > maxHP {
		return Condition{}, false
	}
	return Condition{int(hp), int(maxHP), status}, true
}

// Percent is the HP that an opponent is shown: rounded up, but 100 only at full health.
func Percent(hp, maxHP int) int {
	if hp <= 0 {
		return 0
	}
	if hp >= maxHP {
		return 100
	}
	return min((100*hp+maxHP-1)/maxHP, 99)
}
