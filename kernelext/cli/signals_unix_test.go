//go:build unix

package cli

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
	"time"
)

// TestStubbornCommand is a program for the tests below: it hears that it is cancelled, and carries on.
func TestStubbornCommand(t *testing.T) {
	if os.Getenv("STUBBORN") == "" {
		t.Skip("other tests run this")
	}
	a := &app{abandon: func(error) { fmt.Println("cancelled") }}
	a.watchSignals()
	fmt.Println("ready")
	time.Sleep(5 * time.Minute)
}

func startStubborn(t *testing.T) (cmd *exec.Cmd, expect func(line string)) {
	cmd = exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestStubbornCommand$")
	cmd.Env = append(os.Environ(), "STUBBORN=1")
	stdout, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("it did not start:", err)
	}
	lines := bufio.NewScanner(stdout)
	expect = func(line string) {
		if lines.Scan(); lines.Text() != line {
			t.Fatalf("got %q, want %q", lines.Text(), line)
		}
	}
	expect("ready")
	return cmd, expect
}

func TestEachWayToStopCancelsAndAnotherCtrlCEnds(t *testing.T) {
	for _, first := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(first.String(), func(t *testing.T) {
			if t.Parallel(); first == syscall.SIGHUP && signal.Ignored(first) {
				t.Skip("the tests are under nohup")
			}
			cmd, expect := startStubborn(t)
			_ = cmd.Process.Signal(first)
			expect("cancelled")
			go func() {
				for cmd.Process.Signal(os.Interrupt) == nil {
					time.Sleep(patience / 4)
				}
			}()
			if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
				t.Errorf("it ended with %v", err)
			}
		})
	}
}
