package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/scorebook"
)

// chessOptions are the flags that match takes only for chess.
type chessOptions struct {
	jobs      int
	pgn       string
	fromStart bool
}

func (a *app) withChessFlags(cmd *cobra.Command, o *chessOptions) {
	cmd.Flags().IntVar(&o.jobs, "jobs", 1, a.lang.Text("chess.flag.jobs"))
	cmd.Flags().StringVar(&o.pgn, "pgn", "", a.lang.Text("chess.flag.pgn"))
	cmd.Flags().BoolVar(&o.fromStart, "from-start", false, a.lang.Text("chess.flag.from-start"))
}

func refuseChessFlags(cmd *cobra.Command) error {
	for _, name := range []string{"jobs", "pgn", "from-start"} {
		if cmd.Flags().Changed(name) {
			return message.Refusal("chess.flag.only", name)
		}
	}
	return nil
}

// chessMatch plays t's match, with the given players at the first table and new ones at each of the others.
func (a *app) chessMatch(cmd *cobra.Command, o chessOptions, first [2]game.Player, t *tally) (err error) {
	if err := cmp.Or(within("jobs", o.jobs, 1, maxJobs), notEmpty(cmd, "pgn")); err != nil {
		return err
	}
	series := arena.Series{Game: chess.Game{}, Games: t.Planned, Seed: a.seed, MoveTime: a.moveTime}
	if !o.fromStart {
		series.Openings = chess.Openings()
	}
	tables := [][2]game.Player{first}
	for len(tables) < min(o.jobs, t.Planned) {
		_, players, err := a.openGame(cmd, []string{series.Game.Name(), t.A, t.B})
		if err != nil {
			return err
		}
		tables = append(tables, [2]game.Player(players))
	}
	if !cmd.Flags().Changed("pgn") {
		return series.Play(cmd.Context(), tables, func(_ int, r arena.Result) error { t.add(r); return nil })
	}
	book, err := scorebook.Create(o.pgn, [2]string{t.A, t.B}, a.lang)
	if err != nil {
		return err
	}
	err = series.Play(cmd.Context(), tables, func(number int, r arena.Result) error {
		t.add(r)
		return book.Add(number, r)
	})
	if _ = t.bar.Clear(); book.Games() > 0 {
		a.teller(cmd)("chess.match.written", book.Games(), o.pgn)
	}
	return errors.Join(err, book.Close())
}
