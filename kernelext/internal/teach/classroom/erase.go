package classroom

import (
	"cmp"
	"net/http"
)

// erase takes the students that the path names off the disk. One who cannot be erased whole stays on the roll, for another try.
func (c *Class) erase(_ http.ResponseWriter, r *http.Request) (any, error) {
	chosen, err := c.chosen(r)
	if err == nil {
		err = c.unlist(chosen)
	}
	if err != nil {
		return nil, err
	}
	return object{"students": len(chosen)}, cmp.Or(together(chosen, c.expel), c.store.scrub())
}

func (c *Class) expel(s *student) error {
	s.interrupt()
	return c.portal.Erase(s.id, func() error { return c.strikeOff(s) })
}

func (c *Class) strikeOff(s *student) error {
	s.saving.Lock()
	defer s.saving.Unlock()
	if err := c.store.remove(s.id); err != nil {
		return err
	}
	s.removed = true
	c.recognise(s, s.snapshot().Browsers, nil)
	c.forget(s)
	return nil
}
