package worksheet

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/sheet"
)

// A Grade is one student's result.
type Grade struct {
	Student, ID string
	Fraction    float64 // of the maximum grade, from 0 to 1
	Blank       bool    // leaves the grade to the teacher
	Comment     string
}

// Moodle shows a feedback comment as HTML.
var asText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Fill returns the worksheet with the grades in it, and the grades that have no
// row or no sure one, as when two claim the same. A teacher's own comments stay.
func (s *Sheet) Fill(grades []Grade) (data []byte, unmatched []Grade) {
	claims, placed, done := s.claims(grades), make([]bool, len(grades)), 0
	for i, row := range s.students {
		if len(claims[i]) != 1 {
			continue
		}
		g, texts := grades[claims[i][0]], map[int]string{}
		placed[claims[i][0]] = true
		if !g.Blank && !math.IsNaN(g.Fraction) {
			points := strconv.FormatFloat(min(max(g.Fraction, 0), 1)*row.maximum, 'f', 2, 64)
			texts[s.grade] = strings.Replace(points, ".", s.decimal, 1)
		}
		comment := strings.Join(strings.Fields(g.Comment), " ")
		if comment != "" && s.feedback >= 0 && s.text(row.cells, s.feedback) == "" {
			texts[s.feedback] = sheet.Text(asText.Replace(comment))
		}
		data = s.write(append(data, s.data[done:row.cells[0].from]...), row.cells, texts)
		done = row.cells[len(row.cells)-1].to
	}
	for i, g := range grades {
		if !placed[i] {
			unmatched = append(unmatched, g)
		}
	}
	return append(data, s.data[done:]...), unmatched
}

// Absent returns a blank grade for each row that none of the grades can belong to.
func (s *Sheet) Absent(grades []Grade) (absent []Grade) {
	claims := s.claims(grades)
	for i, row := range s.students {
		// With no number to go by, a grade may be that of either of two namesakes.
		namesake := slices.ContainsFunc(grades, func(g Grade) bool { return g.ID == "" && nameKey(g.Student) == row.name })
		if len(claims[i]) == 0 && !namesake {
			absent = append(absent, Grade{Student: row.written, ID: row.id, Blank: true})
		}
	}
	return absent
}

// claims returns, for each row, the grades that may be its own.
func (s *Sheet) claims(grades []Grade) map[int][]int {
	ids, names, groups := map[string][]int{}, map[string][]int{}, map[string][]int{}
	for i, row := range s.students {
		ids[row.id] = append(ids[row.id], i)
		names[row.name] = append(names[row.name], i)
		groups[row.group] = append(groups[row.group], i)
	}
	delete(ids, "")
	delete(names, "")
	delete(groups, "")
	sure, byName := map[int][]int{}, map[int][]int{}
	for i, g := range grades {
		name := nameKey(g.Student)
		switch numbered, named := ids[g.ID], names[name]; {
		case g.ID != "" && named == nil && groups[name] != nil:
			// A team's folder bears the group's number, which is no participant's.
			for _, row := range groups[name] {
				sure[row] = append(sure[row], i)
			}
		case len(numbered) == 1:
			sure[numbered[0]] = append(sure[numbered[0]], i)
		case len(named) == 1:
			byName[named[0]] = append(byName[named[0]], i)
		}
	}
	for row, claims := range sure {
		byName[row] = claims
	}
	return byName
}
