package kernel

import (
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/kernel/prepare"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// prepare refuses a slip, or else remembers what a cell borrows from those above it, and says so.
func (s *Session) prepare(id, text string, c *cell.Cell, screen display.Screen) error {
	loan, err := prepare.Cell(s.host, prepare.Request{ID: id, Text: text, Cell: c, Memory: s.memory, Removed: s.removed})
	if err != nil {
		return err
	}
	s.memory = s.memory.With(loan.Memory)
	if note := loan.Note(s.lang()); note != "" {
		v := view.Painter{Lang: s.lang()}.Note(note)
		return screen.Show(display.Frame{HTML: v.HTML, Text: v.Text})
	}
	return nil
}
