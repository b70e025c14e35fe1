package marking

import (
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A decision is what the teacher has made of one answer.
type decision struct {
	Points  *float64 `json:"points,omitempty"`
	Comment string   `json:"comment,omitempty"`
	// Seen is the hash of the answer that they were shown, and State what the grader said of it.
	Seen  string      `json:"seen"`
	State grade.State `json:"state"`
}

// decisions are those about one student's or team's work, by "lesson/exercise".
type decisions map[string]decision

func exerciseKey(s grade.Submission, mark grade.Mark) string { return s.Lesson + "/" + mark.Name }

func answerHash(mark grade.Mark) string { return hash(strings.Fields(mark.Answer)...) }

// owner names whoever handed in some work. The members of a team share one.
func (b *batch) owner(s grade.Submission) string {
	if b.Upload == "" {
		return s.ID
	}
	return hash(s.From().Student, s.From().ID)
}

// A marked batch has the teacher's decisions laid over what the grader found.
type marked struct {
	*batch
	grade.Report
	items   []item
	decided map[string]decisions
	// back is set for a student whose newest hand-in had nothing to grade.
	back map[string]bool
}

// mark reads a batch, or of a lesson the given students' part. The worksheet, if any, says whose an upload's files are.
func (m *Marks) mark(b *batch, g *grade.Grader, sheet *worksheet.Sheet, students []portal.Student) (*marked, error) {
	items, err := m.items(b, students)
	if err != nil {
		return nil, err
	}
	all := &marked{batch: b, items: items, decided: map[string]decisions{}, back: map[string]bool{}}
	var files []grade.Graded
	for _, it := range items {
		if r := m.result(b.graded(it.key)); r.Stamp != "" {
			r.Graded.Student, r.Graded.Age = it.files[0].Student, it.age
			files, all.back[it.key] = append(files, r.Graded), r.Back > 0
		}
	}
	if b.Upload == "" {
		sheet = nil
	}
	all.Report = g.Gather(files, sheet)
	for i := range all.Submissions {
		s := &all.Submissions[i]
		own, err := read[decisions](b.decided(b.owner(*s)))
		if err != nil {
			return nil, err
		}
		all.decided[b.owner(*s)], s.Marks = own, slices.Clone(s.Marks)
		for j, mark := range s.Marks {
			d := own[exerciseKey(*s, mark)]
			if s.Marks[j].Comment = d.Comment; d.Points != nil {
				s.Marks[j].Given = new(min(*d.Points, mark.Points)) // the master may have changed since
			}
		}
	}
	return all, nil
}

// markFor returns what one student's marks in a lesson are among. Only an exercise that their notebook lacks depends on the others'.
func (m *Marks) markFor(b *batch, s portal.Student) (*marked, error) {
	students := []portal.Student{s}
	if m.result(b.graded(s.ID)).Graded.Lacking != nil {
		students = m.portal.Students()
	}
	return m.mark(b, new(grade.Grader), nil, students)
}

// A whole batch is all that the teacher's pages and files are made from.
type whole struct {
	*marked
	grader *grade.Grader
	// sheet may be nil. If it is not the batch's own, it is the one that the class was loaded from.
	sheet    *worksheet.Sheet
	ownSheet bool
}

func (m *Marks) markAll(b *batch) (all whole, err error) {
	if all.grader, err = m.grader(b); err != nil {
		return all, err
	}
	if all.sheet, all.ownSheet, err = m.worksheet(b); err != nil {
		return all, err
	}
	all.marked, err = m.mark(b, all.grader, all.sheet, m.portal.Students())
	return all, err
}

// markOwner reads no more of a batch than one owner's marks need.
func (m *Marks) markOwner(b *batch, owner string) (*marked, error) {
	if s, ok := m.portal.Find(owner); ok && b.Upload == "" {
		return m.markFor(b, s)
	}
	all, err := m.markAll(b)
	return all.marked, err
}

func (all *marked) find(owner, exercise string) (grade.Mark, bool) {
	for _, s := range all.Submissions {
		for _, mark := range s.Marks {
			if exerciseKey(s, mark) == exercise && all.owner(s) == owner {
				return mark, true
			}
		}
	}
	return grade.Mark{}, false
}

const maxComment = 4000

// decide keeps the teacher's points and comment for one answer. With no points, the grader's count.
func (m *Marks) decide(_ http.ResponseWriter, r *http.Request, b *batch) (any, error) {
	var asked struct {
		Owner, Exercise, Points, Comment, Seen string
		State                                  grade.State
	}
	if err := portal.Decode(r, &asked); err != nil {
		return nil, err
	}
	all, err := m.markOwner(b, asked.Owner)
	if err != nil {
		return nil, err
	}
	mark, found := all.find(asked.Owner, asked.Exercise)
	if !found {
		return nil, errNoBatch()
	}
	d := decision{Comment: strings.TrimSpace(asked.Comment), Seen: asked.Seen, State: asked.State}
	if utf8.RuneCountInString(d.Comment) > maxComment {
		return nil, message.Refusal("marking.comment.long", maxComment)
	}
	if text := strings.TrimSpace(asked.Points); text != "" {
		points, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if fits := points >= 0 && points <= mark.Points; err != nil || !fits {
			return nil, message.Refusal("marking.points.range", text, mark.Points)
		}
		d.Points = new(math.Abs(math.Round(points*100) / 100))
	}
	err = m.change(b, func() error {
		own, err := read[decisions](b.decided(asked.Owner))
		if err != nil || m.erased[asked.Owner] {
			return err
		}
		if own == nil {
			own = decisions{}
		}
		if own[asked.Exercise] = d; d.Points == nil && d.Comment == "" {
			delete(own, asked.Exercise)
		}
		return write(b.decided(asked.Owner), own)
	})
	mark.Given = d.Points
	return map[string]any{"state": mark.Verdict(), "verdict": m.portal.Lang(r).TextIn("grade.state", mark.Verdict())}, err
}

// release gives a lesson's marks to the students, or with DELETE takes them back.
func (m *Marks) release(_ http.ResponseWriter, r *http.Request, b *batch) (any, error) {
	switch {
	case b.Upload != "":
		return nil, errNoBatch()
	case r.Method == http.MethodDelete:
		b.Released = time.Time{}
	case b.Released.IsZero():
		b.Released = time.Now()
	}
	return map[string]bool{"released": !b.Released.IsZero()}, m.change(b, func() error { return write(b.path(recordFile), b.record) })
}
