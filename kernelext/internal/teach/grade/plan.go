package grade

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A plan is one language's edition of a lesson, ready to grade against.
type plan struct {
	Source
	lang  message.Lang
	parts []lesson.Part
	tasks []*task
}

// A task is an exercise, or an answer in words that has points.
type task struct {
	lesson.Exercise
	// check is the part that checks it, and answer the last answer up to there, or -1.
	check, answer     int
	call, declaration *regexp.Regexp
	// mentioned are the names that the master's own cells use, up to the check.
	mentioned func() map[string]bool

	// agents are lab's notes that the check needs, if it needs what earlier cells trained.
	prepared sync.Once
	agents   map[string][]byte
	// untrained is what the check says to the solution without them.
	untrained string
}

func newPlan(source Source, lang message.Lang) (*plan, error) {
	parts, err := source.Parts(lang)
	p, answer := &plan{Source: source, lang: lang, parts: parts}, -1
	for i, part := range parts {
		if part.Answer && part.Kind == lesson.Code {
			answer = i
		} else if part.Answer && part.Points > 0 {
			p.tasks = append(p.tasks, &task{Exercise: lesson.Exercise{Name: part.ID, Title: part.ID, Points: part.Points}, check: i, answer: i})
		}
		for _, e := range part.Checks {
			e.Title = cmp.Or(e.Title, e.Name)
			call := regexp.MustCompile(`(?m)^[^/\n]*\b` + regexp.QuoteMeta(e.Variable) + `\s*\.\s*Check\s*\(.*$`)
			p.tasks = append(p.tasks, &task{
				Exercise: e, check: i, answer: answer, call: call, declaration: declarationOf(e),
				mentioned: sync.OnceValue(func() map[string]bool { return mentionedBy(parts[:i+1]) }),
			})
		}
	}
	return p, err
}

func mentionedBy(parts []lesson.Part) map[string]bool {
	var memory cell.Memory
	for _, part := range parts {
		if part.Kind == lesson.Code && !part.Answer && !part.Note {
			memory = memory.With(declared(masterCell, part.Solved))
		}
	}
	return memory.Mentions()
}

// visible returns the plan with only the tests that the students have.
func (p *plan) visible() *plan {
	shown := *p
	shown.parts = slices.Clone(p.parts)
	for i, part := range shown.parts {
		shown.parts[i].Solved, shown.parts[i].HiddenLines = part.Starter, ""
	}
	return &shown
}

// likeness counts the signs that a notebook is this edition.
func (p *plan) likeness(nb *lesson.Notebook) (n int) {
	exercises := 0
	for _, c := range nb.Cells {
		if slices.ContainsFunc(p.tasks, func(t *task) bool { return t.call != nil && t.call.MatchString(c.Source) }) {
			exercises++
		}
		if slices.ContainsFunc(p.parts, func(part lesson.Part) bool { return part.Starter != "" && part.Starter == c.Source }) {
			n += 2
		}
	}
	if exercises == 0 {
		return 0
	}
	return n + 2*exercises
}

// A leaf is one of a submission's cells.
type leaf struct {
	lesson.Cell
	// number is its place among the code cells, and part the one that it came from, or -1 if the student added it.
	number, part int
	// A kernel would reject it if it is broken, and does not compile, or clashes with a name of another kind.
	broken, clashes bool
}

func (p *plan) leaves(nb *lesson.Notebook) []leaf {
	leaves, number := make([]leaf, len(nb.Cells)), 0
	for i, c := range nb.Cells {
		if c.Kind == lesson.Code {
			number++
		}
		part := slices.IndexFunc(p.parts, func(part lesson.Part) bool { return part.ID == cmp.Or(c.GradeID(), c.ID) })
		if part < 0 {
			part = slices.IndexFunc(p.parts, func(part lesson.Part) bool { return !part.Answer && part.Starter != "" && part.Starter == c.Source })
		}
		leaves[i] = leaf{Cell: c, number: max(number, 1), part: part}
	}
	return leaves
}

func (l leaf) added() bool { return l.part < 0 && l.Kind == lesson.Code }

// An attempt is cells that together may be an answer. The last is the one to run.
type attempt []leaf

func (a attempt) last() leaf { return a[len(a)-1] }

// maxAttempts bounds what a notebook full of copies can cost.
const maxAttempts = 6

// attempts finds what may be the answer to a part: its own cell, copies of it, its
// pieces if it was split, and any added cell that checks the exercise.
func (p *plan) attempts(leaves []leaf, part int, call *regexp.Regexp) []attempt {
	var found []attempt
	for i, l := range leaves {
		if l.part != part && (!l.added() || call == nil || !call.MatchString(l.Source)) {
			continue
		}
		joins := func(j int) bool { return j >= 0 && j < len(leaves) && (leaves[j].part == part || leaves[j].added()) }
		from, to := i, i+1
		for joins(from - 1) {
			from--
		}
		found = append(found, leaves[from:to])
		// A cut through a function, or below %%, leaves pieces that are Go only when they are joined.
		for whole := l; joins(to) && to < i+4 && (!parses(whole.Source) || !parses(leaves[to].Source)); to++ {
			if whole.Source += "\n" + leaves[to].Source; parses(whole.Source) {
				found = append(found, append(slices.Clone(leaves[from:i]), whole))
			}
		}
	}
	if found == nil {
		found = p.retyped(leaves, part)
	}
	slices.Reverse(found) // the last is the likeliest to be final
	// No number of copies crowds out the cell that was handed out.
	if own := slices.IndexFunc(found, func(a attempt) bool { return a.last().ID == p.parts[part].ID }); own >= maxAttempts {
		found[maxAttempts-1] = found[own]
	}
	return found[:min(len(found), maxAttempts)]
}

// retyped finds the cells that were added where a deleted answer was. It may end at any of them.
func (p *plan) retyped(leaves []leaf, part int) (found []attempt) {
	var added attempt
	after := -1
	for _, l := range leaves {
		if l.part >= 0 {
			after = l.part
		} else if l.added() && after < part && strings.TrimSpace(l.Source) != "" &&
			!slices.ContainsFunc(p.parts[after+1:part], func(between lesson.Part) bool { return between.Answer }) {
			added = append(added, l)
			found = append(found, added)
		}
	}
	return found
}

func parses(text string) bool {
	c, err := cell.Parse(0, text)
	return err == nil && c.Parses()
}
