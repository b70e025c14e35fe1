package script_test

import (
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
)

const fiveSteps = "../../../scripts/players/five-steps.go"

func BenchmarkStart(b *testing.B) {
	source := read(b, fiveSteps)
	for b.Loop() {
		_ = load(b, source).Close()
	}
}

// The script does next to nothing, so this is the cost of asking it: a request and a roll.
func BenchmarkMove(b *testing.B) {
	s, dice := load(b, player("return b.Random()")), game.NewDice(1, 0)
	for b.Loop() {
		if _, err := s.Move(start, dice); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkAuditFiveSteps(b *testing.B) {
	for b.Loop() {
		if v, err := audit.Run(b.Context(), start.Game(), load(b, read(b, fiveSteps))); err != nil || !v.Proven() {
			b.Fatal(v, err)
		}
	}
}

// Each round starts the script afresh, and runs the original Python learner too.
func BenchmarkScriptedRewardBesidePython(b *testing.B) {
	const games = 10_000
	var pythonSeconds float64
	for b.Loop() {
		a, _ := qlearn.New(start.Game(), qlearn.Classic())
		_ = a.UseReward(load(b, read(b, "../../../scripts/rewards/classic.go")).Rewards)
		if err := a.Train(games, game.NewDice(1, 0)); err != nil {
			b.Fatal(err)
		}
		b.StopTimer()
		var python struct {
			Speed float64 `json:"games_per_second"`
		}
		out, err := exec.Command("python3", "../../../../shared/baseline/original_samuel.py", "10000").Output()
		if err != nil || json.Unmarshal(out, &python) != nil {
			b.Skipf("the original learner is not beside the project, or Python is missing: %v", err)
		}
		pythonSeconds += games / python.Speed
		b.StartTimer()
	}
	b.ReportMetric(b.Elapsed().Seconds()/pythonSeconds, "of-python's-time")
}

func BenchmarkRunaway(b *testing.B) {
	for _, r := range runaways {
		for name, asMove := range map[string]bool{"move": true, "reward": false} {
			b.Run(name+"/"+r.name, func(b *testing.B) {
				for b.Loop() {
					if runAway(b, r.code, asMove) == nil {
						b.Fatal("it ended by itself")
					}
				}
			})
		}
	}
}
