package lesson

import "github.com/samuel/samuel/kernelext/internal/ui/message"

// A Part is one cell of a lesson, as grading and exporting need to know it.
type Part struct {
	ID   string
	Kind Kind
	// Solved and Starter are its text for the teacher and for the students.
	Solved, Starter string
	// HiddenLines are its hidden tests below %%.
	HiddenLines string
	// Answer marks a cell that the student fills in, and InMain one where that is below %%.
	Answer, InMain bool
	// Note marks a cell for the teacher's eyes only.
	Note bool
	// Declares are its exercises, and Checks those that it is the first to check.
	Declares, Checks []Exercise
	// Points is what an answer in words is worth.
	Points float64
	// Unsolved names the answers that it runs, which for the students are still starters.
	Unsolved []string

	text map[Audience][]line
	at   place
}

// An Exercise is what a master says about one, without running it.
type Exercise struct {
	Name, Variable, Title string
	Points                float64
	// Hidden is set if grading tries more than the students' notebook does.
	Hidden bool
	at     place
}

// Blame puts the exercise's file and line before a problem.
func (e Exercise) Blame(problem error) error { return e.at.before(problem) }

// Blame puts before a problem the master's file and line for a line of the cell, counted from 1.
func (p Part) Blame(audience Audience, line int, problem error) error {
	if lines := p.text[audience]; line >= 1 && line <= len(lines) {
		return lines[line-1].at.before(problem)
	}
	return p.at.before(problem)
}

// Parts returns the cells of one language, the teacher's notes among them.
func (m *Master) Parts(lang message.Lang) ([]Part, error) {
	parts, err := m.marked(lang)
	if err != nil {
		return nil, err
	}
	checked, _ := checkedExercises(parts) // marking has met any error
	exported, declared := make([]Part, len(parts)), scope{}
	for i, p := range parts {
		points, _ := p.authored()["points"].(float64)
		exported[i] = Part{
			ID: p.ID, Kind: p.Kind, Solved: textOf(p.text[Teacher]), Starter: textOf(p.text[Students]),
			Answer: p.answer, InMain: p.inMain, Note: p.note, Declares: p.declares, Checks: checked[i], Points: points,
			HiddenLines: p.hiddenText(), Unsolved: declared.enter(p), text: p.text, at: p.at,
		}
	}
	return exported, nil
}
