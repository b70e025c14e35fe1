// Package team reads and writes teams in Pokémon Showdown's formats, and composes
// random ones from Showdown's own sets. A team is a [dex.Team], which packages battle and match take.
//
// It checks that every name exists. Whether a team is legal is for Showdown's validator to say.
package team

import (
	"strings"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// Size is the most Pokémon that a team has.
const Size = 6

// A Named is a team with its name, which may be empty.
type Named struct {
	Name string
	Team dex.Team
}

// Parse reads one team in Showdown's export format. Its errors are of type [*Error].
func Parse(text string) (dex.Team, error) {
	teams, err := ParseAll(text)
	if err != nil {
		return nil, err
	}
	if len(teams) > 1 {
		return nil, &Error{Flaw: SeveralTeams}
	}
	return teams[0].Team, nil
}

// ParseAll reads one team or, as in a backup from Showdown's teambuilder, several
// that each begin with a line like "=== [gen9ou] Rain ===".
//
// Blank lines mean nothing: a Pokémon begins at the line that names its species.
func ParseAll(text string) ([]Named, error) {
	var r reader
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		if err := r.read(i+1, strings.Join(strings.Fields(line), " ")); err != nil {
			if err.Line == 0 {
				err.Line = i + 1
			}
			return nil, err
		}
	}
	if err := r.endTeam(); err != nil {
		return nil, err
	}
	if len(r.teams) == 0 {
		return nil, &Error{Flaw: Empty}
	}
	return r.teams, nil
}

type reader struct {
	teams []Named
	team  Named
	// draft is the Pokémon being read, if any.
	draft *draft
}

func (r *reader) read(number int, line string) *Error {
	if strings.Trim(line, "-`") == "" { // a rule, a chat's code fence, or an empty place for a move
		return nil
	}
	if strings.HasPrefix(line, "===") {
		err := r.endTeam()
		r.team.Name = strings.Trim(line, "= ")
		if _, name, found := strings.Cut(r.team.Name, "]"); found && r.team.Name[0] == '[' {
			r.team.Name = strings.TrimSpace(name)
		}
		return err
	}
	h := splitHeading(line)
	// A nickname can look like any other line.
	if nicknamed := h.nickname != "" && dex.SpeciesNamed(h.species) != nil; !nicknamed {
		if label, value, ok := splitDetail(line); ok {
			if r.draft == nil {
				return &Error{Flaw: NoSpecies, Text: line}
			}
			err := r.draft.add(label, value)
			if err != nil {
				err.Pokemon = r.draft.Species.Name
			}
			return err
		}
	}
	next, err := newDraft(number, h)
	if err != nil {
		if err.Flaw == UnknownSpecies && err.Near == "" && h.species == line {
			err.Flaw = UnknownLine
		}
		return err
	}
	if err := r.endSet(); err != nil {
		return err
	}
	if len(r.team.Team) == Size {
		return &Error{Flaw: TooManyPokemon, Text: h.species}
	}
	r.draft = next
	return nil
}

func (r *reader) endSet() *Error {
	if r.draft == nil {
		return nil
	}
	set, err := r.draft.finish()
	r.team.Team, r.draft = append(r.team.Team, set), nil
	return err
}

func (r *reader) endTeam() *Error {
	err := r.endSet()
	if len(r.team.Team) > 0 {
		r.teams = append(r.teams, r.team)
	}
	r.team = Named{}
	return err
}

// A heading is a set's first line: "Nickname (Species) (F) @ Item".
type heading struct{ nickname, species, gender, item string }

// splitHeading works from the right, because a nickname may hold brackets and at signs.
func splitHeading(line string) (h heading) {
	if at := strings.LastIndex(line, "@"); at >= 0 && !strings.Contains(line[at:], ")") {
		line, h.item = strings.TrimSpace(line[:at]), strings.TrimSpace(line[at+1:])
	}
	rest, inside := cutBrackets(line)
	if gender := strings.ToUpper(inside); gender == "M" || gender == "F" {
		h.gender, line = gender, rest
		rest, inside = cutBrackets(line)
	}
	h.species = line
	if inside != "" {
		h.nickname, h.species = rest, inside
	}
	return h
}

// cutBrackets cuts off the round brackets that end text, if any do.
func cutBrackets(text string) (before, inside string) {
	open := strings.LastIndex(text, "(")
	if open < 0 || !strings.HasSuffix(text, ")") {
		return text, ""
	}
	return strings.TrimSpace(text[:open]), strings.TrimSpace(text[open+1 : len(text)-1])
}

// splitDetail recognises the lines under a heading, and returns the label as an id.
func splitDetail(line string) (label, value string, ok bool) {
	if move := strings.TrimLeft(line, "-~–—•* "); move != line { // word processors turn hyphens into dashes and bullets
		return "move", move, true
	}
	if label, value, found := strings.Cut(line, ":"); found {
		return dex.ID(label), strings.TrimSpace(value), true
	}
	if words := strings.Fields(line); len(words) == 2 && strings.EqualFold(words[1], "nature") {
		return "nature", words[0], true
	}
	return "", "", false
}
