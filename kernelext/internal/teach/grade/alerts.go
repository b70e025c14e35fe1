package grade

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Label names a submission's student so that no other looks the same: with the team, and a namesake with the number.
func (r Report) Label(s Submission) string {
	var more []string
	if s.Team != "" {
		more = append(more, s.Team)
	}
	if s.ID != "" && slices.ContainsFunc(r.Submissions, func(o Submission) bool { return o.Student == s.Student && o.Team == s.Team && o.ID != s.ID }) {
		more = append(more, s.ID)
	}
	if more == nil {
		return s.Student
	}
	return s.Student + " (" + strings.Join(more, ", ") + ")"
}

func (r *Report) alert(key message.Key, args ...any) {
	r.Alerts = append(r.Alerts, message.Refusal(key, args...))
}

// explain gives each submission its student's grade in the worksheet, and says why if that is not the mark.
func (r *Report) explain() {
	for i := range r.Submissions {
		s := &r.Submissions[i]
		if s.unowned {
			continue
		}
		s.Row = r.Filled.Outcomes[s.owner().Member]
		switch o := s.Row; o.Fate {
		case worksheet.Kept:
			s.Notes = append(s.Notes, message.Refusal("marks.grade.kept", o.Grade, o.Maximum))
		case worksheet.Unfit:
			s.Notes = append(s.Notes, message.Refusal("marks.grade.unfit", o.Grade))
		case worksheet.Stands:
			s.Notes = append(s.Notes, message.Refusal("marks.grade.stands", o.Grade, o.Maximum))
			if o.Mark != "" {
				s.Notes = append(s.Notes, message.Refusal("marks.grade.mark", o.Mark))
			}
			s.Marks = slices.Clone(s.Marks)
			for j, m := range s.Marks {
				if m.State == Look {
					s.Marks[j].State = ByHand
				}
			}
		}
	}
}

// review lists what the teacher must know before uploading the worksheet, the worst first.
func (r *Report) review() {
	students := r.byStudent()
	var teams []string
	for _, group := range students {
		s := group[0]
		switch {
		case s.Row.Fate == worksheet.Unfit:
			r.alert("marks.alert.unfit", r.Label(s), s.Row.Grade, s.Row.Maximum)
		case !s.unowned || !slices.ContainsFunc(group, Submission.graded):
		case slices.ContainsFunc(s.Notes, func(note error) bool { return message.KeyOf(note) == "marks.doubt.no-groups" }):
			teams = append(teams, s.Student)
		default:
			r.alert("marks.unowned", s.Student)
		}
	}
	if teams != nil {
		r.alert("marks.alert.no-groups", teams)
	}
	r.Unready = r.Alerts != nil
	for _, fate := range []worksheet.Fate{worksheet.Withdrawn, worksheet.Lowered, worksheet.Stands, worksheet.Raised, worksheet.Added} {
		for _, group := range students {
			if group[0].Row.Fate == fate {
				r.tellChange(group)
			}
		}
	}
}

func (r *Report) tellChange(group []Submission) {
	who, o := r.Label(group[0]), group[0].Row
	switch {
	case o.Fate == worksheet.Withdrawn:
		r.alert("marks.alert.withdrawn", who, o.Before)
	case o.Fate == worksheet.Lowered:
		r.alert("marks.alert.lowered", who, o.Before, o.Grade)
	case o.Fate == worksheet.Raised:
		r.alert("marks.alert.raised", who, o.Before, o.Grade)
	case o.Fate == worksheet.Added:
		r.alert("marks.alert.added", who, o.Grade)
	case !slices.ContainsFunc(group, func(s Submission) bool { return s.graded() && (s.fresh || o.Late) }):
	case o.Mark == "":
		r.alert("marks.alert.late-look", who, o.Grade)
	default:
		r.alert("marks.alert.late", who, o.Grade, o.Mark)
	}
	r.alters = r.alters || o.Before != "" && o.Fate != worksheet.Stands
}

// compare stands in for review where there is no worksheet: it names each score that differs from the last pass's.
func (r *Report) compare(earlier []Submission) {
	for _, old := range earlier {
		before, _ := old.Score()
		i := slices.IndexFunc(r.Submissions, func(s Submission) bool { return s.owner() == old.owner() && s.Lesson == old.Lesson })
		switch {
		case !old.graded():
		case i < 0:
			r.alert("marks.alert.dropped", r.Label(old), old.Lesson, before)
		default:
			if now, _ := r.Submissions[i].Score(); now != before {
				r.alert("marks.alert.score", r.Label(old), old.Lesson, before, now)
			}
		}
	}
	r.alters = r.Alerts != nil
}

// whyEmpty refuses a pass that has nothing to grade, since it could only take marks away from the folder.
func (r Report) whyEmpty(f *folder) error {
	switch marked := slices.ContainsFunc(f.record.Work, savedFile.graded) || f.unrecorded != nil || f.record.Lessons != nil; {
	case !marked, len(r.work) == 0, slices.ContainsFunc(r.work, Submission.graded):
		return nil
	case r.only != nil:
		return message.Refusal("marks.nothing.set", r.Lessons(), f.dir)
	}
	return message.Refusal("marks.nothing", f.dir, r.work[0].Name, cmp.Or(r.work[0].Notes...))
}

func (s Submission) graded() bool { return s.Lesson != "" }

func (f savedFile) graded() bool { return f.Marks != nil }
