//go:build unix

package endtoend

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// scratch holds the built command and its home, for all the tests.
var scratch string

func TestMain(m *testing.M) {
	scratch = must(os.MkdirTemp("", "samuel-endtoend-"))
	defer func() { _ = os.RemoveAll(scratch) }()
	_ = os.Setenv("SAMUEL_REFEREE", "model") // or lesson 14 would download Showdown
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var built = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-ldflags=-s", "-o", filepath.Join(scratch, "samuel"), "../../../..").CombinedOutput()
})

// home has a space in it, as it does on every Mac.
func home() string { return filepath.Join(scratch, "Application Support") }

// environment keeps the command and Jupyter away from the user's folders and from the network.
func environment() []string {
	return append(os.Environ(), "SAMUEL_HOME="+home(), "JUPYTER_DATA_DIR="+filepath.Join(scratch, "jupyter"), "SAMUEL_LANG=en", "GOPROXY=off", "PIP_NO_INDEX=1")
}

func samuel(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	if out, err := built(); err != nil {
		t.Fatalf("building samuel: %v\n%s", err, out)
	}
	cmd := exec.Command(filepath.Join(scratch, "samuel"), args...)
	cmd.Env = environment()
	return cmd
}

func output(t testing.TB, cmd *exec.Cmd) []byte {
	t.Helper()
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%w\n%s", err, exit.Stderr)
	}
	if err != nil {
		t.Fatalf("%s: %v", cmd, err)
	}
	return out
}

// needGoNB skips even in CI, which cannot download GoNB. The test of compiled cells stands in there.
func needGoNB(t testing.TB) {
	for _, name := range []string{"gonb", "goimports"} {
		if _, err := exec.LookPath(name); err != nil {
			t.Skipf("%s is not on PATH", name)
		}
	}
}
