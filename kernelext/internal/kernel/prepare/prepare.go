// Package prepare is what every kernel does before a cell runs. It lets any cell be run first, by
// borrowing the declarations that it lacks from the cells above it in the saved notebook, and it
// refuses the slips that are legal Go. It runs nothing, and reads only through the host's files.
package prepare

import (
	"errors"
	"go/types"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Request is a cell that is about to run.
type Request struct {
	// ID is the cell's in the notebook, if the front end gave it.
	ID, Text string
	Cell     *cell.Cell
	// Memory is what the kernel remembers, after the cell's own %rm and %reset.
	Memory cell.Memory
	// Removed are the names that the student has had the kernel forget. They are not borrowed back.
	Removed []string
}

// Removed returns the names that stay forgotten after a cell's commands. %reset is a fresh start, and leaves none.
func Removed(before []string, c *cell.Cell) []string {
	names := slices.Clip(before)
	for _, command := range c.Commands {
		switch command.Verb {
		case cell.Reset:
			names = nil
		case cell.Remove:
			names = append(names, command.Args...)
		}
	}
	return names
}

// A Loan is what a cell borrows. The kernel remembers it as it would a cell that had run.
type Loan struct {
	cell.Memory
	// shown are the names that come from cells which are not folded.
	shown []string
}

// Note tells the student what was borrowed. It is empty if that is no more than a checker.
func (l Loan) Note(lang message.Lang) string {
	if len(l.shown) == 0 {
		return ""
	}
	return lang.Text("cell.borrowed", strings.Join(l.shown, ", "), len(l.shown))
}

// Cell returns what a cell must borrow, or the reason not to run it: a slip, or another cell that must run first.
func Cell(h host.Host, r Request) (Loan, error) {
	var lacking []string
	if !slices.ContainsFunc(r.Cell.Commands, func(c cell.Command) bool { return c.Verb == cell.Reset }) {
		lacking = r.Memory.Lacks(r.Cell) // a cell with %reset asks to stand alone
	}
	absent := absentScripts(h.Files, r.Cell)
	var loan Loan
	if len(absent) > 0 || slices.ContainsFunc(lacking, isStudents) {
		s := stockOf(read(h.Files, h.Notebook).above(r.ID, r.Text))
		for _, file := range absent {
			if writer, ok := s.writers[file]; ok {
				return Loan{}, message.Refusal("cell.first.file", file, writer.where(), firstLine(string(writer.Source)))
			}
		}
		var err error
		if loan, err = s.lend(r, lacking); err != nil {
			return Loan{}, err
		}
	}
	return loan, r.Memory.With(loan.Memory).Slip(r.Cell)
}

// isStudents reports whether a name is neither Go's own nor a package's that needs no import.
func isStudents(name string) bool {
	return types.Universe.Lookup(name) == nil && !slices.ContainsFunc(library.Paths(), func(p string) bool { return library.Name(p) == name })
}

// absentScripts returns the files that a cell gives to lab.Script and that are not there.
func absentScripts(files host.Files, c *cell.Cell) (absent []string) {
	for _, found := range regexp.MustCompile(`(?m)^(?:[^/\n]|/[^/\n])*?\blab\.Script\("([^"]+)"\)`).FindAllStringSubmatch(c.Go(), -1) {
		if _, err := files.Read(found[1], worker.MaxSource); errors.Is(err, fs.ErrNotExist) {
			absent = append(absent, path.Clean(found[1]))
		}
	}
	return absent
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// where says in which part of the notebook the student finds a cell.
func (c savedCell) where() error {
	if c.title == "" {
		return message.Refusal("cell.first.above")
	}
	return message.Refusal("cell.first.under", c.title)
}

// A stock is what some cells would leave behind if they ran in order.
type stock struct {
	memory cell.Memory
	// declarers has the last cell to declare each name, and writers the last to write each file.
	declarers, writers map[string]savedCell
	// broken are the names whose last cell is not Go. An older declaration must not stand in for it.
	broken map[string]bool
}

// stockOf leaves out a name that several cells declare, unless the borrower is placed below them all.
func stockOf(cells []savedCell, placed bool) stock {
	s := stock{declarers: map[string]savedCell{}, writers: map[string]savedCell{}, broken: map[string]bool{}}
	doubtful := map[string]bool{}
	declare := func(name string, in savedCell, broken bool) {
		_, again := s.declarers[name]
		doubtful[name] = again && !placed
		s.declarers[name], s.broken[name] = in, broken && !doubtful[name]
	}
	for _, saved := range cells {
		c, err := cell.Parse(cell.Unrun, string(saved.Source))
		if err != nil || !c.Parses() {
			for name := range cell.Headings(string(saved.Source)) {
				declare(name, saved, true)
			}
			continue
		}
		for _, command := range c.Commands {
			if command.Verb == cell.WriteFile {
				s.writers[path.Clean(command.Args[0])] = saved
			}
		}
		own := c.Declared()
		for _, name := range own.All() {
			declare(name, saved, false)
		}
		s.memory = s.memory.Obey(c.Commands...).With(own)
	}
	s.memory = s.memory.Only(func(name string) bool { return !doubtful[name] })
	return s
}

func (s stock) lend(r Request, lacking []string) (Loan, error) {
	offered := func(name string) bool { return !slices.Contains(r.Removed, name) }
	borrowed, sought := r.Memory.Borrow(s.memory.Only(offered), lacking)
	for _, name := range sought {
		if s.broken[name] && offered(name) {
			return Loan{}, s.runFirst(name)
		}
	}
	if len(borrowed.All()) == 0 {
		return Loan{}, nil
	}
	// A mistake in what is borrowed is best explained by its own cell, where the student can see it.
	nothing, _ := cell.Parse(cell.Unrun, "")
	source, _, _ := r.Memory.With(borrowed).Needed(nothing, borrowed.All()...).Compose(nothing) // an empty cell has no slips
	_, err := check.Check(nothing.Name(), source, true)
	if fault, ok := errors.AsType[*worker.Fault](err); ok && !fault.Unsupported {
		if name := borrowed.At(fault.Line, fault.Source); name != "" {
			return Loan{}, s.runFirst(name)
		}
		return Loan{}, nil
	}
	loan, own := Loan{Memory: borrowed}, r.Cell.Declared().All()
	for _, name := range sought {
		if slices.Contains(borrowed.All(), name) && !s.declarers[name].Metadata.Jupyter.Folded && !slices.Contains(own, name) {
			loan.shown = append(loan.shown, name)
		}
	}
	return loan, nil
}

// runFirst sends the student to the cell that declares a name.
func (s stock) runFirst(name string) error {
	c := s.declarers[name]
	line, ok := cell.Headings(string(c.Source))[name]
	if !ok || c.Metadata.Jupyter.Folded {
		line = firstLine(string(c.Source))
	}
	return message.Refusal("cell.first.name", name, c.where(), line)
}
