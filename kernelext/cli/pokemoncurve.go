package cli

import (
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/view"
)

// A trainingWatch shows a run's progress: a bar for each stage, and a line for each checkpoint.
type trainingWatch struct {
	app    *app
	cmd    *cobra.Command
	folder *runFolder
	plan   *learn.Plan

	begun bool
	last  learn.Progress
	bar   *progressbar.ProgressBar
}

func (w *trainingWatch) hear(p learn.Progress) {
	tell := w.app.teller(w.cmd)
	if !w.begun {
		key := "learn.starting"
		if w.folder.resumed {
			key = "learn.resuming"
		}
		tell(key, w.folder.dir, strconv.FormatUint(w.plan.Seed, 10))
		if w.folder.resumed { // its points were told when they were made
			w.last.Curve = p.Curve
		}
	}
	if !w.begun || p.Round != w.last.Round || p.Training != w.last.Training {
		w.clear()
		stage := w.stage(p)
		fmt.Fprintln(w.cmd.ErrOrStderr(), stage)
		w.bar = progress(p.Total, "")
	}
	for _, point := range p.Curve[len(w.last.Curve):] {
		_ = w.bar.Clear() // a bar that cannot be drawn is no loss
		fmt.Fprintln(w.cmd.ErrOrStderr(), "  "+view.Painter{Lang: w.app.lang}.Checkpoint(point).Text)
	}
	_ = w.bar.Set(p.Done)
	w.begun, w.last = true, p
}

func (w *trainingWatch) stage(p learn.Progress) string {
	key := "learn.stage.games"
	if p.Training {
		key = "learn.stage.steps"
	}
	if p.Round == 0 {
		return w.app.lang.Text(key+".first", p.Total)
	}
	return w.app.lang.Text(key, p.Total, p.Round, w.plan.Rounds)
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

func (t *netTraining) report(folder *runFolder, out string, net *neural.Net, curve []learn.Point, took time.Duration) error {
	lang, page := t.app.lang, filepath.Join(t.dir, curvesName)
	curves := view.Painter{Lang: lang}.TrainingRun(curve)
	if err := folder.writeCurves(lang, curves); err != nil {
		return err
	}
	points := make([]map[string]any, len(curve))
	for i, p := range curve {
		points[i] = pointData(p)
	}
	data := map[string]any{"out": out, "curves": page, "seed": t.Seed, "parameters": net.Size(), "seconds": took.Seconds(), "curve": points}
	lines := []string{curves.Text, "", lang.Text("learn.written", out, net.Size(), page)}
	if bytes, known := peakMemory(); known {
		megabytes := int(math.Ceil(float64(bytes) / 1e6))
		data["peak_memory_mb"], lines = megabytes, append(lines, lang.Text("pokemon.report.memory", megabytes))
	}
	return t.app.report(t.cmd, data, strings.Join(lines, "\n"))
}
