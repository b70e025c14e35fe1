package testtool

import (
	"os"
	"slices"
)

// longLessons take three quarters of the time that the course needs to run.
var longLessons = []string{"05", "10", "12", "14", "15"}

// InEveryEdition reports whether a test is to run all four editions of the named lesson. Of a long
// one it runs two, and the test on the other kernel the other two, unless $SAMUEL_EVERY_EDITION is set.
func InEveryEdition(lesson string) bool {
	return os.Getenv("SAMUEL_EVERY_EDITION") != "" || !slices.Contains(longLessons, lesson[:min(2, len(lesson))])
}
