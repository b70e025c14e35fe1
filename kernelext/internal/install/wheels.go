package install

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (l *Launcher) wheelFile(w lite.Wheel) string {
	return l.path(browserFolder, w.Name+"-"+w.Version+".whl")
}

// readWheel returns a file's contents, or nil unless they are exactly that release.
func readWheel(file string, w lite.Wheel) []byte {
	if data, err := os.ReadFile(file); err == nil && fmt.Sprintf("%x", sha256.Sum256(data)) == w.SHA256 {
		return data
	}
	return nil
}

func (l *Launcher) keptWheel(w lite.Wheel) []byte { return readWheel(l.wheelFile(w), w) }

// needWheels returns JupyterLite's release and the Spanish language pack, from the home or else through pip.
func (l *Launcher) needWheels(ctx context.Context) (core, spanish []byte, err error) {
	if core, spanish = l.keptWheel(lite.Core), l.keptWheel(lite.Spanish); core != nil && spanish != nil {
		return core, spanish, nil
	}
	if err := l.download(ctx, lite.Core, lite.Spanish); err != nil {
		return nil, nil, cmp.Or(ctx.Err(), err)
	}
	return l.keptWheel(lite.Core), l.keptWheel(lite.Spanish), nil
}

// download has pip fetch wheels into the home. Nothing in them is installed or run.
func (l *Launcher) download(ctx context.Context, wheels ...lite.Wheel) error {
	log, err := l.openLog("install-jupyterlite")
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	scratch, remove, err := l.scratch()
	if err != nil {
		return err
	}
	defer remove()
	defer l.begin("lite.downloading", lite.Core.Version)()
	ctx, cancel := context.WithTimeout(ctx, downloadTime)
	defer cancel()
	python, env, err := l.needPip(ctx, filepath.Join(scratch, "python"), log)
	if err != nil {
		return err
	}
	args := []string{
		"-m", "pip", "download", "--dest", scratch, "--no-deps", "--only-binary", ":all:", "--ignore-requires-python",
		"--no-input", "--disable-pip-version-check", "--retries", "1", "--timeout", "30",
	}
	for _, w := range wheels {
		args = append(args, w.Name+"=="+w.Version)
	}
	cmd := command(ctx, append(env, "PIP_REQUIRE_VIRTUALENV=0"), python, args...)
	cmd.Dir = scratch
	if err := logged(cmd, log); err != nil {
		return message.Failure("lite.no-download", cmp.Or(ctx.Err(), err), log.Name())
	}
	entries, err := os.ReadDir(scratch)
	for _, w := range wheels {
		var data []byte
		for _, entry := range entries {
			if data == nil {
				data = readWheel(filepath.Join(scratch, entry.Name()), w)
			}
		}
		if data == nil {
			return cmp.Or(err, message.Failure("lite.checksum", w.Name, w.Version))
		}
		if err := replace(l.wheelFile(w), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// needPip finds a Python that has pip, or makes one in prefix with the first installer that can.
// conda-forge has neither wheel's release, so conda only supplies pip.
func (l *Launcher) needPip(ctx context.Context, prefix string, log *os.File) (python string, env []string, err error) {
	if python, found := pythonWith(ctx, nil, "pip", []string{"python3", "python", "py"}); found {
		return python, nil, nil
	}
	err = message.Failure("lite.no-pip")
	for _, i := range installers() {
		if failure := i.installPip(ctx, prefix, log); failure != nil && !i.isPython() {
			err = message.Failure("lite.no-download", failure, log.Name())
		}
		j := jupyterIn(prefix)
		if python, found := pythonWith(ctx, j.env, "pip", pythonsBeside(j.program)); found {
			return python, j.env, nil
		}
		_ = os.RemoveAll(prefix) // the next installer will say if something is left
	}
	return "", nil, err
}

func (i installer) isPython() bool { return strings.HasPrefix(i.name, "py") }

func (i installer) installPip(ctx context.Context, prefix string, log io.Writer) error {
	args := []string{"create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", "pip"}
	if i.isPython() {
		args = []string{"-m", "venv", prefix}
	}
	return logged(command(ctx, nil, i.program, args...), log)
}
