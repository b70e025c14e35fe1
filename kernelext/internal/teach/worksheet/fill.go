package worksheet

import (
	"bytes"
	"encoding/csv"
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
	// Outcomes has every student's row.
	Outcomes map[Member]Outcome
	// Displaces is set if the last pass's worksheet may hold changes that this one lacks.
	Displaces bool
}

// An Outcome is what a pass has made of one row's grade.
type Outcome struct {
	Fate Fate
	// Before is the grade that stood before the pass and Grade the one that stands after
	// it. Mark is what the work earns. Each is "" if there is none.
	Before, Grade, Mark string
	Maximum             float64
	// Late is set if the row has work, and an earlier pass had none for it.
	Late bool
}

// A Fate is what becomes of a row's grade. It is "" for a first grade, and for one that is the same again.
type Fate string

// The fates.
const (
	Stands    Fate = "stands"    // a person gave it, and it is not the mark
	Unfit     Fate = "unfit"     // a person gave it, and Moodle cannot take it
	Kept      Fate = "kept"      // an earlier pass gave it, for work that is not here
	Withdrawn Fate = "withdrawn" // an earlier pass gave it, and this one gives none
	Lowered   Fate = "lowered"   // an earlier pass gave more
	Raised    Fate = "raised"    // an earlier pass gave less
	Added     Fate = "added"     // an earlier pass gave none
)

// Moodle shows a feedback comment as HTML.
var asText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Fill puts the grades in every cell that no person has written in. A student with
// no grade keeps an earlier pass's, unless it came from one of handIns, which is
// then another's. A row with no history of its own is taken to come from its number.
func (f *Form) Fill(grades []Grade, handIns []Member) *Filled {
	s, rows := f.sheet, slices.Clone(f.sheet.rows)
	filled := &Filled{History: History{map[string]memory{}, s.rest()}, Outcomes: map[Member]Outcome{}, Displaces: f.displaces}
	for i, row := range s.students {
		before, m := f.rows[i].entry, f.rows[i].memory
		after, fate, mark, late := before, Fate(""), "", false
		misplaced := func(h Member) bool { return h == m.From || m.From == Member{} && h.ID != "" && h.ID == row.ID }
		if at := slices.IndexFunc(grades, func(g Grade) bool { return Member{g.Student, g.ID} == row.Member }); at >= 0 {
			after, fate = renew(before, grades[at], row, &m)
			mark, late = grades[at].points(row), f.again && m.From == Member{}
			m.From = grades[at].From
		} else if slices.ContainsFunc(handIns, misplaced) {
			after, fate = withdraw(before)
		} else if before.Grade.ours() {
			fate = Kept
		} else if before.Comment.ours() && !sameGrade(before.Grade.Text, m.Written.Grade.Text) {
			after.Comment = value{} // it went with the grade that a person has changed
		}
		if after.Grade.Text != "" && !row.takes(after.Grade.Text) {
			fate = Unfit
		} else if fate == "" {
			fate = change(before.Grade.Text, after.Grade.Text, f.again)
		}
		filled.Outcomes[row.Member] = Outcome{fate, s.spell(before.Grade.Text), s.spell(after.Grade.Text), s.spell(mark), row.maximum, late}
		cells := slices.Clone(row.cells)
		if now := cells.text(s.grade); sameGrade(now, after.Grade.Text) {
			cells[s.grade] = s.spell(now)
		} else if now != "-" || after.Grade.Text != "" {
			cells[s.grade] = sheet.Text(s.spell(after.Grade.Text))
		}
		if s.feedback < 0 {
			after.Comment = value{}
		} else if !sameComment(cells.text(s.feedback), after.Comment.Text) {
			cells[s.feedback] = sheet.Text(after.Comment.Text)
		}
		m.keep(after)
		filled.History.Rows[row.key], rows[row.index] = m, cells
	}
	filled.Data = s.encode(rows)
	return filled
}

// encode writes what both Moodle and a spreadsheet read: the header first, in UTF-8 with a
// byte-order mark. Semicolons stay, since the spreadsheet that saved them expects them.
func (s *Sheet) encode(rows []record) []byte {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	if s.separator == ';' {
		w.Comma = ';'
	}
	for _, row := range append([]record{s.header}, rows...) {
		_ = w.Write(row) // a buffer cannot fail
	}
	w.Flush()
	return out.Bytes()
}

// takes reports whether Moodle would accept a grade for the row.
func (row student) takes(grade string) bool {
	x, isNumber := number(grade)
	return isNumber && x >= 0 && x < row.maximum+0.005 // a mark is rounded to hundredths
}

// change compares a row's grades before and after a pass, which may not be the first.
func change(before, after string, again bool) Fate {
	old, _ := number(before)
	switch now, _ := number(after); {
	case sameGrade(before, after), before == "" && !again:
		return ""
	case before == "":
		return Added
	case now < old:
		return Lowered
	}
	return Raised
}

// spell writes a grade with the worksheet's decimal mark.
func (s *Sheet) spell(grade string) string {
	if _, isNumber := number(grade); !isNumber {
		return grade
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
