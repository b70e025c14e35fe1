package cli

import "github.com/spf13/cobra"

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
		a.grade(),
		a.completion(),
	}
}
