package grade

import (
	"maps"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/handin"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/worksheet"
)

// Assigned returns the points of each lesson that the class was set: the one that
// most students handed in, and any other that more than half as many did.
func (r Report) Assigned() map[string]float64 {
	counts, points, most := map[string]int{}, map[string]float64{}, 0
	for _, s := range r.Submissions {
		if s.Lesson != "" {
			counts[s.Lesson]++
			_, points[s.Lesson] = s.Score()
			most = max(most, counts[s.Lesson])
		}
	}
	maps.DeleteFunc(points, func(lesson string, _ float64) bool { return 2*counts[lesson] <= most })
	return points
}

// Grades returns one grade for each student, out of all the assigned lessons. It is
// blank if they handed in none of those, or until the teacher has looked at what needs it.
func (r Report) Grades() []worksheet.Grade {
	var grades []worksheet.Grade
	assigned, most := r.Assigned(), 0.0
	for _, points := range assigned {
		most += points
	}
	for _, group := range r.byStudent() {
		if group[0].absent() {
			continue
		}
		g := worksheet.Grade{Student: group[0].Student, ID: group[0].ID}
		var comments []string
		for _, s := range group {
			if _, counts := assigned[s.Lesson]; !counts || most == 0 {
				continue
			}
			earned, _ := s.Score()
			g.Fraction, g.Blank = g.Fraction+earned/most, g.Blank || s.Pending() != nil
			for _, m := range s.Marks {
				comments = append(comments, m.Title+": "+s.Lang.Text("grade.state."+string(m.State))+".")
			}
		}
		if g.Blank, g.Comment = g.Blank || comments == nil, strings.Join(comments, " "); g.Blank {
			g.Fraction = 0
		}
		grades = append(grades, g)
	}
	return grades
}

// AddAbsent lists the students of a worksheet who handed in nothing, after the rest.
func (r *Report) AddAbsent(class *worksheet.Sheet) {
	for _, g := range class.Absent(r.Grades()) {
		r.Submissions = append(r.Submissions, Submission{File: handin.File{Student: g.Student, ID: g.ID}, Notes: []error{message.Refusal("grade.note.absent")}})
	}
}

// absent reports whether s only stands for a student who handed in nothing.
func (s Submission) absent() bool { return s.Name == "" }
