package grade

import (
	"cmp"
	"context"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/handin"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Graded is one file's result, for a caller that grades files as they come and stores
// them as JSON. Its Age says how many batches of work have come since its own.
type Graded struct{ savedFile }

// GradeOne grades a file. Only ctx can stop it.
func (g *Grader) GradeOne(ctx context.Context, file handin.File) (Graded, error) {
	return Graded{save([]Submission{g.submission(ctx, file)})[0]}, ctx.Err()
}

// Gather makes a class's report of its files. If there is a worksheet, it gives each to its students there.
func (g *Grader) Gather(files []Graded, class *worksheet.Sheet) Report {
	r := Report{only: g.only}
	for _, f := range files {
		s := f.restore()
		s.age = f.Age
		r.work = append(r.work, s)
	}
	order := handin.Order()
	slices.SortStableFunc(r.work, func(a, b Submission) int { return order(a.File, b.File) })
	if settled := g.settled(r.work); class != nil {
		r.place(class, settled)
	} else {
		r.Submissions = merged(settled)
	}
	return r
}

// FillIn puts grades in a worksheet, beside those that a person wrote there. The history is that of the last time.
func (g *Grader) FillIn(class *worksheet.Sheet, history worksheet.History, grades []worksheet.Grade) (*worksheet.Filled, error) {
	form, err := class.Recall(worksheet.Past{History: history, Read: g.readComment})
	if err != nil {
		return nil, err
	}
	return form.Fill(grades, nil), nil
}

// From is the name and number that the work was handed in under, which a team's members share.
func (s Submission) From() worksheet.Member { return cmp.Or(s.from, s.owner().Member) }

// Answers returns the master's cell that answers an exercise, in each language.
func (g *Grader) Answers(name, exercise string) (parts []lesson.Part) {
	for _, p := range g.plans {
		for _, t := range p.tasks {
			if p.Name == name && t.Name == exercise && t.answer >= 0 {
				parts = append(parts, p.parts[t.answer])
			}
		}
	}
	return parts
}

// Gradable names the lessons that have exercises.
func (g *Grader) Gradable() []string {
	return namesOf(slices.DeleteFunc(slices.Clone(g.plans), (*plan).empty))
}

// A Feedback is one student's page.
type Feedback struct {
	worksheet.Member
	// Unowned is set if the worksheet has no row that is surely the student's.
	Unowned bool
	// Name is a file name that no other page has.
	Name string
	HTML []byte
}

// Feedback returns the page of each student who handed something in.
func (r Report) Feedback(lang message.Lang) (all []Feedback, err error) {
	taken := map[string]bool{}
	for _, group := range r.byStudent() {
		if s := group[0]; !s.absent() {
			html, err := render("feedback.html", pageOf(group, "", lang))
			if err != nil {
				return nil, err
			}
			all = append(all, Feedback{s.owner().Member, s.unowned, fileName(s, taken), html})
		}
	}
	return all, nil
}
