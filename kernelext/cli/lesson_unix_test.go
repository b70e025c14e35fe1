//go:build !windows

package cli_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// endless has a cell that starts a child, and both hang with the pipe $ALIVE open.
const endless = "```go\n!exec 3>\"$ALIVE\"; sleep 3600 & sleep 3600\n```\n"

func TestCtrlCInALessonLeavesNoProcessAndNoFile(t *testing.T) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, args := range []string{"export endless.md --out made", "run class/en/endless.ipynb --out made", "check endless.md"} {
		t.Run(strings.Fields(args)[0], func(t *testing.T) {
			folder, temporary := t.TempDir(), t.TempDir()
			pipe := filepath.Join(folder, "alive")
			if err := os.WriteFile(filepath.Join(folder, "endless.md"), []byte(endless), 0o644); err != nil {
				t.Fatal(err)
			}
			if err := syscall.Mkfifo(pipe, 0o600); err != nil {
				t.Fatal(err)
			}
			samuel(t, folder, "lesson", "build", "endless.md", "--out", "class")
			cmd := exec.CommandContext(t.Context(), "samuel", strings.Fields("lesson "+args)...)
			cmd.Dir, cmd.Env = folder, append(os.Environ(), "REPO="+repo, "ALIVE="+pipe, "TMPDIR="+temporary)
			interruptOnceAlive(t, cmd, pipe)
			if left, _ := os.ReadDir(temporary); len(left) > 0 {
				t.Errorf("it left %v", left)
			}
			if _, err := os.Stat(filepath.Join(folder, "made")); err == nil {
				t.Error("it wrote its output")
			}
		})
	}
}

// interruptOnceAlive sends Ctrl-C when the pipe is opened, and returns once no process holds it.
func interruptOnceAlive(t *testing.T, cmd *exec.Cmd, pipe string) {
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() {
		ended <- cmd.Wait()
		// If the command ended too soon, this frees the test from waiting for the pipe.
		if f, err := os.OpenFile(pipe, os.O_WRONLY|syscall.O_NONBLOCK, 0); err == nil {
			_ = f.Close()
		}
	}()
	alive, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = alive.Close() }()
	_ = cmd.Process.Signal(os.Interrupt)
	if err := <-ended; cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("the command ended with %v", err)
	}
	if _, err := io.ReadAll(alive); err != nil {
		t.Error(err)
	}
}
