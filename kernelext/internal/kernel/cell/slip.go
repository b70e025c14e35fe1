package cell

import (
	"go/token"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Slip refuses a cell that Go may accept, but that cannot be what the student meant.
// Any other mistake is left for [Memory.Compose] and the compiler.
func (m Memory) Slip(c *Cell) error {
	source, _, err := m.Compose(c)
	if err != nil {
		return nil
	}
	if err := m.twin(c); err != nil {
		return err
	}
	return check.Numbers(c.Name(), source)
}

// twin refuses a new name that differs from a remembered one only in its capitals, and so
// leaves the old one at work. A cell that declares both, or uses the new one, means it.
func (m Memory) twin(c *Cell) error {
	own, _ := c.declarations() // a cell that is not Go declares nothing
	for i, d := range own {
		known := m.Names(d.kind)
		for _, name := range d.names {
			at := slices.IndexFunc(known, func(old string) bool { return strings.EqualFold(old, name) })
			if at < 0 || d.kind == Import || slices.Contains(known, name) || slices.Contains(Memory{own}.All(), known[at]) {
				continue
			}
			old, rest := known[at], Memory{slices.Delete(slices.Clone(own), i, i+1)}
			// Giving a function its capital mends the slip, and one that is built on the old one is a second function.
			meant := d.kind == Func && token.IsExported(bare(name)) && !token.IsExported(bare(old)) || Memory{own[i : i+1]}.uses(old)
			if !rest.uses(name) && (rest.uses(old) || !meant) {
				return c.errorAt(d.codeLine, c.code[d.codeLine-1], message.Refusal("cell.twin", name, old))
			}
		}
	}
	return nil
}

// bare returns a name without the type that comes before a method's.
func bare(name string) string { return name[strings.IndexByte(name, '.')+1:] }

// uses reports whether the declarations mention a name. A method is known by its spelling alone.
func (m Memory) uses(name string) bool {
	if method := bare(name); method != name {
		return slices.ContainsFunc(m.declarations, func(d declaration) bool { return strings.Contains(d.text, "."+method) })
	}
	return m.Mentions()[name]
}
