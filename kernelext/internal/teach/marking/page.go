package marking

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/alike"
	"github.com/samuel/samuel/kernelext/internal/teach/grade"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// show sends the list of batches, or the one that the query names: as a table of the class, or one exercise of it.
func (m *Marks) show(w http.ResponseWriter, r *http.Request) (_ any, err error) {
	page := portal.Page{Tab: portal.Marks, Templates: m.pages, Styles: []string{"marks.css"}, Scripts: []string{"view.js", "marks.js"}}
	if query, lang := r.URL.Query(), m.portal.Lang(r); query.Has("lesson") || query.Has("upload") {
		var b *batch
		if b, err = m.batchOf(r); err == nil {
			page.Name = "batch.html"
			page.Data, err = m.batchPage(b, query.Get("exercise"), lang)
		}
	} else {
		page.Name = "list.html"
		page.Data, err = m.listPage(lang)
	}
	if err != nil {
		return nil, err
	}
	return nil, m.portal.Page(w, r, page)
}

type listPage struct {
	message.Lang
	Lessons, Uploads []*summary
	Gradable         []string
}

// A summary is how far a batch has come.
type summary struct {
	*batch
	Title                   string
	HandedIn, Waiting, ToDo int
	Trouble                 error
}

func (m *Marks) listPage(lang message.Lang) (listPage, error) {
	p := listPage{Lang: lang}
	g, err := m.grader(&batch{Upload: "any"})
	if err != nil {
		return p, err
	}
	p.Gradable = g.Gradable()
	for _, b := range m.batches() {
		s := &summary{batch: b, Title: m.title(b, lang)}
		if all, err := m.mark(b, g, nil, m.portal.Students()); err != nil {
			s.Trouble = err
		} else {
			s = m.summarise(all, lang)
		}
		if b.Upload == "" {
			p.Lessons = append(p.Lessons, s)
		} else {
			p.Uploads = append(p.Uploads, s)
		}
	}
	return p, nil
}

func (m *Marks) summarise(all *marked, lang message.Lang) *summary {
	s := &summary{batch: all.batch, Title: m.title(all.batch, lang), Waiting: m.count(all.batch, all.items)}
	owners := map[[2]string]bool{}
	for _, it := range all.items {
		owners[[2]string{it.files[0].Student, it.files[0].ID}] = true
	}
	for _, e := range all.exercises(lang) {
		s.ToDo += e.ToDo
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	s.HandedIn, s.Trouble = len(owners), m.trouble[all.dir]
	return s
}

// An exercise is one across the class.
type exercise struct {
	Key, Title   string
	Points       float64
	ToDo         int
	Cards        []*card
	lesson, name string
}

// A card is one answer, which a team shares.
type card struct {
	grade.Mark
	Owner, Who, Seen, File string
	// NewWork is set if the answer has changed since the teacher decided, and NewVerdict if only the grader's verdict has.
	NewWork, NewVerdict bool
	// Own is the answer without the starter, and Alike is set if others are very like it.
	Own   string
	Alike bool
}

// ToDo reports whether the card waits for the teacher.
func (c *card) ToDo() bool { return c.Verdict() == grade.Look || c.NewWork || c.NewVerdict }

// Earned is what the grader gives it.
func (c *card) Earned() float64 { return grade.Mark{Exercise: c.Exercise, State: c.State}.Score() }

func (all *marked) label(s grade.Submission) string {
	if all.Upload == "" {
		return s.Student
	}
	return all.Label(s)
}

func (all *marked) exercises(lang message.Lang) (list []*exercise) {
	cards := map[[2]string]*card{}
	for _, s := range all.Submissions {
		for _, mark := range s.Marks {
			key, owner := exerciseKey(s, mark), all.owner(s)
			if shared := cards[[2]string{key, owner}]; shared != nil {
				shared.Who += ", " + s.Student
				continue
			}
			i := slices.IndexFunc(list, func(e *exercise) bool { return e.Key == key })
			if i < 0 {
				i, list = len(list), append(list, &exercise{Key: key, Title: mark.Title, Points: mark.Points, lesson: s.Lesson, name: mark.Name})
			} else if s.Lang == lang {
				list[i].Title = mark.Title
			}
			c := &card{Mark: mark, Owner: owner, Who: all.label(s), Seen: answerHash(mark), File: s.Name}
			if s.Team != "" {
				c.Who = s.Team + ": " + s.Student
			}
			if d, decided := all.decided[owner][key]; decided {
				c.NewWork, c.NewVerdict = d.Seen != c.Seen, d.Seen == c.Seen && d.State != mark.State
			}
			if c.ToDo() {
				list[i].ToDo++
			}
			cards[[2]string{key, owner}], list[i].Cards = c, append(list[i].Cards, c)
		}
	}
	slices.SortStableFunc(list, func(a, b *exercise) int { return cmp.Compare(a.lesson, b.lesson) })
	return list
}

type batchPage struct {
	message.Lang
	*summary
	Exercises []*exercise
	// Chosen is the exercise on show, with its Groups of similar answers. With none, the Rows of the class are.
	Chosen *exercise
	Groups [][]*card
	Rows   []row
	// Set names the lessons that the grades are out of.
	Set             []string
	Sheet, OwnSheet bool
	Alerts          []string
}

// A row is one student's work in one lesson.
type row struct {
	Who, Notes, Grade string
	Time              time.Time
	// Cells has a card, or nil, for each exercise.
	Cells           []*card
	Score, Most     float64
	Graded, Pending bool
}

func (m *Marks) batchPage(b *batch, chosen string, lang message.Lang) (*batchPage, error) {
	all, err := m.markAll(b)
	if err != nil {
		return nil, err
	}
	p := &batchPage{
		Lang: lang, summary: m.summarise(all.marked, lang), Exercises: all.exercises(lang),
		Set: all.Lessons(), Sheet: all.sheet != nil, OwnSheet: all.ownSheet,
	}
	if i := slices.IndexFunc(p.Exercises, func(e *exercise) bool { return e.Key == chosen }); i >= 0 {
		p.choose(p.Exercises[i], all.grader)
		return p, nil
	}
	var outcomes map[worksheet.Member]worksheet.Outcome
	if all.sheet != nil {
		filled, rowless, err := m.fill(all)
		if err != nil {
			return nil, err
		}
		if outcomes = filled.Outcomes; rowless != nil {
			p.Alerts = append(p.Alerts, lang.Text("marking.rowless", rowless))
		}
	}
	rowOf := m.rowFinder(all)
	for _, s := range all.Submissions {
		member, _ := rowOf(worksheet.Member{Student: s.Student, ID: s.ID})
		p.addRow(all.marked, s, outcomes[member])
	}
	if b.Upload == "" {
		p.addAbsent(all.items, m.portal.Students())
	}
	return p, nil
}

func (p *batchPage) choose(e *exercise, g *grade.Grader) {
	var judge alike.Exercise
	for _, part := range g.Answers(e.lesson, e.name) {
		judge.Starters, judge.Solutions, judge.Words = append(judge.Starters, part.Starter), append(judge.Solutions, part.Solved), part.Kind != lesson.Code
	}
	answers := make([]string, len(e.Cards))
	for i, c := range e.Cards {
		answers[i] = c.Answer
	}
	for _, indexes := range judge.Groups(answers) {
		var group []*card
		for _, i := range indexes {
			e.Cards[i].Own, e.Cards[i].Alike = judge.Own(answers[i]), true
			group = append(group, e.Cards[i])
		}
		p.Groups = append(p.Groups, group)
	}
	settled := slices.DeleteFunc(slices.Clone(e.Cards), (*card).ToDo)
	e.Cards = append(slices.DeleteFunc(e.Cards, func(c *card) bool { return !c.ToDo() }), settled...)
	p.Chosen = e
}

func (p *batchPage) addRow(all *marked, s grade.Submission, inSheet worksheet.Outcome) {
	r := row{Who: all.label(s), Grade: inSheet.Grade, Graded: s.Lesson != "", Pending: s.Pending() != nil}
	r.Score, r.Most = s.Score()
	owner := all.owner(s)
	for _, e := range p.Exercises {
		var cell *card
		if i := slices.IndexFunc(e.Cards, func(c *card) bool { return c.Owner == owner }); i >= 0 && e.lesson == s.Lesson {
			cell = e.Cards[i]
		}
		r.Cells = append(r.Cells, cell)
	}
	var notes []string
	for _, note := range s.Notes {
		notes = append(notes, p.Explain(note))
	}
	if i := slices.IndexFunc(all.items, func(it item) bool { return it.key == owner }); i >= 0 {
		if r.Time = all.items[i].files[0].Modified; !all.Released.IsZero() && r.Time.After(all.Released) {
			notes = append(notes, p.Text("marking.note.late"))
		}
	}
	if all.back[owner] {
		notes = append(notes, p.Text("marking.note.back"))
	}
	switch inSheet.Fate {
	case worksheet.Stands:
		notes = append(notes, p.Text("marking.note.stands", inSheet.Grade))
	case worksheet.Unfit:
		notes = append(notes, p.Text("marks.grade.unfit", inSheet.Grade))
	default:
	}
	r.Notes = strings.Join(notes, " ")
	p.Rows = append(p.Rows, r)
}

func (p *batchPage) addAbsent(items []item, students []portal.Student) {
	for _, s := range students {
		if !slices.ContainsFunc(items, func(it item) bool { return it.key == s.ID }) {
			p.Rows = append(p.Rows, row{Who: s.Name, Cells: make([]*card, len(p.Exercises)), Notes: p.Text("marking.note.absent")})
		}
	}
}
