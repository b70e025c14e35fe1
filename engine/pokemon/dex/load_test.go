package dex_test

import (
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// The data is read once in a process, so each question gets a new one, in which several ask it at once.
func TestAnyQuestionMayBeTheFirst(t *testing.T) {
	const variable = "DEX_FIRST_QUESTION"
	questions := map[string]func() bool{
		"multiplier": func() bool { return dex.Water.Against(dex.Types{dex.Fire, dex.Rock}) == 4 },
		"doublings":  func() bool { return dex.Fire.Doublings(dex.Types{dex.Water}) == -1 },
		"immunity":   func() bool { return dex.Ground.Misses(dex.Types{dex.Flying}) },
		"move":       func() bool { return dex.MoveID(1).Data().Name == "Absorb" },
		"item":       func() bool { return dex.ItemID(1).String() == "Ability Shield" },
		"ability":    func() bool { return dex.AbilityID(1).String() == "Adaptability" },
		"sets":       func() bool { return dex.FactorySets()[0].Species != nil },
	}
	if name := os.Getenv(variable); name != "" {
		var askers sync.WaitGroup
		for range 4 {
			askers.Go(func() {
				if !questions[name]() {
					t.Error("the answer is wrong")
				}
			})
		}
		askers.Wait()
		return
	}
	for name := range questions {
		again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		again.Env = append(os.Environ(), variable+"="+name)
		if out, err := again.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}
