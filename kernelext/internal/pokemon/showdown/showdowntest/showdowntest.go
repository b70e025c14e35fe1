// Package showdowntest gives tests the real Showdown. It is the copy that $SAMUEL_SHOWDOWN names, or
// else one that is installed once among the tests' other tools. Without it a test skips, and in CI fails.
package showdowntest

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// Need returns Showdown.
func Need(t testing.TB) showdown.Installation {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	tools := cmp.Or(os.Getenv("SAMUEL_TOOLS"), filepath.Join(cache, "samuel-tools"))
	found, err := showdown.Installer{Home: tools}.Need(t.Context())
	if err != nil {
		t.Log(err)
		testtool.Missing(t, "Pokémon Showdown")
	}
	return found
}

// Referee returns a referee that lasts as long as the test.
func Referee(t testing.TB) *showdown.Referee {
	t.Helper()
	referee, err := Need(t).Referee(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(referee.Close)
	return referee
}
