package team

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// Export writes a team in the format that [Parse] and Showdown's teambuilder read.
func Export(team dex.Team) string {
	var sets []string
	for i := range team {
		sets = append(sets, exportSet(&team[i]))
	}
	return strings.Join(sets, "\n")
}

func exportSet(s *dex.Set) string {
	var text strings.Builder
	write := func(format, value string) {
		if value != "" {
			fmt.Fprintf(&text, format, value)
		}
	}
	if s.Nickname == "" {
		text.WriteString(s.Species.Name)
	} else {
		fmt.Fprintf(&text, "%s (%s)", s.Nickname, s.Species.Name)
	}
	write(" (%s)", s.Gender)
	write(" @ %s", s.Item.String())
	write("\nAbility: %s", s.Ability.String())
	write("\nLevel: %s", unusual(s.Level, maxLevel))
	write("\nTera Type: %s", teraName(s))
	write("\nEVs: %s", exportStats(s.EVs, 0))
	write("\n%s Nature", s.Nature.Name)
	write("\nIVs: %s", exportStats(s.IVs, maxIV))
	for _, move := range s.Moves {
		write("\n- %s", move.String())
	}
	return text.String() + "\n"
}

func exportStats(stats dex.Stats, usual int16) string {
	var parts []string
	for stat, name := range [...]string{"HP", "Atk", "Def", "SpA", "SpD", "Spe"} {
		if stats[stat] != usual {
			parts = append(parts, fmt.Sprint(stats[stat], " ", name))
		}
	}
	return strings.Join(parts, " / ")
}

// Pack writes a team on one line, as Showdown's simulator and its /utm command take it.
func Pack(team dex.Team) string {
	var sets []string
	for i := range team {
		sets = append(sets, packSet(&team[i]))
	}
	return strings.Join(sets, "]")
}

func packSet(s *dex.Set) string {
	var moves []string
	for _, move := range s.Moves {
		if move != 0 {
			moves = append(moves, dex.ID(move.String()))
		}
	}
	// Showdown drops the format's separators from a nickname too.
	nickname := strings.Join(strings.FieldsFunc(s.Nickname, func(r rune) bool { return strings.ContainsRune("|[], \n", r) }), " ")
	const shiny, happinessToDynamax = "", ",,,,,"
	return strings.Join([]string{
		cmp.Or(nickname, s.Species.Name), dex.ID(s.Species.Name), dex.ID(s.Item.String()), dex.ID(s.Ability.String()),
		strings.Join(moves, ","), s.Nature.Name, packStats(s.EVs, 0), s.Gender, packStats(s.IVs, maxIV),
		shiny, unusual(s.Level, maxLevel), happinessToDynamax + teraName(s),
	}, "|")
}

func packStats(stats dex.Stats, usual int) string {
	var parts []string
	for _, n := range stats {
		parts = append(parts, unusual(int(n), usual))
	}
	return strings.Join(parts, ",")
}

// unusual writes n, unless it is the usual value, which both formats leave out.
func unusual(n, usual int) string {
	if n == usual {
		return ""
	}
	return strconv.Itoa(n)
}

func teraName(s *dex.Set) string {
	if s.Tera == dex.Typeless {
		return ""
	}
	return s.Tera.String()
}
