//go:build unix

package showdown_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	node20 = "echo v20.1.0"
	// goodNPM installs what looks like the package.
	goodNPM = `PATH=/usr/bin:/bin; p=node_modules/pokemon-showdown; mkdir -p $p/dist/sim; touch $p/dist/sim/index.js
echo '{"name":"pokemon-showdown","version":"0.11.11"}' >$p/package.json`
)

// machine leaves on PATH only a node and an npm that run the given shell scripts, and none for an empty one.
func machine(t *testing.T, node, npm string) {
	t.Helper()
	bin := t.TempDir()
	for name, script := range map[string]string{"node": node, "npm": npm} {
		if script != "" {
			check(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script), 0o755))
		}
	}
	t.Setenv("PATH", bin)
	t.Setenv(showdown.FolderVariable, "")
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folders(i showdown.Installer) (names string) {
	entries, _ := os.ReadDir(filepath.Join(i.Home, "showdown"))
	for _, e := range entries {
		names += e.Name() + " "
	}
	return strings.TrimSpace(names)
}

func TestManyFirstUsesLeaveOneCopyAndLaterOnesNeedNoNPM(t *testing.T) {
	machine(t, node20, goodNPM)
	i := showdown.Installer{Home: t.TempDir()}
	var users sync.WaitGroup
	for range 8 {
		users.Go(func() {
			if _, err := i.Need(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	users.Wait()
	machine(t, node20, "")
	if _, err := i.Need(t.Context()); err != nil || folders(i) != showdown.Version {
		t.Errorf("got %v, with %s", err, folders(i))
	}
}

func TestAnInterruptedInstallationLeavesNothing(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "npm-is-running")
	check(t, syscall.Mkfifo(pipe, 0o600))
	t.Setenv("PIPE", pipe)
	machine(t, node20, goodNPM+"\n: >\"$PIPE\"; exec sleep 3600")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		_, _ = os.ReadFile(pipe)
		cancel()
	}()
	i := showdown.Installer{Home: t.TempDir()}
	if _, err := i.Need(ctx); !errors.Is(err, context.Canceled) || folders(i) != "" {
		t.Errorf("got %v, with %s", err, folders(i))
	}
}

func TestADamagedCopyAndAnAbandonedOneAreReplaced(t *testing.T) {
	machine(t, node20, goodNPM)
	i := showdown.Installer{Home: t.TempDir()}
	check(t, os.RemoveAll(filepath.Join(must(i.Need(t.Context())).Folder, "dist")))
	abandoned, yesterday := filepath.Join(i.Home, "showdown", "installing-1"), time.Now().AddDate(0, 0, -1)
	check(t, errors.Join(os.Mkdir(abandoned, 0o755), os.Chtimes(abandoned, yesterday, yesterday)))
	if _, err := i.Need(t.Context()); err != nil || folders(i) != showdown.Version {
		t.Errorf("got %v, with %s", err, folders(i))
	}
}

func TestWhatAMachineLacksIsNamed(t *testing.T) {
	for want, c := range map[string]struct{ node, npm string }{
		"needs Node.js 18":     {"", goodNPM},
		"Node.js is v12.22.9":  {"echo v12.22.9", goodNPM},
		"does not run":         {"exit 9", goodNPM},
		"takes npm":            {node20, ""},
		"could not install":    {node20, "true"},
		"error network is off": {node20, "echo npm error code ENOTFOUND; echo npm error network is off; echo npm error See the log; exit 1"},
	} {
		machine(t, c.node, c.npm)
		i := showdown.Installer{Home: t.TempDir()}
		if _, err := i.Need(t.Context()); err == nil || !strings.Contains(err.Error(), want) || folders(i) != "" {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheEnvironmentCanNameACopy(t *testing.T) {
	machine(t, node20, goodNPM)
	shared := must(showdown.Installer{Home: t.TempDir()}.Need(t.Context())).Folder
	i := showdown.Installer{Home: t.TempDir()}
	for _, given := range []string{shared, filepath.Join(shared, "..", "..")} {
		t.Setenv(showdown.FolderVariable, given)
		if found, err := i.Need(t.Context()); err != nil || found.Folder != shared {
			t.Errorf("%s gave %+v, %v", given, found, err)
		}
	}
	check(t, os.WriteFile(filepath.Join(shared, "package.json"), []byte(`{"name":"pokemon-showdown","version":"0.11.9"}`), 0o644))
	for given, want := range map[string]string{shared: "showdown.other-version", i.Home: "showdown.not-there"} {
		t.Setenv(showdown.FolderVariable, given)
		if _, err := i.Need(t.Context()); string(message.KeyOf(err)) != want || folders(i) != "" {
			t.Errorf("%s gave %v", given, err)
		}
	}
}

func TestTheDoctorLooksAndInstallsNothing(t *testing.T) {
	machine(t, node20, goodNPM)
	i := showdown.Installer{Home: t.TempDir()}
	if c := i.Examine(t.Context(), message.Spanish); c[0].Version != "v20.1.0" || c[1].Found || !strings.Contains(c[1].Advice, "lo instala") {
		t.Errorf("before: %+v", c)
	}
	folder := must(i.Need(t.Context())).Folder
	if c := i.Examine(t.Context(), message.Spanish); !c[1].Found || c[1].Path != folder {
		t.Errorf("after: %+v", c)
	}
}
