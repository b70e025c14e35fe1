package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
)

func (a *app) audit() *cobra.Command {
	var limit time.Duration
	cmd := a.command("audit GAME PLAYER", "command.audit", func(cmd *cobra.Command, args []string) error {
		if err := positive("time", limit); err != nil {
			return err
		}
		g, players, err := a.openGame(cmd, args)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), limit)
		defer cancel()
		v, err := audit.Run(ctx, g, players[0])
		if err != nil {
			return err
		}
		data := map[string]any{"unbeatable": v.Unbeatable(), "proven": v.Proven(), "positions": v.Positions}
		for seat, f := range v.Seats {
			finding := map[string]any{"losing_lines": f.LosingLines, "shortest_loss": nil}
			if f.LosingLines > 0 {
				finding["shortest_loss"] = append([]game.Move{}, f.ShortestLoss.Moves...)
			}
			if f.Fault != nil {
				finding["fault"] = a.lang.Explain(f.Fault)
			}
			data[[]string{"first", "second"}[seat]] = finding
		}
		if v.Doubt != nil {
			data["doubt"] = a.lang.Explain(v.Doubt)
		}
		return a.report(cmd, data, a.painter().Audit(args[1], g, v, false).Text)
	})
	cmd.Flags().DurationVar(&limit, "time", time.Minute, a.lang.Text("command.audit.time"))
	a.withSeed(cmd)
	a.withJSON(cmd)
	return cmd
}

func (a *app) policy() *cobra.Command {
	cmd := a.command("policy GAME PLAYER", "command.policy", func(cmd *cobra.Command, args []string) error {
		g, players, err := a.openGame(cmd, args)
		if err != nil {
			return err
		}
		states, err := game.Positions(g, audit.MaxPositions)
		if err != nil {
			return err
		}
		var lines []string
		policy, doubt := map[string][]game.Move{}, audit.Suspicion(players[0])
		for _, s := range states {
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			if doubt = cmp.Or(audit.RulesDoubt(s), doubt); game.Over(s) {
				continue
			}
			moves, err := audit.Choices(players[0], s)
			if errors.Is(err, audit.ErrErratic) || errors.Is(err, audit.ErrTooManyChoices) {
				doubt = err
			} else if err != nil {
				return failure{err}
			}
			policy[s.String()] = moves
			lines = append(lines, s.String()+"  "+strings.Trim(fmt.Sprint(moves), "[]"))
		}
		if doubt != nil {
			a.teller(cmd)("command.policy.partial", doubt)
		}
		return a.report(cmd, policy, strings.Join(lines, "\n"))
	})
	a.withSeed(cmd)
	a.withJSON(cmd)
	return cmd
}
