package cell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Memory is what earlier cells declared, by kind and name. It is a value: its
// methods return a new one. The zero Memory is empty.
type Memory struct{ declarations []declaration }

// Compose returns the program that runs c, and the memory to keep if that
// program compiles. The program lacks the imports that no cell wrote, and may
// have unused ones. Its //line directives name each cell as Cell[3].
//
// Slips that only a cell can have, such as a missing %%, are refused. Any other
// bad syntax is left in the program, for the compiler to explain.
func (m Memory) Compose(c *Cell) (source string, next Memory, err error) {
	found, err := c.declarations()
	if err != nil {
		return header + directive(c.number, 1) + c.goText(), m, c.diagnose(err)
	}
	main := declaration{text: "func main() {}", cell: c.number, line: 1}
	next = m
	for _, d := range found {
		if d.kind != Func || d.names[0] != "main" {
			next = next.with(d)
		} else if c.mainLine > 0 && d.codeLine < c.mainLine {
			return "", m, c.errorAt(d.codeLine, c.code[d.codeLine-1], message.Refusal("cell.main.both"))
		} else {
			main = d
		}
	}
	if err := m.clash(c, found); err != nil {
		return "", m, err
	}
	var program strings.Builder
	program.WriteString(header)
	for _, d := range append(next.sorted(), main) {
		program.WriteString(directive(d.cell, d.line) + d.text + "\n")
	}
	return program.String(), next, nil
}

func directive(cell, line int) string { return fmt.Sprintf("//line Cell[%s]:%d\n", label(cell), line) }

// sorted orders by name, as GoNB does. It decides the order in which variables are set.
func (m Memory) sorted() []declaration {
	return slices.SortedFunc(slices.Values(m.declarations), func(a, b declaration) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.names[0], b.names[0]))
	})
}

// clash refuses a name that an earlier cell declared as another kind. The
// compiler would too, but it cannot say that the way out is %rm.
func (m Memory) clash(c *Cell, found []declaration) error {
	for _, d := range found {
		for _, old := range m.declarations {
			for _, name := range d.names {
				if old.kind != d.kind && old.kind != Import && d.kind != Import && slices.Contains(old.names, name) {
					cause := message.Refusal("cell.clash", name, old.kind.String(), label(old.cell))
					return c.errorAt(d.codeLine, c.code[d.codeLine-1], cause)
				}
			}
		}
	}
	return nil
}

func (m Memory) with(d declaration) Memory {
	for _, name := range d.names {
		m = m.without(d.kind, name)
	}
	return Memory{append(slices.Clip(m.declarations), d)}
}

// without drops the declaration of a name, and the names that cannot be parted
// from it. Only a constant that is not first in its group leaves the others standing.
func (m Memory) without(kind Kind, name string) Memory {
	var kept []declaration
	for _, d := range m.declarations {
		switch i := slices.Index(d.names, name); {
		case d.kind != kind || i < 0:
			kept = append(kept, d)
		case kind == Const && i > 0:
			kept = append(kept, d.blanked(i))
		}
	}
	return Memory{kept}
}

// blanked turns one constant of a group into _, so that iota still counts it.
func (d declaration) blanked(i int) declaration {
	start, length := d.offsets[i], len(d.names[i])
	d.text = d.text[:start] + "_" + strings.Repeat(" ", length-1) + d.text[start+length:]
	d.names = slices.Delete(slices.Clone(d.names), i, i+1)
	d.offsets = slices.Delete(slices.Clone(d.offsets), i, i+1)
	return d
}

// Obey returns the memory after the commands. Only %rm and %reset change it.
func (m Memory) Obey(commands ...Command) Memory {
	for _, command := range commands {
		switch command.Verb {
		case Reset:
			m = Memory{}
		case Remove:
			for _, name := range command.Args {
				m, _ = m.Forget(name)
			}
		}
	}
	return m
}

// Forget returns the memory without a name, and whether it had it. A method is
// named Type.Method, or Type~Method as in GoNB.
func (m Memory) Forget(name string) (Memory, bool) {
	for _, d := range m.sorted() {
		for _, spelling := range []string{name, strings.Replace(name, "~", ".", 1)} {
			if slices.Contains(d.names, spelling) {
				return m.without(d.kind, spelling), true
			}
		}
	}
	return m, false
}

// Names lists the remembered names of one kind, in order.
func (m Memory) Names(kind Kind) []string {
	var names []string
	for _, d := range m.declarations {
		if d.kind == kind {
			names = append(names, d.names...)
		}
	}
	slices.Sort(names)
	return names
}

// Declared returns what a cell declares, which is nothing if it is not Go.
func (c *Cell) Declared() Memory {
	_, own, _ := Memory{}.Compose(c)
	return own
}

// All lists the remembered names of every kind.
func (m Memory) All() []string {
	var names []string
	for _, d := range m.declarations {
		names = append(names, d.names...)
	}
	return names
}

// Only returns the memory without the declarations that have a name which is not wanted.
func (m Memory) Only(wanted func(name string) bool) Memory {
	return Memory{slices.DeleteFunc(slices.Clone(m.declarations), func(d declaration) bool {
		return slices.ContainsFunc(d.names, func(name string) bool { return !wanted(name) })
	})}
}

// With returns the memory with later declarations added. A name that is declared
// again as another kind replaces the old one, as after %rm.
func (m Memory) With(later Memory) Memory {
	for _, d := range later.declarations {
		for _, name := range d.names {
			m, _ = m.Forget(name)
		}
		m = m.with(d)
	}
	return m
}
