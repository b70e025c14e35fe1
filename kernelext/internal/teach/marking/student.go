package marking

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type releasedLesson struct {
	Lesson    string             `json:"lesson"`
	Title     string             `json:"title"`
	Score     float64            `json:"score"`
	MaxScore  float64            `json:"max_score"`
	Pending   bool               `json:"pending"`
	Exercises []releasedExercise `json:"exercises"`
}

type releasedExercise struct {
	Name     string      `json:"name"`
	Title    string      `json:"title"`
	Score    *float64    `json:"score"`
	Points   float64     `json:"points"`
	State    grade.State `json:"state"`
	Verdict  string      `json:"verdict"`
	Feedback string      `json:"feedback"`
	Comment  string      `json:"comment"`
}

// released answers a student with their own marks, in the lessons that the teacher has released.
func (m *Marks) released(_ http.ResponseWriter, r *http.Request, student portal.Student) (any, error) {
	handed, err := m.handIns.HandIns(student.ID)
	if err != nil {
		return nil, err
	}
	lessons, lang := []releasedLesson{}, m.portal.Lang(r)
	for _, lesson := range slices.Sorted(maps.Keys(handed)) {
		b, err := m.lessonBatch(lesson)
		if err != nil {
			return nil, err
		}
		if b == nil || b.Released.IsZero() {
			continue
		}
		all, err := m.markFor(b, student)
		if err != nil {
			return nil, err
		}
		for _, s := range all.Submissions {
			if s.ID == student.ID && s.Lesson != "" {
				own := releasedLesson{Lesson: lesson, Title: m.title(b, lang), Pending: s.Pending() != nil}
				own.Score, own.MaxScore = s.Score()
				for _, mark := range s.Marks {
					own.Exercises = append(own.Exercises, forStudent(mark, lang))
				}
				lessons = append(lessons, own)
			}
		}
	}
	return map[string]any{"lessons": lessons}, nil
}

// forStudent leaves out what the grader said if it could not judge, or the teacher has overruled it.
func forStudent(mark grade.Mark, lang message.Lang) releasedExercise {
	e := releasedExercise{
		Name: mark.Name, Title: mark.Title, Score: new(mark.Score()), Points: mark.Points,
		State: mark.Verdict(), Verdict: lang.TextIn("grade.state", mark.Verdict()), Comment: mark.Comment,
	}
	switch {
	case e.State == grade.Look:
		e.Score, e.Feedback = nil, lang.Text("grade.page.look")
	case e.State == grade.ByHand:
	case mark.Why != nil:
		e.Feedback = strings.TrimSpace(lang.Explain(mark.Why) + "\n" + mark.Said)
	default:
		e.Feedback = mark.Said
	}
	return e
}
