package grade

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

// A program checks one exercise.
type program struct {
	source, official string
	// files are those that cells write with %%writefile.
	files map[string]string
	// checks is how many verdicts to wait for. With strict they come from the master, and all must be good.
	checks int
	strict bool
	// end is set if there are hidden lines below %%. The program panics with it once they have all run.
	end string
	// ownCell is the student's cell if those lines are added to it, after its ownLines.
	ownCell, ownLines int
}

// program returns what checks a task, or what is wrong with the layout of the answer's cell.
func (g *Grader) program(p *plan, t *task, w *work, r reading, ownMain bool) (program, error) {
	d, check := p.replay(t, w, r), p.parts[t.check]
	result := program{official: t.Variable + g.secret, files: d.files, strict: !ownMain}
	var ending string
	if check.HiddenLines != "" {
		result.end, ending = g.secret, fmt.Sprintf("\npanic(%q)", g.secret)
	}
	main, err := cell.Parse(masterCell, check.Solved+ending)
	if answer := w.answers[t.answer]; answer != nil {
		last := answer.last()
		own, layout := cell.Parse(last.number, last.Source)
		if layout != nil {
			return result, layout
		}
		if result.source, _, layout = (cell.Memory{}).Compose(own); layout != nil || !own.Parses() {
			return result, layout // with no error, the source is for the compiler to explain
		}
		if ownMain {
			text := withCheck(last.Source, own, t, check)
			if result.end != "" {
				result.ownCell, result.ownLines = last.number, 1+strings.Count(text, "\n")
				text += "\n{\n" + check.HiddenLines + "\n}" + ending
			}
			main, err = cell.Parse(last.number, text)
		}
	}
	if err != nil {
		return result, err
	}
	// The exercises go in last, so that no answer can replace them or their helpers.
	for _, part := range p.parts[:t.check+1] {
		if len(part.Declares) > 0 {
			d.add(masterCell, t.declaration.ReplaceAllString(part.Solved, result.official+"$1"), everything)
			d.add(masterCell, part.Solved, everything)
		}
	}
	main = main.Main()
	result.checks = len(t.call.FindAllString(main.Go(), -1))
	if result.ownLines > 0 {
		result.checks -= len(t.call.FindAllString(check.HiddenLines, -1))
	}
	result.source, _, err = d.memory.Needed(main, result.official).Compose(main)
	return result, err
}

// withCheck puts back the call of Check, if the student has deleted it.
func withCheck(text string, own *cell.Cell, t *task, check lesson.Part) string {
	if t.call.MatchString(own.Main().Go()) {
		return text
	}
	if !regexp.MustCompile(`(?m)^%%\s*$`).MatchString(text) {
		text += "\n%%"
	}
	return text + "\n" + t.call.FindString(check.Solved)
}

// key is the same for two programs that must give the same result.
func (p program) key() string {
	parts := []string{p.official, p.source}
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		parts = append(parts, name, p.files[name])
	}
	return strings.Join(parts, "\x00")
}
