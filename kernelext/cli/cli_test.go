package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/samuel/samuel/kernelext/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"samuel":      func() { os.Exit(cli.Main(os.DirFS(os.Getenv("REPO")))) },
		"mock-engine": mockEngine,
	})
}

// exits runs "exits N ARGS...": samuel must end with status N.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status, err := 0, ts.Exec("samuel", args[1:]...)
	if e, ok := errors.AsType[*exec.ExitError](err); ok {
		status = e.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// replace runs "replace FILE OLD NEW".
func replace(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(ts.ReadFile(args[0]), args[1], args[2], 1)), 0o644))
}

// The files in testdata use the commands as a teacher's own script would.
func TestCommands(t *testing.T) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "replace": replace},
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo)
			return nil
		},
	})
}
