package grade

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Only says which lessons were set, so that no other is graded. Each of names is a
// lesson's number, name or file, or several with commas between. Call it before [Grader.Grade].
func (g *Grader) Only(names []string) error {
	g.only = map[string]float64{}
	for _, name := range strings.Split(strings.Join(names, ","), ",") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		found := g.called(name)
		switch lessons := namesOf(found); {
		case len(lessons) == 0:
			return message.Refusal("marks.only.unknown", name, g.Gradable())
		case len(lessons) > 1:
			return message.Refusal("marks.only.ambiguous", name, lessons)
		case found[0].empty():
			return message.Refusal("grade.no-exercises", lessons[0])
		}
		points := 0.0
		for _, t := range found[0].tasks {
			points += t.Points
		}
		g.only[found[0].Name] = points
	}
	if len(g.only) == 0 {
		return message.Refusal("cli.flag.no-value", "only")
	}
	return nil
}

// Knows reports whether a word names a lesson, as [Grader.Only] reads it.
func (g *Grader) Knows(name string) bool { return g.called(name) != nil }

var (
	lessonFile   = regexp.MustCompile(`\.(ipynb|md)$`)
	lessonNumber = regexp.MustCompile(`^0*(\d+)(?:[-_ ](.*))?$`)
)

// called returns the editions of the lessons with that name or file, or else with that number or that name after it.
func (g *Grader) called(name string) []*plan {
	stem := func(file string) string {
		return lessonFile.ReplaceAllString(strings.ToLower(path.Base(strings.ReplaceAll(file, `\`, "/"))), "")
	}
	name = stem(name)
	asked := lessonNumber.FindStringSubmatch(name)
	var exact, partly []*plan
	for _, p := range g.plans {
		own := lessonNumber.FindStringSubmatch(strings.ToLower(p.Name))
		switch {
		case strings.EqualFold(p.Name, name), stem(p.File) == name:
			exact = append(exact, p)
		case own == nil:
		case own[2] == name, asked != nil && asked[1] == own[1] && (asked[2] == "" || asked[2] == own[2]):
			partly = append(partly, p)
		}
	}
	if exact != nil {
		return exact
	}
	return partly
}

func namesOf(plans []*plan) (names []string) {
	for _, p := range plans {
		names = append(names, p.Name)
	}
	return slices.Compact(names)
}

func (p *plan) empty() bool { return len(p.tasks) == 0 }

// whySpare says why a notebook is no work to grade, or is nil. Students hand in their whole folder.
func (g *Grader) whySpare(p *plan, nb *lesson.Notebook) error {
	_, set := g.only[p.Name]
	switch {
	case p.empty():
		return message.Refusal("grade.no-exercises", p.Name)
	case g.only != nil && !set:
		return message.Refusal("marks.not-set", p.Name)
	case p.untouched(nb):
		return message.Refusal("marks.untouched", p.Name)
	}
	return nil
}

// untouched reports whether a notebook has nothing written in an answer, and no code
// added. Running or saving it changes only outputs, metadata and white space.
func (p *plan) untouched(nb *lesson.Notebook) bool {
	return !slices.ContainsFunc(p.leaves(nb), func(l leaf) bool {
		return (l.added() || l.part >= 0 && p.parts[l.part].Answer) && !p.isStarter(l.Source)
	})
}

func (p *plan) isStarter(text string) bool {
	words := strings.Fields(text)
	return len(words) == 0 || slices.ContainsFunc(p.parts, func(part lesson.Part) bool { return slices.Equal(strings.Fields(part.Starter), words) })
}

func (p *plan) started(m Mark) bool {
	return m.State == Done || m.State != NotStarted && !p.isStarter(m.Answer)
}

// withoutSpares drops the files that are no work to grade. A student who has nothing
// else keeps one, an untouched lesson for choice, so that the report says why they have no mark.
func withoutSpares(all []Submission) (kept []Submission) {
	worth := func(s Submission) int {
		switch {
		case s.Lesson != "":
			return 3
		case !s.spare:
			return 0
		case message.KeyOf(s.Notes[0]) == "marks.untouched":
			return 2
		}
		return 1
	}
	best := map[owner]int{}
	for i, s := range all {
		if other, seen := best[s.owner()]; !seen || worth(s) > worth(all[other]) {
			best[s.owner()] = i
		}
	}
	for i, s := range all {
		if !s.spare || best[s.owner()] == i {
			kept = append(kept, s)
		}
	}
	return kept
}

// Assigned returns the points of each lesson that the class was set. Unless the teacher has
// said which, they are the one that most students worked on, and any other that more than half as many did.
func (r Report) Assigned() map[string]float64 {
	if r.only != nil {
		return r.only
	}
	counts, points, most := map[string]int{}, map[string]float64{}, 0
	for _, s := range r.Submissions {
		if s.Lesson != "" && !s.idle {
			_, worth := s.Score()
			counts[s.Lesson]++
			points[s.Lesson], most = max(points[s.Lesson], worth), max(most, counts[s.Lesson])
		}
	}
	maps.DeleteFunc(points, func(lesson string, _ float64) bool { return 2*counts[lesson] <= most })
	return points
}

// Lessons names the lessons that the class was set, in order.
func (r Report) Lessons() []string { return slices.Sorted(maps.Keys(r.Assigned())) }
