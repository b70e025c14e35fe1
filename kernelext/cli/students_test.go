package cli

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestTheStudentsHelpShowsOnlyWhatTheirBuildRuns(t *testing.T) {
	for _, lang := range []message.Lang{message.English, message.Spanish} {
		a := &app{lang: lang}
		lesson := a.lesson()
		a.describeForStudents(lesson)
		run, _, err := lesson.Find([]string{"run"})
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(lesson.Example + "\n" + run.Example) {
			if name := strings.Fields(line)[2]; name != "copy" && name != "run" {
				t.Errorf("the help offers %q", line)
			}
		}
	}
}
