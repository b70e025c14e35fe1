package cli

import (
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) commands() []*cobra.Command {
	lesson := a.lesson()
	lesson.AddCommand(a.lessonCopy())
	return []*cobra.Command{
		// one line for each command
		a.lab(),
		a.doctor(),
		a.kernel(),
		a.hubServer(),
		a.train(),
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
