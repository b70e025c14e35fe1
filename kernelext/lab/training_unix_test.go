//go:build unix

package lab_test

import (
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/host"
	. "github.com/samuel/samuel/kernelext/lab"
)

// The test runs itself again as the cell, whose reward presses Stop once ten games have been played.
func TestTheInterruptSignalEndsACompiledCellOnceItsGamesAreKept(t *testing.T) {
	if then := os.Getenv("CELL"); then != "" {
		host.Begin(nil)
		ada.Train(10)
		pressed := false
		Agent("ada", TicTacToe, WithReward(func(Step) float64 {
			if !pressed {
				pressed, _ = true, syscall.Kill(os.Getpid(), syscall.SIGINT)
			}
			if then == "hang" {
				select {}
			}
			return 0
		})).Train(10_000_000)
	}
	self, _ := os.Executable()
	for _, then := range []string{"go on", "hang"} {
		t.Chdir(t.TempDir())
		cell := exec.CommandContext(t.Context(), self, "-test.run="+t.Name())
		cell.Env = append(os.Environ(), "CELL="+then, "GONB_TMP_DIR="+t.TempDir(), "JPY_SESSION_NAME=a.ipynb", "SAMUEL_LANG=en")
		said, err := cell.Output()
		if err == nil || err.Error() != "signal: interrupt" {
			t.Errorf("%s: the cell ended with %v", then, err)
		}
		games := 0
		if kernelFor(t, "a.ipynb").run(t, func() { games = ada.Games() }); games < 10 || (games == 10) != (then == "hang") {
			t.Errorf("%s: %d games are kept", then, games)
		}
		contains(t, string(said), "ada keeps", host.Amount("en", host.Table, games))
	}
}
