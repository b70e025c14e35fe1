package grade

import (
	"regexp"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/lesson"
	"github.com/samuel/samuel/kernelext/internal/message"
)

// notGiven finds the tasks that the master has gained since a notebook was built from it.
// The notebook's metadata does not list them, and none of their cells is in it. A student
// who deletes an answer leaves the exercise's own cell behind, which tells the two apart
// in a notebook with no such list.
func (p *plan) notGiven(nb *lesson.Notebook) []*task {
	if nb.Lesson() == "" {
		return nil // it was not handed out like this
	}
	lacking := slices.DeleteFunc(slices.Clone(p.tasks), func(t *task) bool {
		wouldShow := slices.ContainsFunc(p.parts, func(part lesson.Part) bool {
			return part.Starter != "" && t.showsIn(lesson.Cell{ID: part.ID, Source: part.Starter})
		})
		return slices.Contains(nb.Exercises(), t.Name) || slices.ContainsFunc(nb.Cells, t.showsIn) || !wouldShow
	})
	if len(lacking) == len(p.tasks) {
		return nil
	}
	return lacking
}

// showsIn reports whether a cell is one of the task's own, or declares or checks it.
func (t *task) showsIn(c lesson.Cell) bool {
	own := []string{t.Name}
	if t.call != nil {
		own = []string{"exercise-" + t.Name, "answer-" + t.Name, "check-" + t.Name}
	}
	return slices.Contains(own, c.ID) || slices.Contains(own, c.GradeID()) || t.call != nil && (t.call.MatchString(c.Source) || t.declaration.MatchString(c.Source))
}

// declarationOf matches the start of an exercise's declaration. Its group is all that follows the variable.
func declarationOf(e lesson.Exercise) *regexp.Regexp {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(e.Variable) + `(\s*(?:lab\.Exercise\s*)?=\s*lab\.Exercise\s*\{)`)
}

// notGivenNotes tells the teacher why a notebook is out of fewer points.
func (p *plan) notGivenNotes(nb *lesson.Notebook) (notes []error) {
	for _, t := range p.notGiven(nb) {
		notes = append(notes, message.Refusal("grade.note.not-given", t.Title))
	}
	return notes
}
