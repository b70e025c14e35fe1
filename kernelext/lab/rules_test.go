package lab_test

import (
	_ "embed"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/lab"
)

func raceMoves(p []int, _ int) []int { return []int{1, 2}[:max(0, min(2, p[0]))] }

//go:embed rules_test.go
var rulesSource []byte

// placeRulesSource puts this file where the program believes that it is, which -trimpath makes a relative path.
func placeRulesSource(t *testing.T) {
	if _, file, _, _ := runtime.Caller(0); !filepath.IsAbs(file) {
		t.Chdir(t.TempDir())
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, rulesSource, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

// This file is compiled, as a cell is in GoNB.
func TestCompiledRulesAreReadForADieThatRarelyMatters(t *testing.T) {
	fair := lab.NewGame(lab.Rules{Start: []int{4}, Moves: raceMoves, Play: func(p []int, _, m int) []int { return []int{p[0] - m} }})
	dicey := lab.NewGame(lab.Rules{Name: "dicey", Start: []int{4}, Moves: raceMoves, Play: func(p []int, _, m int) []int {
		return []int{p[0] - m - rand.IntN(1e9)/(1e9-1)}
	}})
	const reason = "rules use chance"
	n := open(t, "en")
	placeRulesSource(t)
	for name, claim := range map[string]func(lab.Game){
		"Audit": func(g lab.Game) {
			if v := lab.Audit(g, lab.Minimax); v.Proven != (g.String() == fair.String()) {
				t.Errorf("%v: %+v", g, v)
			}
		},
		"Scores":               func(g lab.Game) { lab.Scores(g.Start()) },
		"Tree":                 func(g lab.Game) { lab.Tree(g.Start(), 0) },
		"TrainUntilUnbeatable": func(g lab.Game) { lab.Agent(g.String()[4:], g).TrainUntilUnbeatable(20) },
	} {
		if shown, _ := n.cell(func() { claim(dicey) }); !strings.Contains(shown, reason) {
			t.Errorf("%s gives no reason:\n%s", name, shown)
		}
		if shown, stopped := n.cell(func() { claim(fair) }); stopped != "" || strings.Contains(shown, "rules") {
			t.Errorf("%s doubts fair rules:\n%s", name, shown)
		}
	}
}
