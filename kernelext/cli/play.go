package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/play"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func (a *app) play() *cobra.Command {
	var second bool
	var position string
	cmd := a.command("play GAME PLAYER", "command.play", func(cmd *cobra.Command, args []string) error {
		g, players, err := a.openGame(cmd, args)
		if err != nil {
			return err
		}
		start := g.Start()
		if cmd.Flags().Changed("position") {
			if start, err = g.Parse(position); err != nil {
				return err
			}
		}
		screen := display.Terminal(cmd.InOrStdin(), cmd.OutOrStdout())
		table := play.Table{
			Start: start, Person: start.Turn(), Foe: players[0], Name: args[1], Dice: game.NewDice(a.seed, 0), Lang: a.lang,
			Ask: func(prompt string) (string, error) { return display.AskUntil(cmd.Context(), screen, prompt) },
			Show: func(v view.View, interim bool) {
				if !interim && cmd.Context().Err() == nil {
					fmt.Fprintf(cmd.OutOrStdout(), "\n%s\n", v.Text)
				}
			},
		}
		if second && g.Players() == 2 {
			table.Person = start.Turn().Other()
		}
		_, err = table.Play()
		return cmp.Or(err, cmd.Context().Err())
	})
	cmd.Flags().BoolVar(&second, "second", false, a.lang.Text("command.play.second"))
	cmd.Flags().StringVar(&position, "position", "", a.lang.Text("command.play.position"))
	a.withSeed(cmd)
	return cmd
}
