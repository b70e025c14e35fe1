//go:build !students

package lesson

import _ "embed"

var (
	//go:embed examples/en.md
	englishExample string
	//go:embed examples/es.md
	spanishExample string
)
