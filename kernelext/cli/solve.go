package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type solution struct {
	Position string `json:"position"`
	Score    int    `json:"score"`
	Nodes    int    `json:"nodes"`
}

func (a *app) solve() *cobra.Command {
	var limit time.Duration
	cmd := a.command("solve GAME", "solve.command", func(cmd *cobra.Command, args []string) error {
		g, solve, err := openSolver(args[0])
		if err != nil {
			return err
		}
		if err := positive("time", limit); err != nil {
			return err
		}
		var number, refused, unsolved int
		err = textfile.EachLine(cmd.Context(), cmd.InOrStdin(), func(line string) error {
			number++
			words := strings.Fields(line)
			if len(words) == 0 {
				return nil
			}
			s, err := solveWithin(cmd.Context(), limit, g, solve, words[0])
			switch {
			case err == nil || cmd.Context().Err() != nil:
				return a.report(cmd, s, fmt.Sprint(s.Position, " ", s.Score, " ", s.Nodes))
			case message.Refused(err):
				refused++
			default:
				unsolved++
			}
			a.teller(cmd)("solve.line", strconv.Itoa(number), err)
			return nil
		})
		switch {
		case err == nil && refused > 0:
			return message.Refusal("solve.left", refused+unsolved)
		case err == nil && unsolved > 0:
			return message.Failure("solve.left", unsolved)
		}
		return err
	})
	cmd.Flags().DurationVar(&limit, "time", time.Minute, a.lang.Text("solve.flag.time"))
	a.withJSON(cmd)
	return cmd
}

func openSolver(name string) (game.Game, games.Solver, error) {
	g, err := games.Open(name)
	if _, unknown := errors.AsType[*game.NameError](err); err != nil && !unknown {
		return nil, nil, err
	}
	if err == nil && games.Of(g).Solver != nil {
		return g, games.Of(g).Solver(), nil
	}
	return nil, nil, message.Refusal("solve.game", name)
}

func solveWithin(ctx context.Context, limit time.Duration, g game.Game, solve games.Solver, text string) (solution, error) {
	const longest = 200 // no position is near it, and a refusal would quote the whole word
	if len(text) > longest {
		return solution{}, message.Refusal("solve.long")
	}
	state, err := g.Parse(text)
	if err != nil {
		return solution{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	score, nodes, err := solve(ctx, state)
	if errors.Is(err, context.DeadlineExceeded) {
		err = message.Failure("solve.deadline", text, limit.String(), nodes)
	}
	return solution{text, score, nodes}, err
}
