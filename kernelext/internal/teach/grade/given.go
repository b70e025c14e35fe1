package grade

import (
	"regexp"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// notGiven finds the tasks that the master has gained since a notebook was built from it.
// The notebook's metadata does not list them, and none of their cells is in it. A student
// who deletes an answer leaves the exercise's own cell behind, which tells the two apart
// in a notebook with no such list.
func (p *plan) notGiven(nb *lesson.Notebook) []*task {
	if p.Course || nb.Lesson() == "" {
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

// weighLacking decides about the exercises that a notebook seems never to have had. A student
// can make it seem so, and would be marked out of less. So one is left out only if nobody has it,
// and the notebook's own list or a classmate's notebook bears that out. Otherwise it needs a look.
func weighLacking(all []Submission) []Submission {
	weighed := slices.Clone(all)
	for i, s := range all {
		for _, e := range s.lacking {
			had, borneOut := false, s.listed
			for _, other := range all {
				if other.Lesson == s.Lesson && other.age >= s.age {
					had = had || slices.ContainsFunc(other.Marks, func(m Mark) bool { return m.Name == e.Name })
					borneOut = borneOut || other.owner() != s.owner()
				}
			}
			w, note := &weighed[i], message.Refusal("grade.note.not-given", e.Title)
			if had || !borneOut {
				note = message.Refusal("grade.lacking", e.Title)
				w.Marks = append(slices.Clip(w.Marks), Mark{Exercise: e, State: Look})
			}
			w.Notes = append(slices.Clip(w.Notes), note)
		}
	}
	return weighed
}
