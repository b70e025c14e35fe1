package process

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// leftBehind are the ways to leave a job in the background. Each job holds file 3 for as long as it lives.
var leftBehind = map[string]string{
	"plain":                "(echo up >&3; exec sleep 60) &",
	"with no environment":  "env -i /bin/sh -c 'echo up >&3; exec sleep 60' &",
	"in a group apart":     "set -m; (echo up >&3; exec sleep 60) &",
	"in a session apart":   "setsid sh -c 'echo up >&3; exec sleep 60' &",
	"deaf to polite words": "(trap '' TERM HUP INT; echo up >&3; exec sleep 60) &",
}

// watch gives start a file for its jobs, waits for one to be up, calls end, and expects every holder of the file to go.
func watch(t *testing.T, start func(held *os.File), end func()) {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = r.Close() }()
	start(w)
	_, _ = w.Close(), r.SetReadDeadline(time.Now().Add(30*time.Second))
	if _, err := bufio.NewReader(r).ReadString('\n'); err != nil {
		t.Errorf("the job never ran: %v", err)
	}
	end()
	if _, err := io.ReadAll(r); err != nil {
		t.Errorf("the job lives on: %v", err)
	}
}

func TestClosingAShellEndsItsJobs(t *testing.T) {
	for name, line := range leftBehind {
		t.Run(name, func(t *testing.T) {
			var s Shell
			watch(t, func(held *os.File) {
				for _, line := range []string{line, "true"} {
					if err := s.Run(t.Context(), line, func(cmd *exec.Cmd) { cmd.ExtraFiles = []*os.File{held} }); err != nil {
						t.Error(err)
					}
				}
			}, s.Close)
		})
	}
}

func TestKillingAShellsOwnerEndsItsJobs(t *testing.T) {
	if line := os.Getenv("OWNER_RUNS"); line != "" {
		held := []*os.File{os.NewFile(3, "held")}
		syscall.CloseOnExec(3)
		_ = new(Shell).Run(t.Context(), line, func(cmd *exec.Cmd) { cmd.ExtraFiles = held })
		_ = os.Stdout.Close()
		time.Sleep(time.Minute)
	}
	for name, line := range leftBehind {
		t.Run(name, func(t *testing.T) {
			owner := Command(t.Context(), os.Args[0], "-test.run=^TestKillingAShellsOwnerEndsItsJobs$")
			watch(t, func(held *os.File) {
				owner.Env, owner.ExtraFiles = append(owner.Environ(), "OWNER_RUNS="+line), []*os.File{held}
				out, _ := owner.StdoutPipe()
				if err := owner.Start(); err != nil {
					t.Fatal(err)
				}
				_, _ = io.ReadAll(out) // until the line has returned
			}, func() { Kill(owner); _ = owner.Wait() })
		})
	}
}

func TestTheEndOfItsContextEndsACommandsGroup(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cmd := Command(ctx, "sh", "-c", leftBehind["plain"]+" wait")
	watch(t, func(held *os.File) {
		cmd.ExtraFiles = []*os.File{held}
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
	}, func() { cancel(); _ = cmd.Wait() })
}
