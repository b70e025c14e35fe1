package install

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	// oldestJupyter is the first JupyterLab whose input box a board can fill in.
	oldestJupyter = 4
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
	for _, prefix := range foldersIn(l.path("jupyterlab")) {
		if isReady(prefix) {
			candidates = append(candidates, jupyterIn(prefix))
		}
	}
	for _, j := range candidates {
		if j.check(ctx) == nil {
			return j, true
		}
	}
	return jupyter{}, false
}

func isReady(prefix string) bool {
	_, err := os.Stat(filepath.Join(prefix, readyMark))
	return err == nil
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
