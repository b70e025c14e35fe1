package watch

import (
	"cmp"
	"embed"
	"fmt"
	"hash/crc32"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

//go:embed web
var web embed.FS

const (
	// blockRows is the length of a table. A class of thirty is two, side by side on a projector.
	blockRows    = 15
	mostShared   = 8
	mostExamples = 6
)

// A grid is one lesson across the class.
type grid struct {
	message.Lang
	Lesson  string
	Columns []column
	Blocks  [][]row
	Shared  []*shared
}

type column struct {
	Number      int
	Title       string
	Done, Stuck int
}

type row struct {
	portal.Student
	// Notebook is the address of the one that they saved last, or "".
	Notebook string
	Squares  []square
}

type square struct {
	State    state
	Tries    int
	Said     string
	Notebook string
}

// Sign tells the states apart without colour.
func (s state) Sign() string {
	return map[state]string{notStarted: "·", trying: "✎", stuck: "!", done: "✓"}[s]
}

// Word names a state.
func (g grid) Word(s state) string { return g.Text(message.In("watch.state", s)) }

// States lists the states, for the legend.
func (grid) States() []state { return states() }

// Rule says when a student is stuck.
func (g grid) Rule() string { return g.Text("watch.rule", stuckTries, stuckMinutes) }

// A shared mistake is one that some students have in their notebooks at present.
type shared struct {
	ID, Exercise, Said string
	Students           int
	Examples           []example
	last               string
}

// An example is one piece of code that makes a mistake, and whose it is.
type example struct {
	Said, Code string
	Authors    []row
}

var (
	place      = regexp.MustCompile(`^(?:Cell|Celda) ?\[\d+\][^:\n]*: `)
	particular = regexp.MustCompile(`\[[^]]*\]|-?\d+(?:[.,]\d+)*`)
)

// gist is a mistake's sentence, without where in the notebook it was.
func gist(said string) string {
	sentence, _, _ := strings.Cut(place.ReplaceAllString(said, ""), "\n")
	return sentence
}

// A tally gathers mistakes by exercise and by what was said, whatever its numbers and lists were.
type tally map[string]*shared

// add must be given all of one student's mistakes together.
func (t tally) add(e exercise, s portal.Student, m mistake, notebook string) {
	said := gist(m.Said)
	key := e.name + "\n" + particular.ReplaceAllString(said, "#")
	if t[key] == nil {
		t[key] = &shared{ID: fmt.Sprintf("mistake-%x", crc32.ChecksumIEEE([]byte(key))), Exercise: e.title, Said: said}
	}
	group, author := t[key], row{Student: s, Notebook: notebook}
	if group.last == s.ID {
		return
	}
	group.last = s.ID
	group.Students++
	if i := slices.IndexFunc(group.Examples, func(other example) bool { return sameCode(other.Code, m.Code) }); i >= 0 {
		group.Examples[i].Authors = append(group.Examples[i].Authors, author)
	} else if len(group.Examples) < mostExamples {
		group.Examples = append(group.Examples, example{m.Said, m.Code, []row{author}})
	}
}

func (t tally) commonest() []*shared {
	groups := slices.DeleteFunc(slices.Collect(maps.Values(t)), func(s *shared) bool { return s.Students < 2 })
	slices.SortFunc(groups, func(a, b *shared) int { return cmp.Or(b.Students-a.Students, strings.Compare(a.ID, b.ID)) })
	return groups[:min(len(groups), mostShared)]
}

func (w *watcher) gridOf(m *lesson.Master, lang message.Lang) grid {
	g, exercises, mistakes := grid{Lang: lang, Lesson: m.Name}, w.outlineOf(m, lang).exercises, tally{}
	for i, e := range exercises {
		g.Columns = append(g.Columns, column{Number: i + 1, Title: e.title})
	}
	var rows []row
	for _, s := range w.portal.Students() {
		r := w.rowOf(s, g, exercises, mistakes)
		for i, square := range r.Squares {
			switch square.State {
			case done:
				g.Columns[i].Done++
			case stuck:
				g.Columns[i].Stuck++
			case notStarted, trying:
			}
		}
		rows = append(rows, r)
	}
	g.Blocks, g.Shared = slices.Collect(slices.Chunk(rows, blockRows)), mistakes.commonest()
	return g
}

// rowOf joins a student's copies of the lesson. An exercise is done if it is in any, and otherwise as in the latest that has begun it.
func (w *watcher) rowOf(s portal.Student, g grid, exercises []exercise, mistakes tally) row {
	all, r := w.sheetsOf(s.ID), row{Student: s}
	copies := slices.DeleteFunc(slices.Collect(maps.Keys(all)), func(name string) bool { return all[name].Lesson != g.Lesson })
	slices.SortFunc(copies, func(a, b string) int { return cmp.Or(all[b].Saved.Compare(all[a].Saved), strings.Compare(a, b)) })
	address := func(name string) string {
		return "progress/notebook?" + url.Values{"student": {s.ID}, "path": {name}, "lang": {string(g.Lang)}}.Encode()
	}
	if len(copies) > 0 {
		r.Notebook = address(copies[0])
		for _, m := range all[copies[0]].Errors {
			mistakes.add(exercise{}, s, m, r.Notebook)
		}
	}
	for i, e := range exercises {
		var best standing
		var notebook string
		for _, name := range copies {
			if other := all[name].Exercises[e.name]; other.State != "" && (best.State == "" || other.State == done && best.State != done) {
				best, notebook = other, fmt.Sprintf("%s#exercise-%d", address(name), i+1)
			}
		}
		if best.Tries > 0 {
			mistakes.add(e, s, best.Last, notebook)
		}
		r.Squares = append(r.Squares, square{best.at(w.now()), best.Tries, gist(best.Last.Said), notebook})
	}
	return r
}

// busiest returns the lesson that the most students saved last, within an hour of the class's latest save.
// Failing that, it is the first open lesson with exercises, or nil.
func (w *watcher) busiest(lang message.Lang) *lesson.Master {
	var latest []sheet
	for _, s := range w.portal.Students() {
		var last sheet
		for _, other := range w.sheetsOf(s.ID) {
			if other.Lesson != "" && other.Saved.After(last.Saved) {
				last = other
			}
		}
		latest = append(latest, last)
	}
	slices.SortFunc(latest, func(a, b sheet) int { return b.Saved.Compare(a.Saved) })
	students := map[string]int{}
	for _, s := range latest {
		if latest[0].Saved.Sub(s.Saved) < time.Hour {
			students[s.Lesson]++
		}
	}
	masters := slices.DeleteFunc(append(w.lessons.Open(), w.lessons.Masters()...), func(m *lesson.Master) bool { return w.outlineOf(m, lang).exercises == nil })
	if len(masters) == 0 {
		return nil
	}
	return slices.MaxFunc(masters, func(a, b *lesson.Master) int { return students[a.Name] - students[b.Name] })
}

type choice struct{ Name, Title string }

func (w *watcher) showPage(reply http.ResponseWriter, r *http.Request) (any, error) {
	lang := w.portal.Lang(r)
	page := struct {
		message.Lang
		Grid    grid
		Choices []choice
	}{Lang: lang}
	if m := cmp.Or(w.lessons.Master(r.URL.Query().Get("lesson")), w.busiest(lang)); m != nil {
		page.Grid = w.gridOf(m, lang)
	}
	for _, m := range w.lessons.Masters() {
		if o := w.outlineOf(m, lang); o.exercises != nil || m.Name == page.Grid.Lesson {
			page.Choices = append(page.Choices, choice{m.Name, o.title})
		}
	}
	return nil, w.portal.Page(reply, r, portal.Page{
		Tab: portal.Progress, Templates: w.templates, Name: "progress.html", Data: page,
		Styles: []string{"progress.css"}, Scripts: []string{"progress.js"},
	})
}

func (w *watcher) showGrid(reply http.ResponseWriter, r *http.Request) (any, error) {
	name := r.URL.Query().Get("lesson")
	m := w.lessons.Master(name)
	if m == nil {
		return nil, portal.Refusal(http.StatusNotFound, "assign.unknown", name)
	}
	return nil, portal.Render(reply, http.StatusOK, w.templates, "grid.html", w.gridOf(m, w.portal.Lang(r)))
}
