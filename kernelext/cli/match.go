package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/view"
)

func (a *app) match() *cobra.Command {
	var games int
	var options chessOptions
	cmd := a.command("match GAME A B", "command.match", func(cmd *cobra.Command, args []string) error {
		if a.moveTime < 0 {
			return message.Refusal("cli.flag.bad.other", "move-time", a.moveTime.String())
		}
		if err := game.CheckRange("games", games, 1, arena.MaxGames); err != nil {
			return err
		}
		g, players, err := a.openGame(cmd, args)
		if err != nil {
			return err
		}
		if g.Players() != 2 {
			return message.Refusal("lab.alone")
		}
		t := &tally{Match: view.Match{A: args[1], B: args[2], Planned: games}, app: a, cmd: cmd}
		t.bar = progress(games, a.lang.Text("command.match.progress"))
		t.tellForfeit = a.forfeitTeller(cmd, t.bar)
		if g == (chess.Game{}) {
			err = a.chessMatch(cmd, options, [2]game.Player(players), t)
		} else if err = refuseChessFlags(cmd); err == nil {
			_, err = arena.Match(cmd.Context(), g, players[0], players[1], games, game.NewDice(a.seed, 0), t.add)
		}
		if _ = t.bar.Clear(); err != nil {
			return err
		}
		return t.report()
	})
	cmd.Flags().IntVar(&games, "games", 100, a.lang.Text("command.match.games"))
	cmd.Flags().DurationVar(&a.moveTime, "move-time", time.Duration(0), a.lang.Text("command.match.move-time"))
	a.withChessFlags(cmd, &options)
	a.withSeed(cmd)
	a.withJSON(cmd)
	return cmd
}

// A tally follows a match for the person who waits for it.
type tally struct {
	view.Match
	app *app
	cmd *cobra.Command
	bar *progressbar.ProgressBar

	tellForfeit func(game int, loser string, fault error)
}

// add counts a game, and explains a forfeit at once.
func (t *tally) add(r arena.Result) {
	if t.Add(r); r.Fault != nil {
		loser := t.A
		if r.Points() > 0 {
			loser = t.B
		}
		t.tellForfeit(t.Games(), loser, r.Fault)
	}
	_ = t.bar.Add(1)
}

func (t *tally) report() error {
	t.Forfeited = nil // add has explained it
	text := t.app.painter().Duel(t.Match).Text
	for i, count := range []int{t.Forfeits, t.FoeForfeits} {
		if count > 0 {
			text += "\n" + t.app.lang.Text("command.match.forfeits", []string{t.A, t.B}[i], count)
		}
	}
	low, high := t.Interval()
	return t.app.report(t.cmd, map[string]any{
		"wins": t.Wins, "draws": t.Draws, "losses": t.Losses, "forfeits": t.Forfeits, "opponent_forfeits": t.FoeForfeits,
		"score": t.Share(), "interval": []float64{low, high}, "seed": t.app.seed,
	}, text)
}
