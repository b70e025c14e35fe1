package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/message"
	"github.com/samuel/samuel/kernelext/view"
)

func (a *app) match() *cobra.Command {
	var games int
	cmd := a.command("match GAME A B", "command.match", func(cmd *cobra.Command, args []string) error {
		if a.moveTime < 0 {
			return message.Refusal("cli.flag.bad.other", "move-time", a.moveTime.String())
		}
		g, players, err := a.openGame(cmd, args)
		if err != nil {
			return err
		}
		if g.Players() != 2 {
			return message.Refusal("lab.alone")
		}
		m, bar := view.Match{A: args[1], B: args[2], Planned: games}, progress(games, a.lang.Text("command.match.progress"))
		s, err := arena.Match(cmd.Context(), g, players[0], players[1], games, game.NewDice(a.seed, 0), func(r arena.Result) {
			if r.Fault != nil && m.Forfeited == nil && cmd.Context().Err() == nil {
				_ = bar.Clear()
				fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Explain(r.Fault))
			}
			m.Add(r)
			_ = bar.Add(1)
		})
		if _ = bar.Clear(); err != nil {
			return err
		}
		low, high := s.Interval()
		return a.report(cmd, map[string]any{
			"wins": s.Wins, "draws": s.Draws, "losses": s.Losses, "forfeits": s.Forfeits, "opponent_forfeits": s.FoeForfeits,
			"score": s.Share(), "interval": []float64{low, high}, "seed": a.seed,
		}, a.painter().Duel(m).Text)
	})
	cmd.Flags().IntVar(&games, "games", 100, a.lang.Text("command.match.games"))
	cmd.Flags().DurationVar(&a.moveTime, "move-time", time.Duration(0), a.lang.Text("command.match.move-time"))
	a.withSeed(cmd)
	a.withJSON(cmd)
	return cmd
}
