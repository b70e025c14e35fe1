package cli

import (
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) commands() []*cobra.Command {
	lesson := a.lesson()
	lesson.AddCommand(a.lessonCopy())
	if studentsBuild {
		a.describeForStudents(lesson)
	}
	return []*cobra.Command{
		// one line for each command
		a.lab(),
		a.doctor(),
		a.kernel(),
		a.hubServer(),
		a.train(),
		a.patterns(),
		a.policy(),
		a.audit(),
		a.solve(),
		a.match(),
		a.league(),
		a.play(),
		a.perft(),
		a.uci(),
		a.pgn(),
		a.pokemon(),
		a.run(),
		a.script(),
		a.serve(),
		lesson,
		forTeachers(a.grade()),
		a.completion(),
	}
}

// describeForStudents makes the help of "lesson" speak only of what the students' build can do.
func (a *app) describeForStudents(lesson *cobra.Command) {
	own := a.command("lesson", "lesson.students", nil)
	lesson.Short, lesson.Example = own.Short, own.Example
	for _, cmd := range lesson.Commands() {
		if cmd.Name() == "run" {
			cmd.Example = own.Example
		}
	}
}

// forTeachers marks a command that needs the masters. The students' build hides it, and says why it cannot run.
func forTeachers(cmd *cobra.Command) *cobra.Command {
	if studentsBuild {
		cmd.Hidden = true
		cmd.RunE = func(cmd *cobra.Command, _ []string) error {
			return message.Refusal("launch.students-build", cmd.CommandPath())
		}
	}
	return cmd
}
