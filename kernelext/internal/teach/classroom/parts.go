package classroom

import (
	"errors"
	"io/fs"

	"github.com/samuel/samuel/kernelext/internal/teach/assign"
	"github.com/samuel/samuel/kernelext/internal/teach/locker"
	"github.com/samuel/samuel/kernelext/internal/teach/marking"
	"github.com/samuel/samuel/kernelext/internal/teach/tournament"
	"github.com/samuel/samuel/kernelext/internal/teach/watch"
)

// mountParts builds the parts of the class on c.portal, each after those that it needs.
// A part that has something to close gives it to the portal's OnClose.
func (c *Class) mountParts() error {
	// Students' files.
	work, err := locker.Mount(c.portal)
	if err != nil {
		return err
	}
	c.holdWork = work.Hold

	// Lessons and the grid.
	if c.lessons, err = assign.Load(c.options.Data, c.options.Shipped); err != nil {
		return err
	}
	c.lessons.Mount(c.portal)
	watch.Mount(c.portal, work, c.lessons)

	// Marks and the league.
	examples, err := fs.Sub(c.options.Shipped, "scripts")
	if err != nil {
		return err
	}
	return errors.Join(marking.Mount(c.portal, work, c.lessons.Sources, examples), tournament.Mount(c.portal))
}
