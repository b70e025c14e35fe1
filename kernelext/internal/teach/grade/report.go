package grade

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

//go:embed pages
var pages embed.FS

// A Report is a class's submissions, one for each student and lesson.
type Report struct {
	Submissions []Submission
	// Filled is the worksheet, if [Grader.Fill] has filled one in.
	Filled *worksheet.Filled
	// Alerts are what the teacher must know of this pass. Unready is set if one of them must be mended before uploading.
	Alerts  []error
	Unready bool

	// work is every file as it was graded, before any is merged or given to a student of the worksheet.
	work []Submission
	only map[string]float64
	// alters is set if the pass changes a grade of the last one's, and restarts if that was about other lessons.
	alters, restarts bool
}

// Trouble says what the teacher should know about a submission, or is "".
func (s Submission) Trouble(lang message.Lang) string {
	var sentences []string
	if pending := s.Pending(); pending != nil {
		sentences = append(sentences, lang.Text("grade.note.look", pending))
	}
	for _, note := range s.Notes {
		sentences = append(sentences, lang.Explain(note))
	}
	return strings.Join(sentences, " ")
}

// A tally is how a class did on one exercise.
type tally struct {
	Lesson, Name, Title string
	Counts              map[string]int
	Total               int
}

func (r Report) tallies() []tally {
	var tallies []tally
	for _, s := range r.Submissions {
		for _, m := range s.Marks {
			i := slices.IndexFunc(tallies, func(t tally) bool { return t.Lesson == s.Lesson && t.Name == m.Name })
			if i < 0 {
				i, tallies = len(tallies), append(tallies, tally{s.Lesson, m.Name, m.Title, map[string]int{}, 0})
			}
			tallies[i].Counts[string(m.State)]++
			tallies[i].Total++
		}
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Compare(a.Lesson, b.Lesson) })
	return tallies
}

func (r Report) rows(lang message.Lang) [][]any {
	tallies, rows := r.tallies(), [][]any{nil}
	for _, column := range []string{"student", "id", "file", "lesson", "score", "most", "problem"} {
		rows[0] = append(rows[0], lang.Text(message.In("grade.column", column)))
	}
	for _, t := range tallies {
		rows[0] = append(rows[0], t.Lesson+"/"+t.Name)
	}
	for _, s := range r.Submissions {
		row := []any{s.Student, s.ID, s.Name, s.Lesson, "", "", s.Trouble(lang)}
		if s.Lesson != "" {
			row[4], row[5] = s.Score()
		}
		for _, t := range tallies {
			i := slices.IndexFunc(s.Marks, func(m Mark) bool { return s.Lesson == t.Lesson && m.Name == t.Name })
			switch {
			case i < 0:
				row = append(row, "")
			case s.Marks[i].ForTeacher():
				row = append(row, lang.Text(message.In("grade.state", s.Marks[i].State)))
			default:
				row = append(row, s.Marks[i].Score())
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// A sheetOf is one submission, as the pages show it.
type sheetOf struct {
	Submission
	Link         string
	Points, Most float64
}

type page struct {
	message.Lang
	Sheets  []sheetOf
	Tallies []tally
	Alerts  []error
	// Worksheet is set if the students have grades in one.
	Worksheet bool
}

// Any reports whether some answer is in a state.
func (p page) Any(state string) bool {
	return slices.ContainsFunc(p.Tallies, func(t tally) bool { return t.Counts[state] > 0 })
}

// Unfit reports whether the student's grade is one that Moodle cannot take.
func (s sheetOf) Unfit() bool { return s.Row.Fate == worksheet.Unfit }

func render(name string, p page) ([]byte, error) {
	t, err := template.New("").Funcs(template.FuncMap{
		"style":      func() template.CSS { return template.CSS(view.Style()) },
		"quotesCode": func(text string) bool { return strings.Contains(text, "\n") },
		"drawn":      func(html string) template.HTML { return template.HTML(html) }, // a view has escaped all its text
	}).ParseFS(pages, "pages/*")
	var html bytes.Buffer
	if err == nil {
		err = t.ExecuteTemplate(&html, name, p)
	}
	return html.Bytes(), err
}

// fileName is a name that any system accepts, and that no other file has.
func fileName(s Submission, taken map[string]bool) string {
	words := strings.FieldsFunc(s.Student+" "+s.ID, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	runes := []rune(strings.Join(words, "-"))
	base := cmp.Or(string(runes[:min(len(runes), 60)]), "student")
	name := base + ".html"
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(base, "-", n, ".html")
	}
	taken[strings.ToLower(name)] = true
	return name
}

// byStudent groups the submissions.
func (r Report) byStudent() [][]Submission {
	var groups [][]Submission
	for _, s := range r.Submissions {
		i := slices.IndexFunc(groups, func(g []Submission) bool { return g[0].owner() == s.owner() })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	return groups
}

// pageOf is one student's page, in their notebook's language if that is known.
func pageOf(group []Submission, link string, lang message.Lang) page {
	own := page{Lang: lang}
	for _, s := range group {
		points, most := s.Score()
		own.Lang, own.Sheets = cmp.Or(s.Lang, own.Lang), append(own.Sheets, sheetOf{s, link, points, most})
	}
	return own
}

// Table returns the contents of grades.csv.
func (r Report) Table(lang message.Lang) []byte { return lang.Sheet().Encode(r.rows(lang)) }

// Write writes grades.csv, summary.html, the worksheet if there is one, and a page in
// feedback/ for each student, in their notebook's language. Any other page of an earlier pass goes.
// It returns before it has changed anything if that would cost a person's work.
func (r Report) Write(dir string, lang message.Lang) error {
	f, err := openFolder(dir)
	if err != nil {
		return err
	}
	files := map[string][]byte{gradesFile: r.Table(lang)}
	summary := page{Lang: lang, Tallies: r.tallies(), Alerts: r.Alerts, Worksheet: r.Filled != nil}
	for _, group := range r.byStudent() {
		if group[0].absent() {
			summary.Sheets = append(summary.Sheets, sheetOf{Submission: group[0]})
			continue
		}
		name := fileName(group[0], f.taken)
		own := pageOf(group, feedbackFolder+"/"+url.PathEscape(name), lang)
		if files[feedbackFolder+"/"+name], err = render("feedback.html", own); err != nil {
			return err
		}
		summary.Sheets = append(summary.Sheets, own.Sheets...)
	}
	if files[summaryFile], err = render("summary.html", summary); err != nil {
		return err
	}
	return f.replace(files, r)
}
