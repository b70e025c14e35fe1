package qlearn_test

import (
	"encoding/json"
	"os/exec"
	"strconv"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
)

const million = 1_000_000

func BenchmarkClassic(b *testing.B) {
	for b.Loop() {
		trained(b, qlearn.Classic(), million, game.NewDice(1, 0))
	}
	b.ReportMetric(float64(b.N)*million/b.Elapsed().Seconds(), "games/s")
}

// BenchmarkClassicBesidePython trains a million games in Go and in the original Python.
func BenchmarkClassicBesidePython(b *testing.B) {
	out, err := exec.Command("python3", "../../../shared/baseline/original_samuel.py", strconv.Itoa(million)).Output()
	if err != nil {
		b.Skipf("the original learner is not beside the project, or Python is missing: %v", err)
	}
	var python struct {
		Speed float64 `json:"games_per_second"`
	}
	if err := json.Unmarshal(out, &python); err != nil {
		b.Fatal(err)
	}
	BenchmarkClassic(b)
	b.ReportMetric(python.Speed, "python-games/s")
	b.ReportMetric(float64(b.N)*million/b.Elapsed().Seconds()/python.Speed, "times-python")
}
