package watch

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/html"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A state is what a square of the grid says.
type state string

// The states, from the least to the most telling.
const (
	notStarted state = "not-started"
	trying     state = "trying"
	stuck      state = "stuck"
	done       state = "done"
)

func states() []state { return []state{notStarted, trying, stuck, done} }

// A student is stuck once so many answers have failed, or so long after the first did.
const (
	stuckTries   = 3
	stuckMinutes = 5
)

// What is kept of one notebook is bounded, whatever it holds.
const (
	longestCode = 2000
	longestSaid = 400
	mostErrors  = 5
)

// A mistake is what a check or an error said, and the code that it said it of.
type mistake struct {
	Said string `json:"said"`
	Code string `json:"code"`
	// Run is the cell's execution count.
	Run int `json:"run"`
}

// A standing is how one exercise stands in one notebook. The zero value is not started.
type standing struct {
	// State is trying or done. Being stuck depends on the time.
	State state `json:"state,omitempty"`
	// Tries counts the answers that have failed in a row. The first did at Since, and the latest is Last.
	Tries int       `json:"tries,omitempty"`
	Since time.Time `json:"since,omitzero"`
	Last  mistake   `json:"last,omitzero"`
}

func (s standing) at(now time.Time) state {
	if s.Tries >= stuckTries || s.Tries > 0 && now.Sub(s.Since) >= stuckMinutes*time.Minute {
		return stuck
	}
	return cmp.Or(s.State, notStarted)
}

// failed counts a try only for new code that has been run. While a student types, the old output stays under the cell.
func (s standing) failed(m mistake, when time.Time) standing {
	switch {
	case s.Tries == 0:
		return standing{trying, 1, when, m}
	case m.Run == s.Last.Run && m.Said == s.Last.Said:
		return s
	case !sameCode(m.Code, s.Last.Code):
		s.Tries++
	}
	s.Last = m
	return s
}

func sameCode(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

// An exercise is a column of the grid.
type exercise struct {
	name, title string
	// answer is the cell that the student fills in, and check the id of the cell that checks it.
	answer lesson.Part
	check  string
	// call finds a check in any cell. It is nil for an answer in words.
	call *regexp.Regexp
}

func exercisesOf(m *lesson.Master, lang message.Lang) (exercises []exercise) {
	parts, _ := m.Parts(lang) // a class has only masters that have been checked
	var answer lesson.Part
	for _, part := range parts {
		if part.Answer && part.Kind == lesson.Code {
			answer = part
		} else if part.Answer && part.Points > 0 {
			exercises = append(exercises, exercise{name: part.ID, title: lang.Text("watch.words"), answer: part})
		}
		for _, e := range part.Checks {
			call := regexp.MustCompile(regexp.QuoteMeta(e.Variable) + `\s*\.\s*Check\s*\(`)
			exercises = append(exercises, exercise{e.Name, cmp.Or(e.Title, e.Name), answer, part.ID, call})
		}
	}
	return exercises
}

// A result is one of a notebook's cells, with what its outputs say.
type result struct {
	lesson.Cell
	checks map[string]verdict
	// failure is the error that stopped it, or "".
	failure string
}

type verdict struct {
	progress view.Progress
	view     string
}

func resultOf(c lesson.Cell) result {
	r := result{Cell: c, checks: map[string]verdict{}}
	r.ID = cmp.Or(c.GradeID(), c.ID)
	for _, o := range c.Outputs {
		if o.Failed() {
			r.failure = o.Text()
		} else if v, progress, ok := view.ReadCheck(o.HTML()); ok {
			_, name, _ := strings.Cut(v.HTML, ` data-exercise="`)
			name, _, _ = strings.Cut(name, `"`)
			r.checks[html.UnescapeString(name)] = verdict{progress, v.HTML}
		}
	}
	return r
}

// comment is the sentence in which a check says what is wrong.
func (v verdict) comment() string {
	_, rest, _ := strings.Cut(v.view, `<div class="problem"><p>`)
	sentence, _, _ := strings.Cut(rest, "</p>")
	return html.UnescapeString(sentence)
}

func (r result) mistake(said, code string) mistake {
	return mistake{clip(said, longestSaid), clip(code, longestCode), r.Count}
}

// clip copies the text, so as not to keep the notebook that it is part of.
func clip(text string, most int) string {
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strings.Clone(text)
}

// owns reports whether an error in the cell counts against the exercise.
func (e exercise) owns(r result) bool {
	return e.call != nil && (r.ID != "" && (r.ID == e.answer.ID || r.ID == e.check) || e.call.MatchString(r.Source))
}

// follow returns how the exercise stands in a notebook that was saved at when, given how it stood before.
func (e exercise) follow(before standing, cells []result, when time.Time) standing {
	answer, present := "", false
	if i := slices.IndexFunc(cells, func(r result) bool { return r.ID == e.answer.ID }); i >= 0 {
		answer, present = cells[i].Source, true
	}
	untouched := present && sameCode(answer, e.answer.Starter)
	var failures []mistake
	for _, r := range cells {
		// Where the check has a cell to itself, the code at fault is in the answer's.
		code, given := r.Source, r.ID == e.answer.ID || r.ID == e.check
		if r.ID == e.check && r.ID != e.answer.ID && present {
			code = answer
		}
		switch v, checked := r.checks[e.name]; {
		case v.progress == view.Done:
			return standing{State: done}
		case v.progress == view.NotYet && (!untouched || !given):
			failures = append(failures, r.mistake(v.comment(), code))
		case v.progress == view.NotStarted && before.State == done:
			before = standing{}
		case !checked && r.failure != "" && e.owns(r):
			failures = append(failures, r.mistake(r.failure, code))
		}
	}
	switch {
	case failures != nil:
		return before.failed(slices.MaxFunc(failures, func(a, b mistake) int { return a.Run - b.Run }), when)
	case untouched:
		return standing{}
	case present && e.call == nil:
		return standing{State: done}
	case present && before.State == "":
		return standing{State: trying}
	}
	return before // clearing the outputs, or running a cell again, undoes nothing
}

// A sheet is what is known of one of a student's notebooks.
type sheet struct {
	// Version is the locker's, and Saved its time.
	Version   string              `json:"version"`
	Saved     time.Time           `json:"saved"`
	Lesson    string              `json:"lesson"`
	Exercises map[string]standing `json:"exercises,omitempty"`
	// Errors are those of the cells that belong to no exercise.
	Errors []mistake `json:"errors,omitempty"`
}

// read fills in a sheet from its notebook, and from how the exercises stood before.
func (s *sheet) read(nb *lesson.Notebook, exercises []exercise, before map[string]standing) {
	cells := make([]result, len(nb.Cells))
	for i, c := range nb.Cells {
		r := resultOf(c)
		if cells[i] = r; r.failure != "" && len(s.Errors) < mostErrors && !slices.ContainsFunc(exercises, func(e exercise) bool { return e.owns(r) }) {
			s.Errors = append(s.Errors, r.mistake(r.failure, r.Source))
		}
	}
	s.Exercises = map[string]standing{}
	for _, e := range exercises {
		if now := e.follow(before[e.name], cells, s.Saved); now.State != "" {
			s.Exercises[e.name] = now
		}
	}
}
