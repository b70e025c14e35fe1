package assign

import (
	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Links lists the open lessons for a student who reads lang.
func (l *Lessons) Links(lang message.Lang) ([]lite.Link, error) {
	s := l.now.Load()
	if len(s.open) == 0 {
		return nil, nil
	}
	site, err := s.site()
	if err != nil {
		return nil, err
	}
	return site.Links(lang), nil
}
