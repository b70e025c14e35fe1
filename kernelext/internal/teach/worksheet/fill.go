package worksheet

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/sheet"
)

// A Grade is one student's result.
type Grade struct {
	// Student and ID are a [Member]'s, and From is what the work was handed in as.
	Student, ID string
	From        Member
	Fraction    float64 // of the maximum grade, from 0 to 1
	Blank       bool    // leaves the grade to the teacher
	Comment     string
	// Overruled replaces SAMUEL's comment beside a different grade that a person gave.
	Overruled string
}

func (g Grade) points(row student) string {
	if g.Blank || math.IsNaN(g.Fraction) {
		return ""
	}
	return strconv.FormatFloat(min(max(g.Fraction, 0), 1)*row.maximum, 'f', 2, 64)
}

// Filled is a worksheet with the grades in it.
type Filled struct {
	Data    []byte
	History History
	// Exceptions are the rows whose grade is not simply this pass's.
	Exceptions map[Member]Exception
	// Displaces is set if the last pass's worksheet may hold changes that this one lacks.
	Displaces bool
}

// An Exception is a grade that was in a row before this pass, and what has become of it.
type Exception struct {
	Fate    Fate
	Grade   string
	Maximum float64
}

// A Fate is what becomes of a grade that this pass does not replace.
type Fate string

// The fates.
const (
	Stands    Fate = "stands"    // a person gave it, and it is not the mark
	Kept      Fate = "kept"      // an earlier pass gave it, for work that is not here
	Withdrawn Fate = "withdrawn" // an earlier pass gave it, and this one gives none
)

// Moodle shows a feedback comment as HTML.
var asText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Fill puts the grades in every cell that no person has written in. A student with
// no grade keeps an earlier pass's, unless it came from one of handIns, which is
// then another's. A row with no history of its own is taken to come from its number.
func (f *Form) Fill(grades []Grade, handIns []Member) *Filled {
	s, done := f.sheet, 0
	filled := &Filled{History: History{map[string]memory{}, s.rest()}, Exceptions: map[Member]Exception{}, Displaces: f.displaces}
	for i, row := range s.students {
		before, m := f.rows[i].entry, f.rows[i].memory
		after, fate := before, Fate("")
		misplaced := func(h Member) bool { return h == m.From || m.From == Member{} && h.ID != "" && h.ID == row.ID }
		if at := slices.IndexFunc(grades, func(g Grade) bool { return Member{g.Student, g.ID} == row.Member }); at >= 0 {
			after, fate = renew(before, grades[at], row, &m)
			m.From = grades[at].From
		} else if slices.ContainsFunc(handIns, misplaced) {
			after, fate = withdraw(before)
		} else if before.Grade.ours() {
			fate = Kept
		} else if before.Comment.ours() && !sameGrade(before.Grade.Text, m.Written.Grade.Text) {
			after.Comment = value{} // it went with the grade that a person has changed
		}
		if fate != "" {
			filled.Exceptions[row.Member] = Exception{fate, before.Grade.Text, row.maximum}
		}
		texts := map[int]string{}
		if now := s.text(row.cells, s.grade); !sameGrade(now, after.Grade.Text) && (now != "-" || after.Grade.Text != "") {
			texts[s.grade] = s.spell(after.Grade.Text)
		}
		if s.feedback < 0 {
			after.Comment = value{}
		} else if !sameComment(s.text(row.cells, s.feedback), after.Comment.Text) {
			texts[s.feedback] = sheet.Text(after.Comment.Text)
		}
		m.keep(after)
		filled.History.Rows[row.key] = m
		filled.Data = s.write(append(filled.Data, s.data[done:row.cells[0].from]...), row.cells, texts)
		done = row.cells[len(row.cells)-1].to
	}
	filled.Data = append(filled.Data, s.data[done:]...)
	return filled
}

// spell writes a grade with the worksheet's decimal mark.
func (s *Sheet) spell(grade string) string {
	if _, isNumber := number(grade); !isNumber {
		return sheet.Text(grade)
	}
	return strings.NewReplacer(".", s.decimal, ",", s.decimal).Replace(grade)
}

func written(text string) value {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return value{}
	}
	return value{asText.Replace(text), samuel}
}

// renew returns a row with a new mark in it, and the fate of its old grade if the mark does not replace it.
func renew(e entry, g Grade, row student, m *memory) (entry, Fate) {
	points, comment := g.points(row), written(g.Comment)
	old, _ := number(e.Grade.Text)
	if mark, marked := number(points); e.Grade.By == likely && (!marked || mark < old) {
		e.Grade.By, e.Comment.By = person, person
	}
	if e.Grade.By == person && !sameGrade(e.Grade.Text, points) {
		if e.Comment.ours() {
			e.Comment = written(g.Overruled)
		}
		return e, Stands
	}
	var fate Fate
	if e.Grade.ours() && points == "" {
		fate = Withdrawn
	}
	if e.Grade.By != person {
		e.Grade = written(points)
	}
	if e.Comment.By != person {
		e.Comment = comment
		return e, fate
	}
	// A person who adds to SAMUEL's comment keeps their words, beside its new ones.
	quoted := ""
	for _, o := range m.Ours {
		if len(o.Comment.Text) > len(quoted) && strings.Contains(e.Comment.Text, o.Comment.Text) {
			quoted = o.Comment.Text
		}
	}
	if quoted != "" {
		e.Comment.Text = strings.Replace(e.Comment.Text, quoted, comment.Text, 1)
		m.note(entry{Comment: comment})
	}
	return e, fate
}

// withdraw takes SAMUEL's cells out of a row.
func withdraw(e entry) (_ entry, fate Fate) {
	if e.Grade.ours() {
		e.Grade, fate = value{}, Withdrawn
	}
	if e.Comment.ours() {
		e.Comment = value{}
	}
	return e, fate
}
