package lite

import (
	"slices"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Link leads to a lesson, from the site's root.
type Link struct{ Title, Address string }

// Links lists each lesson once, in the given language if it has that edition.
func (s *Site) Links(lang message.Lang) (links []Link) {
	for _, e := range s.editions {
		translated := func(other edition) bool { return other.name == e.name && other.lang == lang }
		if e.lang == lang || !slices.ContainsFunc(s.editions, translated) {
			links = append(links, Link{e.Title, e.address()})
		}
	}
	return links
}
