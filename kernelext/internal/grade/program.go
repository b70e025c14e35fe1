package grade

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/lesson"
)

// A program checks one exercise.
type program struct {
	source, official string
	// files are those that cells write with %%writefile.
	files map[string]string
	// checks is how many verdicts to wait for. With strict they come from the master, and all must be good.
	checks int
	strict bool
}

// A draft is the declarations of some cells, replayed in order.
type draft struct {
	memory cell.Memory
	files  map[string]string
}

// masterCell is the number that faults give a cell of the master.
const masterCell = 0

// add remembers a cell's declarations and files. Its shell lines, and its lines below %%, are never run.
func (d *draft) add(number int, text string) (*cell.Cell, error) {
	c, err := cell.Parse(number, text)
	if err != nil {
		return nil, err
	}
	for _, command := range c.Commands {
		switch command.Verb {
		case cell.WriteFile:
			d.files[command.Args[0]] = command.Text
		case cell.AppendFile:
			d.files[command.Args[0]] += command.Text
		}
	}
	// A name that is declared again as another kind replaces the old one, as after %rm.
	_, own, err := cell.Memory{}.Compose(c)
	for kind := cell.Type; kind <= cell.Func; kind++ {
		for _, name := range own.Names(kind) {
			if !slices.Contains(d.memory.Names(kind), name) {
				d.memory, _ = d.memory.Forget(name)
			}
		}
	}
	if err == nil {
		_, d.memory, err = d.memory.Compose(c)
	}
	return c, err
}

// replay goes through the master up to a task, with the student's answers in their places.
// Cells that the student added come first, so that any answer can use their helpers.
func (p *plan) replay(t *task, leaves []leaf, answers map[int]attempt) *draft {
	d := &draft{files: map[string]string{}}
	for _, l := range leaves {
		if l.added() {
			_, _ = d.add(l.number, l.Source) // one that is not Go declares nothing
		}
	}
	for i, part := range p.parts[:t.check+1] {
		if part.Kind != lesson.Code || part.Starter == "" && !part.Answer {
			continue
		}
		if !part.Answer {
			_, _ = d.add(masterCell, part.Solved)
		} else if answers[i] == nil {
			_, _ = d.add(masterCell, part.Starter)
		}
		for _, l := range answers[i] {
			_, _ = d.add(l.number, l.Source)
		}
	}
	return d
}

// program returns what checks a task, or what is wrong with the layout of the answer's cell.
func (g *Grader) program(p *plan, t *task, leaves []leaf, answers map[int]attempt, ownMain bool) (program, error) {
	d, check := p.replay(t, leaves, answers), p.parts[t.check]
	result := program{official: t.Variable + g.secret, files: d.files, strict: !ownMain}
	main, err := cell.Parse(masterCell, check.Solved)
	if answer := answers[t.answer]; len(answer) > 0 {
		last := answer[len(answer)-1]
		own, layout := (&draft{files: map[string]string{}}).add(last.number, last.Source)
		if layout != nil {
			return result, layout
		} else if !own.Parses() {
			result.source, _, err = cell.Memory{}.Compose(own) // for the compiler to explain
			return result, err
		} else if ownMain {
			main, err = cell.Parse(last.number, withCheck(last.Source, own, t, check))
		}
	}
	if err != nil {
		return result, err
	}
	// The exercises go in last, so that no answer can replace them or their helpers.
	declaration := regexp.MustCompile(`\b` + regexp.QuoteMeta(t.Variable) + `(\s*(?:lab\.Exercise\s*)?=\s*lab\.Exercise\s*\{)`)
	for _, part := range p.parts[:t.check+1] {
		if len(part.Declares) > 0 {
			_, err1 := d.add(masterCell, declaration.ReplaceAllString(part.Solved, result.official+"$1"))
			_, err2 := d.add(masterCell, part.Solved)
			err = cmp.Or(err, err1, err2)
		}
	}
	if err == nil {
		main = main.Main()
		result.checks = len(t.call.FindAllString(main.Go(), -1))
		result.source, _, err = d.memory.Needed(main.Go() + "\n" + result.official).Compose(main)
	}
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
