//go:build unix

package install

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A machine has nothing on PATH but the programs that a test gives it.
type machine struct {
	*Launcher
	t        *testing.T
	root     string
	said     strings.Builder
	realPath string
}

func newMachine(t *testing.T) *machine {
	m := &machine{t: t, root: t.TempDir(), realPath: os.Getenv("PATH")}
	shipped := fstest.MapFS{}
	for name, text := range map[string]string{
		"kernelext/lab/lab.go": "package lab\n", "kernelext/lab/lab_test.go": "", "kernelext/lab/testdata/a.txt": "",
		"kernelext/internal/test/browsertest/b.go": "", "kernelext/internal/test/testtool/t.go": "", "kernelext/internal/ui/view/style.css": "p{}",
		"notebooks/en/00-welcome.ipynb": "hello", "notebooks/es/00-welcome.ipynb": "hola", "scripts/players/first.go": "func Move",
	} {
		shipped[name] = &fstest.MapFile{Data: []byte(text)}
	}
	m.Launcher = &Launcher{Home: m.root + "/a $home", Shipped: shipped, Program: m.root + "/built", Lang: message.English, Progress: &m.said}
	m.write(m.Program, "a build")
	t.Setenv("PATH", m.root+"/bin")
	t.Setenv("GOPROXY", "off")
	return m
}

func (m *machine) write(file, text string) {
	m.t.Helper()
	if err := replace(file, []byte(text), 0o755); err != nil {
		m.t.Fatal(err)
	}
}

func read(file string) string {
	data, _ := os.ReadFile(file)
	return string(data)
}

// has puts on PATH a shell script that notes how it was called.
func (m *machine) has(name, script string) {
	m.write(m.root+"/bin/"+name, fmt.Sprintf("#!/bin/sh\nPATH='%s'\necho \"%s $*\" >>'%s/calls'\n%s\n", m.realPath, name, m.root, script))
}

// calls returns the calls since it was last asked that have the word in them.
func (m *machine) calls(word string) []string {
	defer m.write(m.root+"/calls", "")
	return slices.DeleteFunc(strings.Split(read(m.root+"/calls"), "\n"), func(call string) bool { return !strings.Contains(call, word) })
}

func (m *machine) hasRealGo() {
	m.t.Setenv("PATH", m.realPath)
	program := testtool.Find(m.t, "go")
	m.t.Setenv("PATH", m.root+"/bin")
	m.has("go", `exec '`+program+`' "$@"`)
}

func contains(t *testing.T, got any, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(got), part) {
			t.Errorf("%q lacks %q", fmt.Sprint(got), part)
		}
	}
}

// makeLab is a script that puts a JupyterLab in the environment $prefix.
const makeLab = `mkdir -p "$prefix/bin"; printf '#!/bin/sh\necho 4.4.0\n' >"$prefix/bin/jupyter-lab"; chmod +x "$prefix/bin/jupyter-lab"`

func TestJupyterIsInstalledOnceFromCondaForge(t *testing.T) {
	m := newMachine(t)
	m.has("jupyter-lab", "echo 3.6.1")
	m.has("micromamba", `prefix=$4; `+makeLab)
	m.has("conda", "exit 1")
	for range 2 {
		if j, err := m.needJupyter(t.Context()); err != nil || j.version != "4.4.0" || !strings.HasPrefix(j.program, m.Home) {
			t.Fatalf("got %+v, %v", j, err)
		}
	}
	calls := m.calls("create")
	if len(calls) != 1 {
		t.Fatalf("installed with %q", calls)
	}
	contains(t, calls[0], "micromamba create", "--override-channels --channel conda-forge jupyterlab")
	contains(t, &m.said, "Installing JupyterLab with micromamba")
}

func TestTheMachinesJupyterIsUsed(t *testing.T) {
	m := newMachine(t)
	m.has("jupyter-lab", "echo 4.2.0")
	m.has("micromamba", "exit 1")
	if j, err := m.needJupyter(t.Context()); err != nil || j.program != m.root+"/bin/jupyter-lab" || len(m.calls("micromamba")) > 0 {
		t.Errorf("got %+v, %v", j, err)
	}
}

func TestAVenvFollowsAFailedConda(t *testing.T) {
	m := newMachine(t)
	m.has("conda", `mkdir -p "$4"; echo "CondaHTTPError: no network"; echo "Try later."; exit 1`)
	m.has("python3", `if [ "$2" = venv ]; then mkdir -p "$3/bin"; cp "$0" "$3/bin/python"; else prefix=${0%/bin/python}; `+makeLab+`; fi`)
	if _, err := m.needJupyter(t.Context()); err != nil {
		t.Fatal(err)
	}
	contains(t, m.calls("python3"), "-m venv", "-m pip install")
	contains(t, &m.said, "conda could not install it (CondaHTTPError: no network).")
	if left, _ := os.ReadDir(m.path("jupyterlab")); len(left) != 1 {
		t.Errorf("the failed installation is still there: %v", left)
	}
}

func TestWithoutJupyterItSaysWhatToInstall(t *testing.T) {
	m := newMachine(t)
	_, err := m.needJupyter(t.Context())
	contains(t, err, "no Python or conda", "Install Python 3", "samuel serve")
	m.has("python3", "echo 'ensurepip is not available'; exit 1")
	_, err = m.needJupyter(t.Context())
	contains(t, message.Spanish.Explain(err), "No se ha podido instalar", "install-jupyter.log")
	contains(t, read(m.path("logs", "install-jupyter.log")), "ensurepip")
}

func TestAFailedGoNBInstallIsRemembered(t *testing.T) {
	m := newMachine(t)
	m.hasRealGo()
	t.Setenv("GOMODCACHE", t.TempDir())
	for i, attempts := range []int{1, 0} {
		m.said.Reset()
		_, specs, err := m.prepare(t.Context(), Best)
		if _, found := specs[GoNB]; err != nil || found || len(m.calls("install github.com/janpfeifer/gonb@v0.11.4")) != attempts {
			t.Fatalf("start %d: %v, %v", i+1, specs, err)
		}
		contains(t, &m.said, "Using the built-in kernel, because", "GOPROXY=off")
		if lines := strings.Count(m.said.String(), "\n"); lines != 1+attempts {
			t.Errorf("start %d said %q", i+1, &m.said)
		}
	}
	contains(t, m.Examine(t.Context()).Checks[2].Advice, "failed earlier")
	_, _, err := m.prepare(t.Context(), GoNB)
	contains(t, err, "GoNB cannot be used", "--kernel samuel")
	contains(t, m.calls("install"), "gonb@")
}

func TestTheBuiltInKernelNeverAsksForGoNB(t *testing.T) {
	m := newMachine(t)
	m.has("go", "exit 1")
	m.has("gonb", "exit 1")
	m.Lang = message.Spanish
	_, specs, err := m.prepare(t.Context(), BuiltIn)
	if err != nil || len(specs) != 1 || len(m.calls("go")) > 0 {
		t.Fatalf("got %v, %v", specs, err)
	}
	s := specs[BuiltIn]
	if read(s.Argv[0]) != "a build" || s.Env["SAMUEL_WORKER"] != literal(s.Argv[0]) || s.Env["SAMUEL_LANG"] != "es" {
		t.Errorf("got %+v", s)
	}
}

func TestGoNBIsInstalledIntoTheHome(t *testing.T) {
	m := newMachine(t)
	m.hasRealGo()
	m.write(m.root+"/bin/go", strings.Replace(read(m.root+"/bin/go"), "exec ", `if [ "$1" = install ]; then
		name=${2%@*}; mkdir -p "$GOBIN"; cp "$0" "$GOBIN/${name##*/}"; exit
	fi; exec `, 1))
	for _, installs := range []int{2, 0} {
		_, specs, err := m.prepare(t.Context(), Best)
		if err != nil || len(m.calls("install")) != installs {
			t.Fatalf("got %v after %q", err, &m.said)
		}
		contains(t, specs[GoNB].Argv, "kernel front {connection_file} "+m.Home+"/gonb/v0.11.4/gonb "+m.Home)
		contains(t, specs[GoNB].Env, "GOPROXY:off", "a $$home/gonb/v0.11.4:${PATH}", "SAMUEL_WORKER")
	}
}

func TestGoNBIsPassedOverIfLabDoesNotCompile(t *testing.T) {
	m := newMachine(t)
	m.has("go", "echo 'go: go.mod requires go >= 1.26.0' >&2; exit 1")
	m.has("gonb", "")
	m.has("goimports", "")
	if _, specs, err := m.prepare(t.Context(), Best); err != nil || len(specs) != 1 {
		t.Errorf("got %v, %v", specs, err)
	}
	contains(t, &m.said, "cannot compile the course (go: go.mod requires go >= 1.26.0)")
}

func filesIn(dir string) (names []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names
}

func TestEachBuildIsUnpackedApartAndMended(t *testing.T) {
	m := newMachine(t)
	first, _ := m.unpack()
	m.write(first.program, "")
	if again, err := m.unpack(); err != nil || again != first || read(first.program) != "a build" {
		t.Errorf("got %v, %v", again, err)
	}
	if got, want := filesIn(first.sources), []string{"go.mod", "kernelext/internal/ui/view/style.css", "kernelext/lab/lab.go"}; !slices.Equal(got, want) {
		t.Errorf("unpacked %q, want %q", got, want)
	}
	m.write(m.Program, "b build")
	if second, err := m.unpack(); err != nil || second == first || read(first.program) != "a build" {
		t.Errorf("got %v, %v", second, err)
	}
}

func TestTheUnpackedModuleAsksForThisModulesGo(t *testing.T) {
	contains(t, read("../../../go.mod"), "module "+module+"\n", "\ngo "+goVersion+"\n")
}

func TestTheNewestWelcomePageIsOpened(t *testing.T) {
	m := newMachine(t)
	m.write(m.root+"/lessons/en/00-welcome.ipynb", "mine")
	if page, err := m.handOut(m.root + "/lessons"); page != "/lab/tree/en/00-welcome-updated.ipynb" || err != nil {
		t.Errorf("got %s, %v", page, err)
	}
	contains(t, &m.said, "Copied 2 new files", "en/00-welcome.ipynb → en/00-welcome-updated.ipynb")
}

func TestInstallKeepsTheSpecThatItReplaces(t *testing.T) {
	m := newMachine(t)
	_, err := m.Install(t.Context(), BuiltIn)
	contains(t, err, "no jupyter on PATH")
	m.has("jupyter", "echo '"+m.root+"/data'")
	file := specFile(m.root+"/data", BuiltIn)
	m.write(file, `{"argv": ["mine"]}`)
	for range 2 {
		if _, err := m.Install(t.Context(), Best); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := filesIn(m.root+"/data"), []string{"kernels/samuel/kernel.json", "kernels/samuel/kernel.json.old"}; !slices.Equal(got, want) {
		t.Errorf("wrote %q, want %q", got, want)
	}
	contains(t, read(file+".old"), "mine")
	var s spec
	if err := json.Unmarshal([]byte(read(file)), &s); err != nil || s.Language != "go" || s.InterruptMode != "message" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestLabRefusesBadInputBeforeInstalling(t *testing.T) {
	m := newMachine(t)
	m.has("micromamba", "exit 1")
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	for want, options := range map[string]LabOptions{
		"is in use":      {Dir: m.root, Port: taken.Addr().(*net.TCPAddr).Port},
		"no port 70000":  {Dir: m.root, Port: 70000},
		"needs a folder": {Dir: m.Program},
	} {
		err := m.Lab(t.Context(), options)
		contains(t, err, want)
		if !message.Refused(err) || len(m.calls("micromamba")) > 0 {
			t.Errorf("%+v was not refused at once", options)
		}
	}
	if _, err := ParseKernel("python"); !message.Refused(err) {
		t.Errorf("got %v", err)
	}
}

func TestAJupyterThatDiesIsQuoted(t *testing.T) {
	m := newMachine(t)
	m.has("jupyter-lab", `[ "$1" = --version ] && echo 4.4.0 && exit; echo "ModuleNotFoundError: tornado" >&2; exit 1`)
	contains(t, m.Lab(t.Context(), LabOptions{Dir: m.root + "/lessons"}), "stopped unexpectedly (ModuleNotFoundError: tornado)", "jupyter.log")
}

func TestAnInterruptedInstallIsNotAFailure(t *testing.T) {
	m := newMachine(t)
	m.has("go", "exit 1")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := m.prepare(ctx, Best); !errors.Is(err, context.Canceled) || m.earlierFailure() != nil {
		t.Errorf("got %v, and remembered %v", err, m.earlierFailure())
	}
}

func TestExamineOnlyLooks(t *testing.T) {
	m := newMachine(t)
	m.has("conda", "exit 1")
	r := m.Examine(t.Context())
	contains(t, r.Checks, "will install it with conda", "go.dev/dl")
	if r.Ready || r.Kernel != BuiltIn {
		t.Errorf("on a bare machine: %+v", r)
	}
	m.has("jupyter-lab", "echo 4.4.0")
	m.has("go", "echo go1.27.1")
	m.has("gonb", "")
	m.has("goimports", "")
	if r = m.Examine(t.Context()); !r.Ready || r.Kernel != GoNB {
		t.Errorf("on a full machine: %+v", r)
	}
	if _, err := os.Stat(m.Home); err == nil || len(m.calls("conda")) > 0 {
		t.Error("something was installed")
	}
}
