//go:build unix

package install

import (
	"os"
	"slices"
	"testing"
	"time"
)

// age makes it as if nothing in the home had been used for longer than the grace.
func (m *machine) age() {
	for _, folder := range slices.Concat(foldersIn(m.Home), foldersIn(m.path(versions)), foldersIn(m.path("jupyterlab"))) {
		if err := os.Chtimes(folder, time.Time{}, time.Now().Add(-grace-time.Hour)); err != nil {
			m.t.Fatal(err)
		}
	}
}

// builds has another build of the program set up its kernels.
func (m *machine) builds(build string) release {
	m.write(m.Program, build)
	r, _, err := m.prepare(m.t.Context(), BuiltIn)
	if err != nil {
		m.t.Fatal(err)
	}
	return r
}

func (m *machine) hasReleases(want ...string) {
	m.t.Helper()
	var got []string
	for _, folder := range foldersIn(m.path(versions)) {
		got = append(got, read(releaseIn(folder).program))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		m.t.Errorf("the releases are %q, want %q", got, want)
	}
}

func TestOldReleasesGoUnlessRunningOrRegistered(t *testing.T) {
	m := newMachine(t)
	m.has("jupyter", "echo '"+m.root+"/data'")
	register := func() {
		if _, err := m.Install(t.Context(), BuiltIn); err != nil {
			t.Fatal(err)
		}
	}
	m.builds("registered")
	register()
	m.builds("old")
	running := m.builds("running")
	m.hasReleases("old", "registered", "running")

	m.age()
	done := keepInUse(running.folder)
	m.builds("new")
	done()
	m.hasReleases("new", "registered", "running")

	m.age()
	register()
	m.hasReleases("new", "registered") // whose kernels may still be open
	m.age()
	m.builds("new")
	m.hasReleases("new")
}

func TestOnlyTheProductsOwnLeftoversAreSwept(t *testing.T) {
	m := newMachine(t)
	kept := []string{"jupyterlab/abcdef/" + readyMark, "jupyterlab/my-notes/a", "run-2/a", "versions/essay/a"}
	for _, name := range append([]string{"jupyterlab/ghijkl/half", "run-123456789/a"}, kept...) {
		m.write(m.path(name), "")
	}
	m.age()
	if m.sweep(); !slices.Equal(filesIn(m.Home), kept) {
		t.Errorf("left %q", filesIn(m.Home))
	}
}
