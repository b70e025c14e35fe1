package grade

import (
	"cmp"
	"errors"
	"go/types"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/script/library"
)

// A work is a submission that is being marked.
type work struct {
	leaves []leaf
	// answers has the attempt that stands for each part.
	answers map[int]attempt
	// rejected marks the parts whose attempt does not compile. A kernel keeps nothing of those.
	rejected map[int]bool
}

// A reading says how far the cells around an answer reach into it. A notebook does not
// tell in what order its cells were run, so an answer that fails one is given the other.
type reading int

const (
	// sparing takes from them only names that would otherwise mean nothing, so a stray cell does no harm.
	sparing reading = iota
	// literal also lets them replace a declaration, hide a built-in name and run an init function.
	literal
)

// masterCell is the number that faults give a cell of the master.
const masterCell = 0

// debugging stands in for two built-in functions that GoNB has and the interpreter lacks.
const debugging = "func print(...any) {}\nfunc println(...any) {}"

// A draft is the declarations and files of some cells, replayed in order.
type draft struct {
	memory cell.Memory
	files  map[string]string
}

// add remembers a cell's files and the declarations that are wanted. Its shell lines, and its lines below %%, are never run.
func (d *draft) add(number int, text string, wanted func(name string) bool) {
	c, err := cell.Parse(number, text)
	if err != nil {
		return // one that is not Go declares nothing
	}
	for _, command := range c.Commands {
		switch command.Verb {
		case cell.WriteFile:
			d.files[command.Args[0]] = command.Text
		case cell.AppendFile:
			d.files[command.Args[0]] += command.Text
		}
	}
	d.memory = d.memory.With(c.Declared().Only(wanted))
}

func everything(string) bool { return true }

func declared(number int, text string) cell.Memory {
	c, err := cell.Parse(number, text)
	if err != nil {
		return cell.Memory{}
	}
	return c.Declared()
}

// builtIn reports whether a name means something with no declaration, as len and strings do.
func builtIn(name string) bool {
	return types.Universe.Lookup(name) != nil || slices.ContainsFunc(library.Paths(), func(path string) bool { return library.Name(path) == name })
}

// askedFor lists what the master's own answer declares.
func askedFor(part lesson.Part) []string {
	return slices.Concat(declared(masterCell, part.Solved).All(), declared(masterCell, part.Starter).All())
}

// lends says which of a cell's declarations an answer may use.
func (r reading) lends(t *task, l leaf) func(name string) bool {
	if r == literal {
		return func(name string) bool { return !builtIn(name) || !t.mentioned()[name] }
	}
	return func(name string) bool {
		isMethod := strings.Contains(name, ".")
		return !builtIn(name) && !cell.Unasked(name) && (!isMethod || !l.broken)
	}
}

// replay goes through the master up to a task, with the student's answers in their places.
// The student's other cells come first, so that any answer can use their helpers.
func (p *plan) replay(t *task, w *work, r reading) *draft {
	d, parts := &draft{files: map[string]string{}}, p.parts[:t.check+1]
	d.add(masterCell, debugging, everything)
	for i, part := range parts {
		if part.Kind == lesson.Code && part.Answer && w.answers[i] == nil {
			d.add(masterCell, part.Starter, everything)
		}
	}
	for _, l := range p.helpers(t, w, r) {
		if l.added() {
			d.add(l.number, l.Source, r.lends(t, l))
		} else { // its files are written in its own turn
			d.memory = d.memory.With(declared(l.number, l.Source).Only(r.lends(t, l)))
		}
	}
	for i, part := range parts {
		switch {
		case part.Kind != lesson.Code:
		case !part.Answer && part.Starter != "":
			d.add(masterCell, part.Solved, everything)
		case part.Answer && w.answers[i] != nil && (i == t.answer || !w.rejected[i]):
			p.replayAnswer(d, t, w, i, r)
		}
	}
	return d
}

// helpers are the cells that the student wrote in, the least trusted first. One that does not
// compile is used only if nothing else has the name, and then the fault is shown where it is.
func (p *plan) helpers(t *task, w *work, r reading) []leaf {
	found := slices.DeleteFunc(slices.Clone(w.leaves), func(l leaf) bool {
		if l.Kind != lesson.Code || l.added() {
			return !l.added()
		}
		part := p.parts[l.part]
		return l.Source == part.Starter || len(part.Declares) > 0 || part.Answer && l.part > t.check
	})
	here := len(w.leaves)
	if a := w.answers[t.answer]; a != nil {
		here = a.last().number
	}
	trust := func(l leaf) (rank, order int) {
		switch {
		case l.broken:
			return 0, l.number
		case r == sparing && (l.clashes || l.number > here):
			return 1, -l.number
		}
		return 2, l.number
	}
	slices.SortStableFunc(found, func(a, b leaf) int {
		rankA, orderA := trust(a)
		rankB, orderB := trust(b)
		return cmp.Or(rankA-rankB, orderA-orderB)
	})
	return found
}

// replayAnswer adds the attempt at a part. Of the cells that lead up to its last, the
// sparing reading takes only what the exercise asks for.
func (p *plan) replayAnswer(d *draft, t *task, w *work, part int, r reading) {
	a, asked := w.answers[part], askedFor(p.parts[part])
	cells := w.cellsOf(part)
	for _, broken := range []bool{true, false} {
		for _, l := range cells {
			if l.broken == broken && (!broken || part == t.answer) {
				d.memory = d.memory.With(declared(l.number, l.Source).Only(func(name string) bool {
					return slices.Contains(asked, name) || r == literal && !broken && r.lends(t, l)(name)
				}))
			}
		}
	}
	if last := a.last(); part == t.answer || last.part == part {
		d.add(last.number, last.Source, everything)
	}
}

// cellsOf lists a part's attempt. One in an added cell follows the part's own, since it may do no more than check again.
func (w *work) cellsOf(part int) []leaf {
	a := w.answers[part]
	if a.last().part == part {
		return a
	}
	return append(slices.DeleteFunc(slices.Clone(w.leaves), func(l leaf) bool { return l.part != part }), a...)
}

// vet goes down the notebook as a kernel would, and marks the added and copied cells that it would reject.
func (p *plan) vet(leaves []leaf) {
	memory, copies := declared(masterCell, debugging), map[int]int{}
	for _, l := range leaves {
		copies[l.part]++
	}
	for i := range leaves {
		l := &leaves[i]
		c, err := cell.Parse(l.number, l.Source)
		if l.Kind != lesson.Code || err != nil {
			continue
		}
		memory = memory.Obey(slices.DeleteFunc(c.Commands, func(c cell.Command) bool { return c.Verb != cell.Remove })...)
		own := c.Declared()
		if names := own.All(); names != nil && (l.added() || copies[l.part] > 1 && p.parts[l.part].Answer) {
			_, _, clash := memory.Compose(c)
			others := memory.Only(func(name string) bool { return !slices.Contains(names, name) })
			l.clashes, l.broken = clash != nil, !compiles(others, c)
		}
		if !l.broken && !l.clashes {
			memory = memory.With(own.Only(func(name string) bool { return !l.added() || !builtIn(name) }))
		}
	}
}

// compiles gives the benefit of the doubt to Go that only the interpreter refuses.
func compiles(memory cell.Memory, c *cell.Cell) bool {
	source, _, err := memory.Needed(c).Compose(c)
	if err == nil {
		_, err = check.Check("", source, true)
	}
	fault, isFault := errors.AsType[*worker.Fault](err)
	return err == nil || isFault && fault.Unsupported
}
