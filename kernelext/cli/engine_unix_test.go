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

// stubborn fails its first game at once. In its second it starts a child, and both hang with the pipe "alive" open.
const stubborn = `#!/bin/sh
while read -r command rest; do
	case $command in
	uci) echo uciok ;;
	isready) echo readyok ;;
	go)
		mkdir failed 2>/dev/null && exit 1
		exec 3>alive
		sleep 3600 &
		sleep 3600 ;;
	esac
done
`

func TestCtrlCKeepsFinishedGamesAndLeavesNoProcess(t *testing.T) {
	folder := t.TempDir()
	engine, pipe := filepath.Join(folder, "my engine, v2.go"), filepath.Join(folder, "alive")
	if err := os.WriteFile(engine, []byte(stubborn), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "samuel", "match", "chess", "random", "uci:"+engine, "--move-time", "1h", "--pgn", "games.pgn")
	cmd.Dir = folder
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
	// The pipe ends only when the last process that holds it has.
	if _, err := io.ReadAll(alive); err != nil {
		t.Error(err)
	}
	if out, _, status := samuel(t, folder, "pgn", "games.pgn"); status != 0 || strings.Count(out, "\n") != 1 || !strings.Contains(out, "1-0") {
		t.Errorf("the file holds %q", out)
	}
}
