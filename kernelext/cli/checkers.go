package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// trainCheckers trains Samuel's learner, as no table could hold the game.
func (a *app) trainCheckers(cmd *cobra.Command, t training) error {
	for _, flag := range []string{"method", "reward"} {
		if cmd.Flags().Changed(flag) {
			return message.Refusal("command.train.checkers-flag", flag)
		}
	}
	if !cmd.Flags().Changed("episodes") {
		t.episodes = checkers.UsualGames
	}
	if err := t.check(checkers.Game{}); err != nil {
		return err
	}
	var learner checkers.Learner
	start, dice, bar := time.Now(), game.NewDice(a.seed, 0), progress(t.episodes, a.lang.Text("command.train.progress"))
	for learner.Games < t.episodes && cmd.Context().Err() == nil {
		learner.Train(1, dice)
		_ = bar.Add(1)
	}
	took := time.Since(start)
	if _ = bar.Clear(); cmd.Context().Err() != nil {
		return cmd.Context().Err()
	}
	text := a.painter().Weights("Samuel", &learner, 0).Text + "\n" + a.lang.Text("command.train.done", a.seconds(took))
	if t.out != "" {
		if err := agents.SaveWeights(textfile.Local(), t.out, &learner); err != nil {
			return err
		}
		text += "\n" + a.lang.Text("command.train.saved", t.out)
	}
	weights := map[string]float64{}
	for f, name := range checkers.FeatureNames() {
		weights[name] = learner.Weights[f]
	}
	return a.report(cmd, map[string]any{
		"episodes": learner.Games, "states": 0, "epsilon": checkers.Epsilon, "weights": weights, "seconds": inSeconds(took), "seed": a.seed,
	}, text)
}
