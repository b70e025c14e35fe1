//go:build linux

package endtoend

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// The installer, and a child of its own, hold a pipe open for as long as either lives.
const slowInstaller = `#!/bin/sh
PATH=/usr/bin:/bin
mkdir -p "$4/bin"
exec 3>"$ALIVE"
sleep 600 &
echo started >&3
wait
`

func TestStoppingTheSetUpLeavesNothingBehind(t *testing.T) {
	testtool.Long(t)
	for _, stop := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		dir := t.TempDir()
		alive, home := filepath.Join(dir, "alive"), filepath.Join(dir, "home")
		if err := os.WriteFile(filepath.Join(dir, "micromamba"), []byte(slowInstaller), 0o755); err != nil || syscall.Mkfifo(alive, 0o600) != nil {
			t.Fatal("the installer could not be made:", err)
		}
		var said strings.Builder
		cmd := samuel(t, "lab", "--kernel", "samuel", "--no-browser", "--dir", filepath.Join(dir, "lessons"))
		cmd.Env, cmd.Stderr = append(cmd.Env, "PATH="+dir, "ALIVE="+alive, "SAMUEL_HOME="+home), &said
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		pipe := must(os.Open(alive))
		must(io.ReadFull(pipe, make([]byte, len("started\n"))))
		_ = cmd.Process.Signal(stop)
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 || strings.Contains(said.String(), "could not") {
			t.Errorf("%v: %v\n%s", stop, err, &said)
		}
		_ = pipe.SetReadDeadline(time.Now().Add(time.Minute))
		if _, err := io.ReadAll(pipe); errors.Join(err, pipe.Close()) != nil {
			t.Errorf("%v: the installer's child lives on: %v", stop, err)
		}
		if left := must(filepath.Glob(filepath.Join(home, "jupyterlab", "*"))); len(left) > 0 {
			t.Errorf("%v left %q", stop, left)
		}
	}
}
