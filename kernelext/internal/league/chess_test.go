package league

import (
	"os"
	"testing"

	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

func TestTheExampleChessEvaluationBeatsMaterialAlone(t *testing.T) {
	testtool.Long(t)
	example, err := os.ReadFile("../../../scripts/evaluators/chess.go")
	if err != nil {
		t.Fatal(err)
	}
	table, err := Run(t.Context(), chess.Game{}, []Entry{
		{Name: "example", Script: host.OneFile("example.go", string(example))},
		{Name: "material", Script: host.OneFile("material.go", "func Evaluate(b lab.Board) float64 { return float64(b.MyMaterial() - b.TheirMaterial()) }")},
	}, Options{Games: 24, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	first, second := table.Standings[0], table.Standings[1]
	if low, _ := first.Interval(); first.Name != "example" || low <= 0.5 || first.Forfeits+second.Forfeits > 0 {
		t.Errorf("%s leads with %+v, and %s has %+v", first.Name, first.Score, second.Name, second.Score)
	}
}
