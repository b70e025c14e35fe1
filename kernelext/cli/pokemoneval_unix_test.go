//go:build unix

package cli_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// watchedNode notes the referee's process id, and has it hold the pipe "alive" open.
const watchedNode = `#!/bin/sh
if [ "$1" != --version ] && [ -p "$SAMUEL_HOME/alive" ]; then
	echo $$ >"$SAMUEL_HOME/pid"
	exec 3>"$SAMUEL_HOME/alive"
fi
exec "$REAL_NODE" "$@"
`

// evalOutcome is what the same games always come to.
type evalOutcome struct{ Games, Wins, Losses, Turns, Decisions, Invalid int }

func evalToTheEnd(t *testing.T, args []string) (outcome evalOutcome, stderr string) {
	t.Helper()
	stdout, stderr, _ := samuel(t, t.TempDir(), args...)
	if err := json.Unmarshal([]byte(stdout), &outcome); err != nil {
		t.Fatal(err, stderr)
	}
	return outcome, stderr
}

func TestAnEvaluationCutShortLeavesNoProcessAndGoesOn(t *testing.T) {
	testtool.Long(t)
	found, home := showdowntest.Need(t), t.TempDir()
	pipe := filepath.Join(home, "alive")
	if err := os.WriteFile(filepath.Join(home, "node"), []byte(watchedNode), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SAMUEL_HOME", home)
	t.Setenv("REAL_NODE", found.Node)
	t.Setenv(showdown.FolderVariable, found.Folder)
	t.Setenv("PATH", home+string(os.PathListSeparator)+os.Getenv("PATH"))
	args := strings.Fields("pokemon eval --bot simple --opponent max-power --games 30 --seed 9 --json --lang en")
	want, _ := evalToTheEnd(t, args)

	for name, c := range map[string]struct {
		stop   func(samuel, referee int) error
		status int
		says   string
	}{
		"Ctrl-C":           {func(samuel, _ int) error { return syscall.Kill(-samuel, syscall.SIGINT) }, 130, "kept in"},
		"killed":           {func(samuel, _ int) error { return syscall.Kill(samuel, syscall.SIGKILL) }, -1, ""},
		"the referee dies": {func(_, referee int) error { return syscall.Kill(referee, syscall.SIGKILL) }, 1, "has died: signal: killed"},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := exec.CommandContext(t.Context(), "samuel", args...)
			cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			stderr, noStderr := cmd.StderrPipe()
			noPipe := syscall.Mkfifo(pipe, 0o600)
			alive, unopened := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
			if err := errors.Join(noStderr, noPipe, unopened, cmd.Start()); err != nil {
				t.Fatal(err)
			}
			progress := bufio.NewReader(stderr)
			first, _ := progress.ReadString('\n')
			noted, _ := os.ReadFile(filepath.Join(home, "pid"))
			referee, err := strconv.Atoi(strings.TrimSpace(string(noted)))
			if err != nil || !strings.HasPrefix(first, "Played 3 of 30") {
				t.Fatal(first, err)
			}
			if err := c.stop(cmd.Process.Pid, referee); err != nil {
				t.Fatal(err)
			}
			rest, _ := io.ReadAll(progress)
			if err := cmd.Wait(); cmd.ProcessState.ExitCode() != c.status || !strings.Contains(string(rest), c.says) {
				t.Errorf("it ended with %v: %s", err, rest)
			}
			// The pipe ends only when the referee has.
			noWait := syscall.SetNonblock(int(alive.Fd()), false)
			_, unread := io.ReadAll(alive)
			if err := errors.Join(noWait, unread, alive.Close(), os.Remove(pipe)); err != nil {
				t.Fatal(err)
			}

			got, said := evalToTheEnd(t, args)
			if left, _ := os.ReadDir(filepath.Join(home, "journals")); got != want || !strings.HasPrefix(said, "Going on from") || len(left) > 0 {
				t.Errorf("got %+v, want %+v; %d journals are left\n%s", got, want, len(left), said)
			}
		})
	}
}

func TestAnIllegalTeamIsRefusedUnderEitherReferee(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("SAMUEL_HOME", folder)
	t.Setenv(showdown.FolderVariable, showdowntest.Need(t).Folder)
	if err := os.WriteFile(filepath.Join(folder, "ubers.txt"), []byte("Koraidon\nEVs: 252 Atk\n- Outrage"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, referee := range []string{"showdown", "model"} {
		_, stderr, status := samuel(t, folder, "pokemon", "eval", "--bot", "simple", "--teams", ".", "--referee", referee)
		if status != 2 || !strings.Contains(stderr, "ubers.txt: this team is not legal in Gen 9 OU. Showdown says:\n  Koraidon: ") {
			t.Errorf("%s: status %d: %s", referee, status, stderr)
		}
	}
}
