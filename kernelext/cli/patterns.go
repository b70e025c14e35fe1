package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/ntuple"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// patternsMethod is the one --method that fills no Q-table.
const patternsMethod = "patterns"

// tableMethod is [qlearn.Method], whose refusal also offers patterns where they can be learned.
func tableMethod(name string, g game.Game) (qlearn.Settings, error) {
	settings, err := qlearn.Method(name, g)
	if unknown, ok := errors.AsType[*game.NameError](err); ok {
		if games.Of(g).Weighted {
			unknown.Known = nil
		}
		if _, grid := g.Start().(game.Grid); grid && g.Players() == 2 {
			unknown.Known = append(unknown.Known, patternsMethod)
		}
	}
	return settings, err
}

func (a *app) trainPatterns(cmd *cobra.Command, g game.Game, t training) error {
	if cmd.Flags().Changed("reward") {
		return message.Refusal("patterns.train.reward")
	}
	if err := required(cmd, "episodes"); err != nil {
		return err
	}
	if err := t.check(g); err != nil {
		return err
	}
	n, err := ntuple.New(g, nil)
	if err != nil {
		return err
	}
	start, dice, bar := time.Now(), game.NewDice(a.seed, 0), progress(t.episodes, a.lang.Text("command.train.progress"))
	for n.Games() < t.episodes && cmd.Context().Err() == nil {
		n.Train(1, dice)
		_ = bar.Add(1)
	}
	took := time.Since(start)
	if _ = bar.Clear(); cmd.Context().Err() != nil {
		return cmd.Context().Err()
	}
	text := a.lang.Text("command.train.done", a.seconds(took)) + "\n" + a.painter().PatternCounts(n)
	if t.out != "" {
		if err := agents.SavePatterns(textfile.Local(), t.out, n); err != nil {
			return err
		}
		text += "\n" + a.lang.Text("command.train.saved", t.out)
	}
	met, _ := n.Weights()
	return a.report(cmd, map[string]any{
		"episodes": n.Games(), "states": 0, "epsilon": ntuple.Epsilon, "patterns": len(n.Patterns()), "fillings": met,
		"seconds": inSeconds(took), "seed": a.seed,
	}, text)
}

func (a *app) patterns() *cobra.Command {
	var number int
	cmd := a.command("patterns GAME AGENT", "patterns.command", func(cmd *cobra.Command, args []string) error {
		g, err := a.openRules(cmd, args[0])
		if err != nil {
			return err
		}
		n, err := agents.LoadPatterns(textfile.Local(), args[1], g)
		if e, ok := errors.AsType[*agentfile.Error](err); ok && e.Problem == agentfile.OtherKind {
			return message.Refusal("patterns.command.none", args[1])
		} else if err != nil {
			return err
		}
		if !cmd.Flags().Changed("pattern") {
			number = n.Weightiest()
		}
		best, worst, err := n.Extremes(number, view.Fillings)
		if err != nil {
			return err
		}
		return a.report(cmd, map[string]any{
			"episodes": n.Games(), "patterns": len(n.Patterns()), "pattern": number, "squares": n.Patterns()[number-1],
			"best": fillingsData(best), "worst": fillingsData(worst),
		}, a.painter().PatternCounts(n)+"\n"+a.painter().Pattern(args[1], n, number, best, worst).Text)
	})
	cmd.Flags().IntVar(&number, "pattern", 0, a.lang.Text("patterns.command.pattern"))
	a.withJSON(cmd)
	return cmd
}

func fillingsData(fillings []ntuple.Filling) []map[string]any {
	data := []map[string]any{}
	for _, f := range fillings {
		var holds []string
		for _, kind := range f.Holds {
			holds = append(holds, view.KindText(kind))
		}
		data = append(data, map[string]any{"holds": holds, "turn": []string{"first", "second"}[f.Turn], "weight": f.Weight})
	}
	return data
}
