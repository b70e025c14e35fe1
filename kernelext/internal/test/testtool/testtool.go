// Package testtool finds the outside programs that tests drive. A missing one
// skips the test on a developer's machine and fails it where $CI is set, so
// that CI cannot pass by testing less.
package testtool

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Find returns the path of the first of these programs that is on PATH.
func Find(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0])
	return ""
}

// Missing ends a test that lacks the named tool.
func Missing(t testing.TB, name string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is missing, and CI must have it", name)
	}
	t.Skipf("%s is missing; scripts/test.sh sets up what it can", name)
}

// Long skips a long match, or a test of a browser, the hub or an installation, under "go test -short".
func Long(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("a long test: scripts/test.sh --all runs it")
	}
}

// Python returns the Python that has Jupyter's packages.
func Python(t testing.TB) string {
	t.Helper()
	jupyter, err := filepath.EvalSymlinks(Find(t, "jupyter"))
	if err != nil {
		t.Fatal(err)
	}
	return Find(t, filepath.Join(filepath.Dir(jupyter), "python"), "python3")
}

// Stockfish returns the chess engine, which Debian keeps in a folder that is often not on PATH.
func Stockfish(t testing.TB) string {
	t.Helper()
	return Find(t, "stockfish", "/usr/games/stockfish")
}
