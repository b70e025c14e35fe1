//go:build unix

package install

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
)

// pretendReleases pins two small files in place of the real wheels.
func pretendReleases(t *testing.T) {
	for w, text := range map[*lite.Wheel]string{&lite.Core: "core\n", &lite.Spanish: "spanish\n"} {
		pinned := *w
		w.SHA256 = fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
		t.Cleanup(func() { *w = pinned })
	}
}

// pip is a Python whose "pip download" gives those files.
const pip = `if [ "$3" = download ]; then echo core >"$5/a.whl"; echo spanish >"$5/b.whl"; fi`

func TestJupyterLiteIsDownloadedOnceAndAgainIfDamaged(t *testing.T) {
	m := newMachine(t)
	pretendReleases(t)
	m.has("python3", pip)
	for _, downloads := range []int{1, 0, 1} {
		core, spanish, err := m.needWheels(t.Context())
		calls := m.calls("download")
		if string(core) != "core\n" || string(spanish) != "spanish\n" || err != nil || len(calls) != downloads {
			t.Fatalf("got %q, %q and %v after %q", core, spanish, err, calls)
		}
		if downloads == 0 {
			m.write(m.wheelFile(lite.Core), "co")
		} else {
			contains(t, calls, "jupyterlite_core=="+lite.Core.Version, "--only-binary")
		}
	}
}

func TestCondaSuppliesPipWhereThereIsNoPython(t *testing.T) {
	m := newMachine(t)
	pretendReleases(t)
	m.write(m.root+"/python", "#!/bin/sh\n"+pip)
	m.has("micromamba", `mkdir -p "$4/bin"; cp '`+m.root+`/python' "$4/bin"`)
	if core, _, err := m.needWheels(t.Context()); string(core) != "core\n" {
		t.Fatal(err)
	}
	if left := foldersIn(m.Home); len(left) != 2 {
		t.Errorf("the home has %q", left)
	}
}

func TestAKitThatCannotBeGotSaysWhy(t *testing.T) {
	for want, programs := range map[string]map[string]string{
		"takes Python 3 with pip":               {},
		"sudo apt install python3-venv":         {"python3": "exit 1"},
		"not be downloaded (ERROR: no route)":   {"python3": `[ "$1" = -c ] || { echo ERROR: no route; exit 1; }`},
		"not be downloaded (critical: offline)": {"conda": "echo critical: offline; exit 1"},
		"its checksum differs":                  {"python3": strings.Replace(pip, "echo core", "echo other", 1)},
		`there is no "go" on PATH`:              {"python3": pip},
		"(go: yaegi: no such host)":             {"python3": pip, "go": "echo go: yaegi: no such host; exit 1"},
	} {
		t.Run(want, func(t *testing.T) {
			m := newMachine(t)
			pretendReleases(t)
			m.shipSources()
			for name, script := range programs {
				m.has(name, script)
			}
			_, err := m.Kit(t.Context())
			if err == nil || m.CheckKit().Found {
				t.Fatal("there is a kit")
			}
			contains(t, m.Lang.Explain(err), want)
		})
	}
}

func (m *machine) shipSources() fstest.MapFS {
	shipped := m.Shipped.(fstest.MapFS)
	for _, name := range moduleFolders {
		shipped[name+"/a.go"] = &fstest.MapFile{}
	}
	return shipped
}

func TestTheModuleDependsOnItsSourcesAndOnNoTest(t *testing.T) {
	m := newMachine(t)
	shipped := m.shipSources()
	file := func() string {
		sources, err := m.moduleSources()
		if err != nil {
			t.Fatal(err)
		}
		return m.moduleFile(sources)
	}
	for name, matters := range map[string]bool{
		"kernelext/lab/lab.go": true, "engine/data/new.json": true,
		"engine/solved_test.go": false, "kernelext/lab/testdata/a.txt": false, "notebooks/source/a.md": false,
		"kernelext/internal/kernel/browser/web/kernel.js": false,
	} {
		before := file()
		shipped[name] = &fstest.MapFile{Data: []byte("changed")}
		if changed := file() != before; changed != matters {
			t.Errorf("%s changes the module: %t", name, changed)
		}
	}
}

func TestACarriedKitNeedsNothing(t *testing.T) {
	m := newMachine(t)
	packed, err := lite.Files{lite.Module: []byte("module")}.Zip()
	if err != nil {
		t.Fatal(err)
	}
	m.shipSources()[CarriedKit] = &fstest.MapFile{Data: packed}
	kit, err := m.Kit(t.Context())
	if _, absent := os.Stat(m.Home); err != nil || string(kit[lite.Module]) != "module" || absent == nil || !m.CheckKit().Found {
		t.Errorf("got %q, %v; the home: %v", kit, err, absent)
	}
}
