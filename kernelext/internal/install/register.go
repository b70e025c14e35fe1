package install

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Install registers the kernels with the Jupyter on PATH, and returns the folder
// of each. The built-in kernel does not take GoNB's name there, since that
// Jupyter has other users than the course.
func (l *Launcher) Install(ctx context.Context, wanted Kernel) (map[Kernel]string, error) {
	program, err := exec.LookPath("jupyter")
	if err != nil {
		return nil, message.Failure("launch.install.no-jupyter")
	}
	dataDir, err := answer(command(ctx, nil, program, "--data-dir"))
	if err != nil {
		return nil, message.Failure("launch.install.jupyter", program, err)
	}
	r, specs, err := l.prepare(ctx, wanted)
	if err != nil {
		return nil, err
	}
	folders := map[Kernel]string{}
	for k, s := range specs {
		file := specFile(dataDir, k)
		if err := l.setAside(file); err != nil {
			return nil, err
		}
		if err := r.noteRegistration(file); err != nil {
			return nil, err
		}
		if err := writeJSON(file, s); err != nil {
			return nil, err
		}
		folders[k] = filepath.Dir(file)
	}
	return folders, nil
}

// setAside keeps a copy of a spec that the product did not write.
func (l *Launcher) setAside(file string) error {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) || workerOf(data) != "" {
		return nil
	} else if err != nil {
		return err
	}
	for copied := file + ".old"; ; copied += ".old" {
		if _, err := os.Lstat(copied); err != nil {
			l.say("launch.install.set-aside", copied)
			return replace(copied, data, 0o644)
		}
	}
}

// registrations is a release's list of the kernelspecs that were written for it, one a line.
func (r release) registrations() string { return filepath.Join(r.folder, "registered.txt") }

func (r release) noteRegistration(file string) error {
	list, _ := os.ReadFile(r.registrations()) // there may be none yet
	if slices.Contains(strings.Split(string(list), "\n"), file) {
		return nil
	}
	return replace(r.registrations(), append(list, file+"\n"...), 0o644)
}

// registered reports whether some Jupyter would still start this release.
func (r release) registered() bool {
	list, _ := os.ReadFile(r.registrations())
	return slices.ContainsFunc(strings.Split(string(list), "\n"), func(file string) bool {
		data, _ := os.ReadFile(file)
		return filepath.Base(filepath.Dir(workerOf(data))) == filepath.Base(r.folder)
	})
}

// workerOf returns the program that a kernel.json of the product's names, and "" for anyone else's.
func workerOf(kernelJSON []byte) string {
	var s spec
	_ = json.Unmarshal(kernelJSON, &s) // what cannot be read is not the product's
	return s.Env[workerVariable]
}
