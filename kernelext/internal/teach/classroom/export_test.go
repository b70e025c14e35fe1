package classroom

import (
	"github.com/samuel/samuel/kernelext/internal/teach/assign"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
)

func (c *Class) Portal() *portal.Portal   { return c.portal }
func (c *Class) Lessons() *assign.Lessons { return c.lessons }
