//go:build unix

package front

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyADeadFrontsFolderIsSwept(t *testing.T) {
	parent := t.TempDir()
	dead, alive, foreign := filepath.Join(parent, "samuel-1"), filepath.Join(parent, "samuel-2"), filepath.Join(parent, "samuel-3")
	for _, dir := range []string{dead, alive, foreign} {
		if err := os.Mkdir(dir, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	claim(dead)()
	defer claim(alive)()
	for _, dir := range []string{dead, alive, foreign} {
		if err := os.Chtimes(dir, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	sweep(parent)
	for dir, stays := range map[string]bool{dead: false, alive: true, foreign: true} {
		if _, err := os.Stat(dir); (err == nil) != stays {
			t.Errorf("%s: %v", dir, err)
		}
	}
}
