package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type training struct {
	episodes                   int
	rules, method, reward, out string
}

func (a *app) train() *cobra.Command {
	var t training
	cmd := a.command("train GAME", "command.train", func(cmd *cobra.Command, args []string) error {
		t.rules = args[0]
		g, err := a.openRules(cmd, t.rules)
		if err != nil {
			return err
		}
		if strings.EqualFold(t.method, patternsMethod) {
			return a.trainPatterns(cmd, g, t)
		}
		if games.Of(g).Weighted {
			return a.trainCheckers(cmd, t)
		}
		agent, err := a.newAgent(cmd, g, t)
		if err != nil {
			return err
		}
		const batch = 5000
		start, dice, bar := time.Now(), game.NewDice(a.seed, 0), progress(t.episodes, a.lang.Text("command.train.progress"))
		for left := t.episodes; left > 0 && err == nil; left -= batch {
			if err = agent.Train(min(left, batch), dice); err == nil {
				err = cmd.Context().Err()
			}
			_ = bar.Add(min(left, batch))
		}
		took := time.Since(start)
		if _ = bar.Clear(); err != nil {
			return err
		}
		text := a.painter().Status(a.lang.Text("command.train.done", a.seconds(took)), agent).Text
		if agent.Game().Players() == 1 {
			text += "\n" + a.painter().Heatmap(args[0], agent, agent.Game().Start()).Text
		}
		if t.out != "" {
			if err := agents.SaveAgent(textfile.Local(), t.out, agent); err != nil {
				return err
			}
			text += "\n" + a.lang.Text("command.train.saved", t.out)
		}
		return a.report(cmd, map[string]any{
			"episodes": agent.Episodes(), "states": agent.States(), "epsilon": agent.Epsilon(), "seconds": inSeconds(took), "seed": a.seed,
		}, text)
	})
	cmd.Flags().IntVar(&t.episodes, "episodes", 0, a.lang.Text("command.train.episodes"))
	cmd.Flags().StringVar(&t.method, "method", "classic", a.lang.Text("command.train.method"))
	cmd.Flags().StringVar(&t.reward, "reward", "", a.lang.Text("command.train.reward"))
	cmd.Flags().StringVar(&t.out, "out", "", a.lang.Text("command.train.out"))
	a.withSeed(cmd)
	a.withJSON(cmd)
	return cmd
}

// newAgent refuses all that it can before any time is spent on training.
func (a *app) newAgent(cmd *cobra.Command, g game.Game, t training) (*qlearn.Agent, error) {
	if err := required(cmd, "episodes"); err != nil {
		return nil, err
	}
	if err := t.check(g); err != nil {
		return nil, err
	}
	settings, err := tableMethod(t.method, g)
	if err != nil {
		return nil, err
	}
	agent, err := qlearn.New(g, settings)
	if err != nil || t.reward == "" {
		return agent, err
	}
	script, err := a.openScript(cmd, t.reward, "Reward")
	if err != nil {
		return nil, err
	}
	return agent, agent.UseReward(script.Rewards)
}

// check refuses a number of games or a file that would only fail after the training.
func (t training) check(g game.Game) error {
	if err := qlearn.CheckEpisodes(t.episodes); err != nil {
		return err
	}
	if t.out == "" {
		return nil
	}
	if info, err := os.Stat(t.out); (err != nil || !info.IsDir()) && !strings.EqualFold(filepath.Ext(t.out), ".agent") {
		return message.Refusal("command.train.extension", t.out)
	}
	out := agents.Output(textfile.Local(), t.out, g)
	out.Inputs = []string{t.rules, t.reward}
	_, err := os.Stat(filepath.Dir(t.out))
	return cmp.Or(err, out.Check())
}

// seconds writes a time for a person, to the millisecond.
func (a *app) seconds(d time.Duration) string {
	return a.lang.Number(inSeconds(d.Round(time.Millisecond)))
}

// inSeconds divides once. [time.Duration.Seconds] adds two parts, and so makes 2.9939999999999998 of 2.994.
func inSeconds(d time.Duration) float64 { return float64(d) / float64(time.Second) }
