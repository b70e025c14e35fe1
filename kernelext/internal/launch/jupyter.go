package launch

import (
	"context"
	"crypto/rand"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/message"
)

const (
	// oldestJupyter is the first JupyterLab whose input box a board can fill in.
	oldestJupyter = 4
	requirement   = "jupyterlab>=4.2,<5"
	// readyMark is written last, so that an installation that was cut short is never used.
	readyMark = "samuel-ready"
)

// A jupyter is a JupyterLab that starts.
type jupyter struct {
	program, version string
	// env is what it needs added to the environment.
	env []string
}

// findJupyter prefers the machine's JupyterLab to one installed earlier in the home.
func (l *Launcher) findJupyter(ctx context.Context) (jupyter, bool) {
	var candidates []jupyter
	if program, err := exec.LookPath("jupyter-lab"); err == nil {
		candidates = append(candidates, jupyter{program: program})
	}
	installed, _ := os.ReadDir(l.path("jupyterlab")) // none, if it is not there
	for _, entry := range installed {
		if _, err := os.Stat(l.path("jupyterlab", entry.Name(), readyMark)); err == nil {
			candidates = append(candidates, jupyterIn(l.path("jupyterlab", entry.Name())))
		}
	}
	for _, j := range candidates {
		if j.check(ctx) == nil {
			return j, true
		}
	}
	return jupyter{}, false
}

// jupyterIn returns the JupyterLab of a conda or Python environment.
func jupyterIn(prefix string) jupyter {
	folders := []string{programsIn(prefix)}
	if runtime.GOOS == "windows" {
		folders = append(folders, prefix, filepath.Join(prefix, "Library", "bin"))
	}
	return jupyter{program: filepath.Join(folders[0], exe("jupyter-lab")), env: []string{searchPath("PATH", folders...)}}
}

func programsIn(prefix string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(prefix, "Scripts")
	}
	return filepath.Join(prefix, "bin")
}

func (j *jupyter) check(ctx context.Context) (err error) {
	if j.version, err = answer(command(ctx, j.env, j.program, "--version")); err != nil {
		return err
	}
	major, _, _ := strings.Cut(j.version, ".")
	if n, _ := strconv.Atoi(major); n < oldestJupyter {
		return message.Failure("launch.jupyter.old", j.version)
	}
	return nil
}

// An installer is a program that can install JupyterLab.
type installer struct{ name, program string }

// installers lists those on PATH, best first.
func installers() []installer {
	names := []string{"micromamba", "mamba", "conda", "python3", "python"}
	if runtime.GOOS == "windows" {
		names = slices.Insert(names, 3, "py")
	}
	var found []installer
	for _, name := range names {
		if program, err := exec.LookPath(name); err == nil {
			found = append(found, installer{name, program})
		}
	}
	return found
}

func (i installer) install(ctx context.Context, prefix string, log io.Writer) error {
	steps := [][]string{{i.program, "create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", requirement}}
	if strings.HasPrefix(i.name, "py") {
		steps = [][]string{
			{i.program, "-m", "venv", prefix},
			{filepath.Join(programsIn(prefix), exe("python")), "-m", "pip", "install", "--disable-pip-version-check", requirement},
		}
	} else if runtime.GOOS == "windows" {
		steps[0][len(steps[0])-1] = "jupyterlab=4" // conda is a batch file there, to which > is a redirection
	}
	for _, step := range steps {
		if err := logged(command(ctx, nil, step[0], step[1:]...), log); err != nil {
			return err
		}
	}
	return nil
}

// needJupyter finds JupyterLab, or installs it with the first installer that can.
func (l *Launcher) needJupyter(ctx context.Context) (jupyter, error) {
	if j, found := l.findJupyter(ctx); found || ctx.Err() != nil {
		return j, ctx.Err()
	}
	available := installers()
	if len(available) == 0 {
		return jupyter{}, message.Failure("launch.jupyter.no-installer", l.Lang.Text(installAdvice()))
	}
	log, err := l.openLog("install-jupyter")
	if err != nil {
		return jupyter{}, err
	}
	defer func() { _ = log.Close() }()
	for _, i := range available {
		j, err := l.installJupyter(ctx, i, log)
		if err == nil || ctx.Err() != nil {
			return j, ctx.Err()
		}
		l.say("launch.jupyter.attempt-failed", i.name, err)
	}
	return jupyter{}, message.Failure("launch.jupyter.failed", log.Name(), l.Lang.Text(installAdvice()))
}

// installJupyter takes a new folder each time: an environment cannot be moved
// into place afterwards, and another "samuel lab" may be installing too.
func (l *Launcher) installJupyter(ctx context.Context, i installer, log io.Writer) (j jupyter, err error) {
	defer l.begin("launch.jupyter.installing", i.name, l.path("jupyterlab"))()
	prefix := l.path("jupyterlab", strings.ToLower(rand.Text()[:6]))
	defer func() {
		if err != nil {
			_ = os.RemoveAll(prefix)
		}
	}()
	if err := i.install(ctx, prefix, log); err != nil {
		return j, err
	}
	j = jupyterIn(prefix)
	if err := j.check(ctx); err != nil {
		return j, err
	}
	return j, replace(filepath.Join(prefix, readyMark), nil, 0o644)
}

// installAdvice is the key of the sentence that says what this system lacks.
func installAdvice() string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return "launch.advice.python"
	}
	return "launch.advice.python-linux"
}
