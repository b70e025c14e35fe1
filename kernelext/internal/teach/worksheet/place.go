package worksheet

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Place is whose a hand-in is.
type Place struct {
	// Members all get its mark: one student, or the whole of Team.
	Members []Member
	Team    string
	// Doubt says why nobody gets it, and Maybe whose it might be.
	Doubt error
	Maybe []Member
}

// Members lists the class.
func (s *Sheet) Members() []Member { return members(s.students) }

// Place finds the owners of each file. A number alone never decides: Moodle
// numbers groups and participants apart, so group 7 is not participant 7.
func (s *Sheet) Place(files []handin.File) []Place {
	places, numbers := make([]Place, len(files)), map[string][]string{}
	for i, f := range files {
		if places[i] = s.place(f); !slices.Contains(numbers[places[i].Team], f.ID) {
			numbers[places[i].Team] = append(numbers[places[i].Team], f.ID)
		}
	}
	for i, p := range places {
		if p.Team != "" && len(numbers[p.Team]) > 1 {
			places[i] = Place{Doubt: message.Refusal("marks.doubt.folders", p.Team), Maybe: p.Members}
		}
	}
	return places
}

func (s *Sheet) place(f handin.File) Place {
	numbered := s.where(func(row student) bool { return f.ID != "" && row.ID == f.ID })
	own := len(numbered) == 1 && s.isCalled(numbered[0], f.Student)
	team, groups := s.team(f)
	switch {
	case len(groups) > 1:
		return doubt(team, "marks.doubt.groups", groups)
	case len(groups) == 1 && own && numbered[0].group != groups[0]:
		return doubt(append(team, numbered...), "marks.doubt.either", groups[0], numbered[0].Student)
	case len(groups) == 1:
		return Place{Members: members(team), Team: groups[0]}
	case own:
		return Place{Members: members(numbered)}
	}
	var named []student
	for _, name := range slices.Concat([]string{f.Student}, f.Aliases, f.Steps()) {
		if key := nameKey(name); named == nil && key != "" {
			named = s.where(func(row student) bool { return row.name == key })
		}
	}
	hasNumbers := slices.ContainsFunc(s.students, func(row student) bool { return row.ID != "" })
	switch {
	case len(numbered) > 1:
		return doubt(numbered, "marks.doubt.rows")
	case named == nil && f.Moodle && s.group < 0:
		return doubt(nil, "marks.doubt.no-groups")
	case len(numbered) == 1:
		return doubt(named, "marks.doubt.number", f.ID, numbered[0].Student)
	case len(named) > 1:
		return doubt(named, "marks.doubt.rows")
	case named == nil:
		return doubt(nil, "marks.doubt.none")
	case f.Moodle && hasNumbers:
		return doubt(named, "marks.doubt.name", named[0].Student)
	}
	return Place{Members: members(named)}
}

// isCalled reports whether a folder with a row's number bears its name too. Before
// version 4.1, Moodle gives each member of a team a folder, as "Group-Full name".
func (s *Sheet) isCalled(row student, name string) bool {
	folder, own := words(name), words(row.cells.text(s.name))
	anonymous := words(participant.ReplaceAllString(row.cells.text(s.id), ""))
	switch {
	case len(own) > 0 && (within(own, folder) || asciiLetters(name) != "" && asciiLetters(name) == asciiLetters(row.Student)):
		return true
	case len(anonymous) > 0 && strings.HasSuffix(strings.Join(folder, " "), strings.Join(anonymous, " ")):
		return true // blind marking
	}
	// Where there are no groups, a part of the name will do, or none if the sheet has none.
	return s.group < 0 && (len(own) == 0 || within(folder, own))
}

func within(few, many []string) bool {
	return !slices.ContainsFunc(few, func(word string) bool { return !slices.Contains(many, word) })
}

// team returns the rows of every group that Moodle may have named the file after, and those groups.
func (s *Sheet) team(f handin.File) (rows []student, groups []string) {
	if !f.Moodle && f.ID == "" {
		return nil, nil
	}
	// A zip or a disk may have changed the case or the punctuation as well.
	bare := func(name string) string { return strings.Join(words(name), "") }
	for _, form := range []func(string) string{cleaned, bare} {
		name := form(f.Student)
		rows = s.where(func(row student) bool {
			return name != "" && (form(row.group) == name || form(asText.Replace(row.group)) == name)
		})
		if rows != nil {
			break
		}
	}
	for _, row := range rows {
		if !slices.Contains(groups, row.group) {
			groups = append(groups, row.group)
		}
	}
	return rows, groups
}

var unfit = regexp.MustCompile("[[:cntrl:]&<>\"`|':/\\\\]")

// cleaned is a group's name as Moodle's clean_filename leaves it. Moodle may have
// escaped it as HTML first, so that "Tom & Jerry" ends as "Tom amp; Jerry".
func cleaned(name string) string {
	return strings.TrimSpace(norm.NFC.String(unfit.ReplaceAllString(strings.ReplaceAll(name, "_", " "), "")))
}

func (s *Sheet) where(fits func(student) bool) (rows []student) {
	for _, row := range s.students {
		if fits(row) {
			rows = append(rows, row)
		}
	}
	return rows
}

func members(rows []student) (all []Member) {
	for _, row := range rows {
		all = append(all, row.Member)
	}
	return all
}

func doubt(maybe []student, key message.Key, args ...any) Place {
	return Place{Doubt: message.Refusal(key, args...), Maybe: members(maybe)}
}
