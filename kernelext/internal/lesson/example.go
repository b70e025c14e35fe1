package lesson

import (
	_ "embed"

	"github.com/samuel/samuel/kernelext/internal/message"
)

var (
	//go:embed examples/en.md
	englishExample string
	//go:embed examples/es.md
	spanishExample string
)

// Example returns a small master that works as it is, for a teacher to change.
func Example(lang message.Lang) string {
	if lang == message.Spanish {
		return spanishExample
	}
	return englishExample
}
