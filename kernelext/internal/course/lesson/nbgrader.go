package lesson

import (
	"cmp"
	"slices"
)

// markForGrading gives the cells of each exercise their ids and their nbgrader
// metadata: "exercise-NAME" declares it, "answer-NAME" is the student's, and
// "check-NAME" checks it, unless the answer's own cell does.
func markForGrading(parts []part) error {
	checked, err := checkedExercises(parts)
	if err != nil {
		return err
	}
	ids := names{}
	for i := range parts {
		p := &parts[i]
		if p.note {
			delete(p.Metadata, "nbgrader")
			continue
		}
		if err := p.refuseUnrun(checked[i]); err != nil {
			return err
		}
		var points float64
		for _, e := range checked[i] {
			points += e.Points
		}
		graded := len(checked[i]) > 0
		switch {
		case p.answer && len(p.declares) > 0:
			return p.declares[0].at.refuse("lesson.exercise.in-answer", p.declares[0].Variable)
		case p.answer && p.Kind != Code:
			p.mark(ids, "answer-text", true, points)
		case p.answer:
			p.mark(ids, "answer-"+nextChecked(checked[i:]), graded, points)
		case len(p.declares) > 0:
			p.mark(ids, "exercise-"+p.declares[0].Name, graded, points)
			p.Metadata["jupyter"] = map[string]any{"source_hidden": true}
		case graded:
			p.mark(ids, "check-"+checked[i][0].Name, graded, points)
		case p.authored()["locked"] == true, p.authored()["grade"] == true:
			p.mark(ids, p.validID(), false, points)
		default:
			delete(p.Metadata, "nbgrader")
		}
	}
	return nil
}

// checkedExercises lists, for each part, the exercises that it is the first to check.
func checkedExercises(parts []part) ([][]Exercise, error) {
	checked := make([][]Exercise, len(parts))
	var declared, waiting []Exercise
	for i, p := range parts {
		if p.note {
			continue
		}
		for _, e := range p.declares {
			if slices.ContainsFunc(declared, func(d Exercise) bool { return d.Name == e.Name }) {
				return nil, e.at.refuse("lesson.exercise.twice", e.Name)
			}
			declared, waiting = append(declared, e), append(waiting, e)
		}
		for _, variable := range p.checks {
			if j := slices.IndexFunc(waiting, func(e Exercise) bool { return e.Variable == variable }); j >= 0 {
				checked[i] = append(checked[i], waiting[j])
				waiting = slices.Delete(waiting, j, j+1)
			}
		}
	}
	if len(waiting) > 0 {
		return nil, waiting[0].at.refuse("lesson.exercise.unchecked", waiting[0].Variable)
	}
	return checked, nil
}

// gradedNames lists the exercises, and the ids of the answers in words that have points.
func gradedNames(parts []part) (names []any) {
	for _, p := range parts {
		if points, _ := p.authored()["points"].(float64); p.answer && p.Kind != Code && points > 0 {
			names = append(names, p.ID)
		}
		for _, e := range p.declares {
			if !p.note {
				names = append(names, e.Name)
			}
		}
	}
	return names
}

// nextChecked names the exercise that an answer belongs to: the next to be checked.
func nextChecked(checked [][]Exercise) string {
	for _, exercises := range checked {
		if len(exercises) > 0 {
			return exercises[0].Name
		}
	}
	return "open"
}

// authored returns the nbgrader metadata that the author gave the cell, with nbgrader's own toolbar, say.
func (p *part) authored() map[string]any {
	metadata, _ := p.Metadata["nbgrader"].(map[string]any)
	return metadata
}

// mark writes the cell's nbgrader metadata, and locks it unless it is an answer.
// The author's own id is kept, and so are their points for a cell that no exercise scores.
func (p *part) mark(ids names, id string, graded bool, points float64) {
	if own, _ := p.authored()["grade_id"].(string); idPattern.MatchString(own) && len(own) <= maxIDLength {
		id = own
	}
	p.ID = ids.claim(id)
	// nbgrader lets text be graded only if it is an answer.
	graded = graded || p.authored()["grade"] == true && p.Kind == Code
	metadata := map[string]any{"schema_version": 3, "grade_id": p.ID, "grade": graded, "solution": p.answer, "locked": !p.answer}
	if graded {
		own, _ := p.authored()["points"].(float64)
		metadata["points"] = cmp.Or(points, max(own, 0))
	}
	p.Metadata["nbgrader"] = metadata
	p.Metadata["deletable"] = false
	p.Metadata["editable"] = p.answer
}
