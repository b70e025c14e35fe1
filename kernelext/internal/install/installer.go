package install

import (
	"context"
	"crypto/rand"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const requirement = "jupyterlab>=4.2,<5"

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
	if i.isPython() {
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
func installAdvice() message.Key {
	if key, ok := message.Find("launch.advice.python", runtime.GOOS); ok {
		return key
	}
	return "launch.advice.python.linux"
}
