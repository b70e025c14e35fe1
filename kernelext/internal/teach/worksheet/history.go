package worksheet

import (
	"crypto/sha256"
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A History is what one pass leaves for the next, so that it can tell its own cells from a person's.
type History struct {
	Rows map[string]memory `json:"rows,omitempty"`
	// Rest is a digest of the cells that are neither grades nor comments.
	Rest string `json:"rest,omitempty"`
}

// A memory is the history of one row.
type memory struct {
	// Given is how it stood in the last worksheet passed in, and Written how the last pass left it.
	Given   entry `json:"given,omitzero"`
	Written entry `json:"written,omitzero"`
	// Ours has every grade and comment that SAMUEL put in it, oldest first, since
	// a download from Moodle may hold those of any pass.
	Ours []entry `json:"ours,omitempty"`
	// Theirs has every grade and comment of a person's that a pass has left in it.
	Theirs []string `json:"theirs,omitempty"`
	// From is the hand-in that its mark came from.
	From Member `json:"from,omitzero"`
}

// An entry is the two cells of a row that are filled in.
type entry struct {
	Grade   value `json:"grade,omitzero"`
	Comment value `json:"comment,omitzero"`
}

// A value is what a cell says, and who wrote it. An empty cell has no author.
type value struct {
	Text string `json:"text"`
	By   author `json:"by"`
}

type author string

const (
	person author = "person"
	samuel author = "samuel"
	// likely is for a grade with no history that is just what SAMUEL's comment beside
	// it adds up to. A person may have changed both, so it is raised but never lowered.
	likely author = "likely-samuel"
)

func (v value) ours() bool { return v.By == samuel || v.By == likely }

func (v value) editedSince(before value, same func(a, b string) bool) bool {
	return v.By == person && !same(v.Text, before.Text)
}

// onlyOurs leaves out what a person may have written.
func (e entry) onlyOurs() (ours entry) {
	if e.Grade.By == samuel {
		ours.Grade = e.Grade
	}
	if e.Comment.By == samuel {
		ours.Comment = e.Comment
	}
	return ours
}

func number(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return x, err == nil
}

// sameGrade holds for "7,50" and "7.5", since a spreadsheet rewrites numbers.
func sameGrade(a, b string) bool {
	x, isNumber := number(a)
	y, isNumberToo := number(b)
	return a == b || isNumber && isNumberToo && math.Abs(x-y) < 0.001
}

var layout = regexp.MustCompile(`(?i)</?(p|br|div)\b[^>]*>`)

// plain is a comment without what Moodle's editor or a spreadsheet adds on saving it.
func plain(comment string) string {
	text := html.UnescapeString(layout.ReplaceAllString(comment, " "))
	return strings.TrimPrefix(strings.Join(strings.Fields(text), " "), "'")
}

func sameComment(a, b string) bool { return plain(a) == plain(b) }

// A Past is all that is known of earlier passes.
type Past struct {
	History
	// Sheet is the worksheet that the last pass wrote, as it is today, or nil.
	Sheet *Sheet
	// Unrecorded are the grades of a last pass that left no history.
	Unrecorded []Grade
	// Read recognises a comment of SAMUEL's by its wording, and returns the grade that it adds up to.
	Read func(comment string) (Grade, bool)
}

// A Form is a worksheet whose every grade and comment has a known author.
type Form struct {
	sheet *Sheet
	rows  []formRow
	// displaces is set if the last worksheet may have changes in other cells.
	displaces bool
	// again is set if an earlier pass has filled it in.
	again bool
}

// A formRow is what stands in a row, from either worksheet, before this pass.
type formRow struct {
	entry
	memory
}

// Recall settles who wrote each cell, and takes over what a person wrote in the last
// pass's worksheet, which may be s itself. It refuses where some of that would be lost.
func (s *Sheet) Recall(past Past) (*Form, error) {
	form, left := &Form{sheet: s, again: past.Sheet != nil}, map[string]entry{}
	if past.Sheet != nil {
		form.displaces = past.Sheet != s && past.Sheet.rest() != past.Rest && past.Sheet.rest() != s.rest()
		for _, row := range past.Sheet.students {
			e, m := past.authors(past.Sheet, row), past.Rows[row.key]
			homeless := !slices.ContainsFunc(s.students, func(other student) bool { return other.key == row.key })
			if homeless && e.Grade.editedSince(m.Given.Grade, sameGrade) || (homeless || s.feedback < 0) && e.Comment.editedSince(m.Given.Comment, sameComment) {
				return nil, message.Refusal("marks.homeless", past.Sheet.path, row.Student, s.path)
			}
			left[row.key] = e
		}
	}
	for _, row := range s.students {
		m, old := past.memory(row), left[row.key]
		given := past.authors(s, row)
		grade, gradesAgree := m.standing(given.Grade, old.Grade, m.Given.Grade, m.Written.Grade, sameGrade)
		comment, commentsAgree := m.standing(given.Comment, old.Comment, m.Given.Comment, m.Written.Comment, sameComment)
		switch {
		case !gradesAgree:
			return nil, message.Refusal("marks.conflict", row.Student, given.Grade.Text, s.path, old.Grade.Text, past.Sheet.path)
		case !commentsAgree:
			return nil, message.Refusal("marks.conflict", row.Student, given.Comment.Text, s.path, old.Comment.Text, past.Sheet.path)
		case s != past.Sheet:
			m.Given = given
		}
		m.note(given)
		m.note(old)
		form.rows = append(form.rows, formRow{entry{grade, comment}, m})
	}
	return form, nil
}

// Edited reports whether a person has written in the last pass's worksheet.
func (p Past) Edited() bool {
	if p.Sheet == nil {
		return false
	}
	return p.Rest != "" && p.Rest != p.Sheet.rest() || slices.ContainsFunc(p.Sheet.students, func(row student) bool {
		e, given := p.authors(p.Sheet, row), p.Rows[row.key].Given
		return e.Grade.editedSince(given.Grade, sameGrade) || e.Comment.editedSince(given.Comment, sameComment)
	})
}

// standing chooses between a cell of the worksheet passed in and the same cell of the last
// pass's. A person's beats SAMUEL's. Of two by a person, the one changed since that pass
// stands, unless it has gone back to an older text: that may only be an old download.
func (m *memory) standing(given, left, wasGiven, wasLeft value, same func(a, b string) bool) (_ value, agree bool) {
	switch {
	case given.By != person && left.By != "":
		return left, true
	case left.By != person, same(given.Text, left.Text):
		return given, true
	case same(given.Text, wasGiven.Text), same(given.Text, wasLeft.Text):
		return left, true
	}
	older := slices.ContainsFunc(m.Theirs, func(text string) bool { return same(text, given.Text) })
	return given, same(left.Text, wasLeft.Text) && !older
}

// keep records how this pass leaves the row.
func (m *memory) keep(e entry) {
	m.note(e)
	m.Written = e
	for _, v := range []value{e.Grade, e.Comment} {
		if v.By == person && !slices.Contains(m.Theirs, v.Text) {
			m.Theirs = append(slices.Clip(m.Theirs), v.Text)
		}
	}
}

func (m *memory) note(e entry) {
	if ours := e.onlyOurs(); ours != (entry{}) && !slices.Contains(m.Ours, ours) {
		m.Ours = append(slices.Clip(m.Ours), ours)
	}
}

func (p Past) unrecorded(row student) (Grade, bool) {
	i := slices.IndexFunc(p.Unrecorded, func(g Grade) bool {
		return g.ID != "" && g.ID == row.ID || (g.ID == "" || row.ID == "") && nameKey(g.Student) == row.name
	})
	if i < 0 {
		return Grade{Blank: true}, false
	}
	return p.Unrecorded[i], true
}

func (p Past) memory(row student) memory {
	m := p.Rows[row.key]
	if g, ok := p.unrecorded(row); ok {
		m.From = Member{g.Student, g.ID}
	}
	return m
}

// authors reads a row of either worksheet. Whatever cannot be shown to be SAMUEL's is a person's.
func (p Past) authors(s *Sheet, row student) (e entry) {
	m, passedIn := p.Rows[row.key], s != p.Sheet
	grade, comment := row.cells.text(s.grade), row.cells.text(s.feedback)
	said, worded := Grade{}, false
	if p.Read != nil && len(m.Ours) == 0 {
		said, worded = p.Read(plain(comment))
	}
	if plain(comment) != "" {
		e.Comment = value{comment, person}
		if worded || slices.ContainsFunc(m.Ours, func(o entry) bool { return sameComment(o.Comment.Text, comment) }) {
			e.Comment.By = samuel
		}
	}
	if grade == "" || grade == "-" {
		return e
	}
	// SAMUEL leaves no grade without a comment, where there is a column for one.
	typed := passedIn && s.feedback >= 0 && e.Comment.By == ""
	wrote := func(o entry) bool { return sameGrade(o.Grade.Text, grade) }
	wroteBoth := func(o entry) bool { return wrote(o) && sameComment(o.Comment.Text, comment) }
	earlier, _ := p.unrecorded(row)
	e.Grade = value{grade, person}
	switch {
	case typed:
	case wrote(m.Written):
		e.Grade.By = m.Written.Grade.By
	case passedIn && wroteBoth(m.Given):
		e.Grade.By = m.Given.Grade.By
	case e.Comment.By == samuel && !sameComment(comment, m.Written.Comment.Text) && slices.ContainsFunc(m.Ours, wroteBoth):
		e.Grade.By = samuel // an earlier pass, come back from Moodle
	case passedIn && m.Written.Grade.By == person && e.Comment.By != samuel && slices.ContainsFunc(m.Ours, wrote):
		e.Grade.By = samuel // Moodle has not been given the person's grade yet
	case !earlier.Blank && sameGrade(grade, earlier.points(row)):
		e.Grade.By = samuel
	case worded && !said.Blank && sameGrade(grade, said.points(row)):
		e.Grade.By = likely
	}
	return e
}

// rest is the same after a spreadsheet has saved the worksheet or sorted its rows.
func (s *Sheet) rest() string {
	var lines []string
	for _, row := range s.students {
		line := ""
		for column := range row.cells {
			text := row.cells.text(column)
			if x, isNumber := number(text); isNumber {
				text = fmt.Sprint(x)
			}
			if column != s.grade && column != s.feedback && text != "" {
				line += "\t" + strings.Join(strings.Fields(text), " ")
			}
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(lines, "\n"))))
}
