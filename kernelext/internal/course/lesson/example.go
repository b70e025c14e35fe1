package lesson

import (
	"regexp"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Example returns a small master that works as it is, for a teacher to change.
func Example(lang message.Lang) string {
	if lang == message.Spanish {
		return spanishExample
	}
	return englishExample
}

var nameSetting = regexp.MustCompile(`(?m)^    lesson: .*$`)

// Renamed returns the text of one of the course's masters with another name in its
// header, so that work on a changed copy is never graded against the original.
func (m *Master) Renamed(name string) string {
	return nameSetting.ReplaceAllLiteralString(m.text, "    lesson: "+strconv.Quote(name))
}
