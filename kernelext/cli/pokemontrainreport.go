package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/pokemon/trainrun"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A trainingWatch shows a run's progress: a bar for each stage, and a line for each checkpoint.
type trainingWatch struct {
	app    *app
	cmd    *cobra.Command
	folder *trainrun.Folder
	plan   *learn.Plan

	begun bool
	// stage is the last that was announced, and points counts the checkpoints that have been.
	stage  string
	points int
	bar    *progressbar.ProgressBar
}

func (w *trainingWatch) hear(p learn.Progress) {
	if !w.begun {
		key := message.Key("learn.starting")
		if w.folder.Resumed() { // its points were told when they were made
			key, w.points = "learn.resuming", len(p.Curve)
		}
		w.app.teller(w.cmd)(key, w.folder.Dir, strconv.FormatUint(w.plan.Seed, 10))
		w.begun = true
	}
	if w.folder.Reloading(p) {
		return
	}
	if stage := fmt.Sprint(p.Round, p.Training); stage != w.stage {
		w.clear()
		w.announce(p)
		w.stage, w.bar = stage, progress(p.Total, "")
	}
	for ; w.points < len(p.Curve); w.points++ {
		w.clear()
		fmt.Fprintln(w.cmd.ErrOrStderr(), "  "+w.app.painter().Checkpoint(p.Curve[w.points]).Text)
	}
	_ = w.bar.Set(p.Done) // a bar that cannot be drawn is no loss
}

// announce says what is left of a stage, whose first game or step in this run p reports.
func (w *trainingWatch) announce(p learn.Progress) {
	key := message.Key("learn.stage.games")
	if p.Training {
		key = "learn.stage.steps"
	}
	if p.Round == 0 {
		w.app.teller(w.cmd)(message.In(key, "first"), p.Total-p.Done+1)
		return
	}
	w.app.teller(w.cmd)(key, p.Total-p.Done+1, p.Round, w.plan.Rounds)
}

func (w *trainingWatch) clear() {
	if w.bar != nil {
		_ = w.bar.Clear()
	}
}

func pointData(p learn.Point) map[string]any {
	s := p.HeldOut
	data := map[string]any{
		"round": p.Round, "step": p.Step, "training_value_loss": p.Training.Value, "training_policy_loss": p.Training.Policy,
		"held_out": nil,
	}
	if s.Games > 0 {
		data["held_out"] = map[string]any{
			"games": s.Games, "positions": s.Positions, "net_loss": s.Net.Loss, "net_accuracy": s.Net.Accuracy,
			"rules_loss": s.Rules.Loss, "rules_accuracy": s.Rules.Accuracy, "gain_interval": s.Gain,
			"policy_loss": s.PolicyLoss, "agreement": s.Agreement,
		}
	}
	return data
}

func (t *netTraining) report(folder *trainrun.Folder, out string, net *neural.Net, curve []learn.Point, took time.Duration) error {
	curves := t.app.painter().TrainingRun(curve)
	page, err := folder.WriteCurves(t.app.lang, curves)
	if err != nil {
		return err
	}
	points := make([]map[string]any, len(curve))
	for i, p := range curve {
		points[i] = pointData(p)
	}
	data := map[string]any{"out": out, "page": page, "seed": t.Seed, "parameters": net.Size(), "seconds": inSeconds(took), "curve": points}
	lines := []string{curves.Text, "", t.app.lang.Text("learn.written", out, net.Size(), page)}
	lines = append(lines, t.app.peakMemory(data)...)
	return t.app.report(t.cmd, data, strings.Join(lines, "\n"))
}
