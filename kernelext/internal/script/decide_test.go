package script_test

import (
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
)

func penaltiesBy(t *testing.T, body string) (float64, error) {
	s, err := worker.Load("kicker.go", "func Decide(r lab.Round) int {\n"+body+"\n}", worker.Options{})
	if err != nil {
		return 0, err
	}
	t.Cleanup(func() { _ = s.Close() })
	return matrix.Penalties().Series(s.Decide, matrix.Detective, 100, game.NewDice(1, 0))
}

func TestAScriptDecidesAsCompiledCodeDoes(t *testing.T) {
	want, _ := matrix.Penalties().Series(func(r matrix.Round, dice game.Dice) (int, error) {
		if n := len(r.Theirs); n > 0 && r.Theirs[n-1] == 1 {
			return 0, nil
		}
		return matrix.Draw([]float64{0.4, 0.6}, dice), nil
	}, matrix.Detective, 100, game.NewDice(1, 0))
	got, err := penaltiesBy(t, "if r.TheirPast(1) == 2 { return 1 }\nreturn r.Mix(r.Payoff(2, 2), r.Payoff(1, 1))")
	if err != nil || got != want {
		t.Errorf("the script averages %v (%v), and compiled code %v", got, err, want)
	}
}

func TestAFaultInDecideNamesItsLine(t *testing.T) {
	for body, want := range map[string]string{
		"return 3":              "no move 3",
		"return r.Mix(1, 1, 1)": "3 weights",
		"for {}":                "steps",
	} {
		if _, err := penaltiesBy(t, body); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%s: got %v, want %q on line 2", body, err, want)
		}
	}
}
