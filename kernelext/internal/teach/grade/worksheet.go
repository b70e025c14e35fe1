package grade

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Grades returns one grade for each student, out of all the assigned lessons. It is
// blank if they handed in none of those, or until the teacher has looked at what needs it.
func (r Report) Grades() []worksheet.Grade {
	var grades []worksheet.Grade
	assigned := r.Assigned()
	for _, group := range r.byStudent() {
		if group[0].absent() || group[0].unowned {
			continue
		}
		g := worksheet.Grade{Student: group[0].Student, ID: group[0].ID, From: group[0].from}
		worth, lang := maps.Clone(assigned), message.Lang("")
		var comments []string
		var earned, most float64
		for _, s := range group {
			if lang = cmp.Or(lang, s.Lang); assigned[s.Lesson] == 0 {
				continue
			}
			score, points := s.Score()
			earned, worth[s.Lesson], g.Blank = earned+score, points, g.Blank || s.Pending() != nil
			for _, m := range s.Marks {
				comments = append(comments, remark(m.Title, m.Verdict(), s.Lang))
				if m.Comment != "" {
					comments = append(comments, m.Comment)
				}
			}
		}
		for _, points := range worth {
			most += points
		}
		if g.Blank, g.Comment = g.Blank || comments == nil || most == 0, strings.Join(comments, " "); !g.Blank {
			g.Fraction = earned / most
		}
		if lang != "" {
			g.Overruled = lang.Text("marks.comment.overruled")
		}
		grades = append(grades, g)
	}
	return grades
}

// remark is one sentence of a worksheet's comment.
func remark(title string, state State, lang message.Lang) string {
	return strings.Join(strings.Fields(title), " ") + ": " + lang.Text(message.In("grade.state", state)) + "."
}

// readComment is the reverse of writing a comment: it fails on any that has one word more.
func (g *Grader) readComment(comment string) (worksheet.Grade, bool) {
	var s Submission
	for rest := comment; rest != ""; {
		m, after, found := g.cutRemark(rest)
		if !found {
			overruled := func(p *plan) bool { return comment == p.lang.Text("marks.comment.overruled") }
			return worksheet.Grade{Blank: true}, slices.ContainsFunc(g.plans, overruled)
		}
		s.Marks, rest = append(s.Marks, m), strings.TrimSpace(after)
	}
	score, most := s.Score()
	return worksheet.Grade{Fraction: score / most, Blank: most == 0 || s.Pending() != nil}, s.Marks != nil
}

func (g *Grader) cutRemark(text string) (m Mark, rest string, found bool) {
	for _, p := range g.plans {
		for _, t := range p.tasks {
			for _, state := range []State{NotStarted, NotYet, Look, Done} {
				if rest, found := strings.CutPrefix(text, remark(t.Title, state, p.lang)); found {
					return Mark{Exercise: t.Exercise, State: state}, rest, true
				}
			}
		}
	}
	return Mark{}, text, false
}

// Vet refuses a folder for the report, or a worksheet, that [Grader.Fill] or
// [Report.Write] would refuse whatever the marks. It changes nothing.
func (g *Grader) Vet(dir, sheetPath string) error {
	f, err := openFolder(dir)
	if err != nil {
		return err
	}
	class, past, err := g.worksheets(f, sheetPath)
	if err == nil && class != nil {
		_, err = class.Recall(past)
	}
	return err
}

// worksheets opens the worksheet to fill in, and what earlier passes left in f.
// With no sheetPath it is the last pass's that is filled in, if any.
func (g *Grader) worksheets(f *folder, sheetPath string) (class *worksheet.Sheet, past worksheet.Past, err error) {
	past = worksheet.Past{History: f.record.Worksheet, Unrecorded: f.unrecorded, Read: g.readComment}
	if sheetPath != "" {
		if class, err = worksheet.Open(sheetPath); err != nil {
			return nil, past, err
		}
	}
	path := f.path(WorksheetFile)
	_, missing := os.Lstat(path)
	switch {
	case missing != nil && filepath.Base(sheetPath) == WorksheetFile:
		// It may be another report's, whose record says who wrote each cell.
		if other := (&folder{dir: filepath.Dir(sheetPath)}); other.readRecord() == nil && other.record.Worksheet.Rows != nil {
			past.History, past.Sheet, past.Unrecorded = other.record.Worksheet, class, nil
		}
	case missing != nil, !f.hasWorksheet && class == nil:
	case !f.hasWorksheet:
		err = message.Refusal("marks.foreign", path)
	case class != nil && sameFile(path, sheetPath):
		past.Sheet = class
	default:
		past.Sheet, err = worksheet.Open(path)
	}
	return cmp.Or(class, past.Sheet), past, err
}

func sameFile(a, b string) bool {
	one, err := os.Stat(a)
	other, errToo := os.Stat(b)
	return err == nil && errToo == nil && os.SameFile(one, other)
}

// Fill adds the work that earlier passes graded into dir. If there is a worksheet, it
// gives each submission to its students there, and fills that in. Grades and
// comments that a person wrote stand, in it and in the one that the last pass left in dir.
// It lists in the report whatever this changes.
func (g *Grader) Fill(r *Report, dir, sheetPath string) error {
	f, err := openFolder(dir)
	if err != nil {
		return err
	}
	empty := r.whyEmpty(f)
	r.work, r.restarts = g.withEarlier(*r, f.record.Work)
	if err := cmp.Or(g.fill(r, f, sheetPath), empty); err != nil {
		return err
	}
	switch {
	case r.Filled != nil:
		r.explain()
		r.review()
	case !r.restarts:
		var earlier []Submission
		for _, saved := range f.record.Work {
			earlier = append(earlier, saved.restore())
		}
		r.compare(merged(g.settled(earlier)))
	}
	switch copies := f.path(f.nextCopies()); {
	case r.restarts:
		r.alert("marks.alert.restart", copies)
	case r.Filled != nil && r.Filled.Displaces:
		r.alert("marks.displaced", f.path(WorksheetFile), copies)
	case r.alters && len(f.own) > 0:
		r.alert("marks.alert.copy", copies)
	}
	return nil
}

func (g *Grader) fill(r *Report, f *folder, sheetPath string) error {
	settled := g.settled(r.work)
	r.Submissions = merged(settled)
	class, past, err := g.worksheets(f, sheetPath)
	if class == nil || err != nil {
		return err
	}
	// The folder may be last week's, whose grades have nothing to do with these lessons.
	assigned, lessons := r.Assigned(), f.record.Lessons
	if len(lessons) > 0 && len(assigned) > 0 && !slices.ContainsFunc(lessons, func(name string) bool { return assigned[name] > 0 }) {
		switch {
		case sheetPath == "":
			return nil
		case past.Sheet == class:
		case past.Edited():
			return message.Refusal("marks.other-lessons", f.dir, lessons)
		default:
			past.Sheet, past.Unrecorded, r.restarts = nil, nil, true
		}
	}
	form, err := class.Recall(past)
	if err != nil {
		return err
	}
	handIns := r.place(class, settled)
	r.Filled = form.Fill(r.Grades(), handIns)
	return nil
}

// place puts the worksheet's students in place of the names that files came under, which it
// returns: a submission for each member of a team, and last a line for each who handed in nothing.
func (r *Report) place(class *worksheet.Sheet, work []Submission) (handIns []worksheet.Member) {
	files := make([]handin.File, len(work))
	for i, s := range work {
		files[i] = s.File
	}
	var placed []Submission
	var owners, inDoubt []worksheet.Member
	for i, p := range class.Place(files) {
		s := work[i]
		s.Notes = slices.Clip(s.Notes)
		s.from, s.Team = s.owner().Member, p.Team
		handIns = append(handIns, s.from)
		if p.Doubt != nil {
			s.unowned, s.Notes = true, append(s.Notes, p.Doubt)
			placed = append(placed, s)
		} else if p.Team != "" && s.ID == "" && len(p.Members) > 1 {
			s.Notes = append(s.Notes, message.Refusal("marks.default-group", p.Team))
		}
		for _, m := range p.Members {
			s.Student, s.ID, s.Notes = m.Student, m.ID, slices.Clip(s.Notes)
			placed = append(placed, s)
		}
		owners, inDoubt = append(owners, p.Members...), append(inDoubt, p.Maybe...)
	}
	r.Submissions = merged(placed)
	for _, m := range class.Members() {
		note := message.Refusal("grade.note.absent")
		if slices.Contains(owners, m) {
			continue
		}
		if slices.Contains(inDoubt, m) {
			note = message.Refusal("marks.in-doubt")
		}
		r.Submissions = append(r.Submissions, Submission{File: handin.File{Student: m.Student, ID: m.ID}, Notes: []error{note}})
	}
	return handIns
}

// absent reports whether s only stands for a student who handed in nothing.
func (s Submission) absent() bool { return s.Name == "" }
