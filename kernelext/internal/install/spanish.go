package install

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	// The version is fixed because the lessons quote the pack's words.
	packName, packVersion = "jupyterlab-language-pack-es-ES", "4.5.post3"
	packModule            = "jupyterlab_language_pack_es_ES"
	// The pack is 64 kB, and the lessons can do without it: it is not worth a long wait, or a frequent one.
	packTime, packRetry = 20 * time.Second, 24 * time.Hour
)

func (l *Launcher) packFolder() string { return l.path("spanish", packVersion) }

// pythonsBeside lists where the Python that runs one of Jupyter's programs may be.
func pythonsBeside(program string) []string {
	if target, err := filepath.EvalSymlinks(program); err == nil {
		program = target
	}
	folder := filepath.Dir(program)
	// On Windows, Python may be one folder above its scripts.
	return []string{filepath.Join(folder, exe("python3")), filepath.Join(folder, exe("python")), filepath.Join(folder, "..", "python.exe")}
}

// pythonWith returns the first of some Pythons that has a module.
func pythonWith(ctx context.Context, env []string, module string, pythons []string) (string, bool) {
	for _, name := range pythons {
		python, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		cmd := command(ctx, env, python, "-c", "import "+module)
		cmd.Dir = filepath.Dir(python) // Python imports from the current folder, which may be a student's
		if cmd.Run() == nil {
			return python, true
		}
	}
	return "", false
}

// hasPack says whether the Spanish language pack is in the home, or in JupyterLab's own Python.
func (l *Launcher) hasPack(ctx context.Context, j jupyter) bool {
	if _, err := os.Stat(filepath.Join(l.packFolder(), packModule)); err == nil {
		return true
	}
	_, found := pythonWith(ctx, j.env, packModule, pythonsBeside(j.program))
	return found
}

// wantPack gets the language pack if the course is in Spanish. If it cannot, it says so, and the menus are in English.
func (l *Launcher) wantPack(ctx context.Context, j jupyter) {
	if l.Lang != message.Spanish || l.hasPack(ctx, j) {
		return
	}
	note := l.path("spanish", "failed.txt")
	if info, err := os.Stat(note); err != nil || time.Since(info.ModTime()).Abs() > packRetry {
		err := l.installPack(ctx, j)
		if err == nil || ctx.Err() != nil || l.hasPack(ctx, j) { // another "samuel lab" may have been first
			_ = os.Remove(note) // there may be none
			return
		}
		_ = replace(note, []byte(l.Lang.Explain(err)), 0o644) // without a note it is only tried again sooner
	}
	reason, _ := os.ReadFile(note)
	l.say("launch.spanish.missing", string(reason), note)
}

// installPack has pip put the pack in the home, and so changes no Python's environment.
func (l *Launcher) installPack(ctx context.Context, j jupyter) error {
	python, found := pythonWith(ctx, j.env, "pip", append(pythonsBeside(j.program), "python3", "python", "py"))
	if !found {
		return message.Failure("launch.spanish.no-pip")
	}
	log, err := l.openLog("install-spanish")
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	defer l.begin("launch.spanish.installing")()
	// The pack gets its place only when it is whole.
	scratch, err := os.MkdirTemp(l.Home, runPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	limited, cancel := context.WithTimeout(ctx, packTime)
	defer cancel()
	// These two settings of a user's would make pip refuse --target.
	env := append([]string{"PIP_USER=0", "PIP_REQUIRE_VIRTUALENV=0"}, j.env...)
	cmd := command(limited, env, python, "-m", "pip", "install", "--target", scratch, "--no-deps", "--only-binary", ":all:",
		"--no-cache-dir", "--no-input", "--disable-pip-version-check", "--retries", "0", "--timeout", "8", packName+"=="+packVersion)
	cmd.Dir = scratch
	if logged(cmd, log) != nil {
		return message.Failure("launch.spanish.no-download", log.Name())
	}
	if err := os.MkdirAll(filepath.Dir(l.packFolder()), 0o755); err != nil {
		return err
	}
	if err := os.RemoveAll(l.packFolder()); err != nil { // one that has lost its module
		return err
	}
	return os.Rename(scratch, l.packFolder())
}
