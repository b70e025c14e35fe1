//go:build unix

package install

import (
	"os"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// hasPip gives a Spanish machine a JupyterLab, and beside it a Python whose pip runs a script.
func (m *machine) hasPip(script string) jupyter {
	m.Lang = message.Spanish
	m.has("jupyter-lab", "echo 4.4.0")
	m.has("python3", `if [ "$1" = -c ]; then [ "$2" = "import pip" ]; exit; fi; `+script)
	return jupyter{program: m.root + "/bin/jupyter-lab"}
}

const makePack = `mkdir "$5/` + packModule + `"`

func TestTheSpanishPackIsInstalledOnceIntoTheHome(t *testing.T) {
	m := newMachine(t)
	j := m.hasPip(makePack)
	contains(t, m.Examine(t.Context()).Checks, "menus-es false")
	for _, step := range []struct {
		lang     message.Lang
		installs int
	}{{message.English, 0}, {message.Spanish, 1}, {message.Spanish, 0}} {
		m.Lang = step.lang
		m.wantPack(t.Context(), j)
		if calls := m.calls("pip install --target " + m.Home); len(calls) != step.installs {
			t.Errorf("%+v: %q", step, calls)
		}
	}
	contains(t, m.Examine(t.Context()).Checks, "menus-es true")
}

func TestAPackThatJupyterHasIsNotDownloaded(t *testing.T) {
	m := newMachine(t)
	j := m.hasPip("")
	m.has("python3", "exit 0")
	if m.wantPack(t.Context(), j); len(m.calls("install")) > 0 || m.said.Len() > 0 {
		t.Errorf("it said %q", &m.said)
	}
}

func TestWithoutANetworkThePackIsTriedOnceADay(t *testing.T) {
	m := newMachine(t)
	j, note := m.hasPip(makePack+"; exit 1"), m.path("spanish", "failed.txt")
	for _, attempts := range []int{1, 0} {
		m.said.Reset()
		if m.wantPack(t.Context(), j); len(m.calls("install")) != attempts || m.hasPack(t.Context(), j) {
			t.Errorf("want %d attempts and no pack", attempts)
		}
		contains(t, &m.said, "en inglés", "install-spanish.log", note)
	}
	if err := os.Chtimes(note, time.Time{}, time.Now().Add(-25*time.Hour)); err != nil {
		t.Fatal(err)
	}
	if m.wantPack(t.Context(), m.hasPip(makePack)); !m.hasPack(t.Context(), j) || read(note) != "" {
		t.Errorf("the next day it said %q", &m.said)
	}
}

func TestWithoutPipTheMenusStayInEnglish(t *testing.T) {
	m := newMachine(t)
	j := m.hasPip("")
	m.has("python3", "exit 1")
	m.wantPack(t.Context(), j)
	contains(t, &m.said, "en inglés", "pip")
}
