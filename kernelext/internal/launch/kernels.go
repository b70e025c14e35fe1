package launch

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/message"
)

// A Kernel is what runs the lessons' cells. Its value is its name in Jupyter.
type Kernel string

// The kernels.
const (
	// Best is GoNB where it can be had, and otherwise the built-in kernel.
	Best    Kernel = ""
	GoNB    Kernel = "gonb"
	BuiltIn Kernel = "samuel"
)

// ParseKernel reads the value of --kernel.
func ParseKernel(name string) (Kernel, error) {
	if k := Kernel(strings.ToLower(name)); k == Best || k == GoNB || k == BuiltIn {
		return k, nil
	}
	return Best, message.Refusal("launch.kernel.unknown", name)
}

// A spec is Jupyter's kernel.json.
type spec struct {
	Argv          []string          `json:"argv"`
	DisplayName   string            `json:"display_name"`
	Language      string            `json:"language"`
	InterruptMode string            `json:"interrupt_mode"`
	Env           map[string]string `json:"env"`
}

// workerVariable tells lab where the worker is. It also marks a spec as the product's.
const workerVariable = "SAMUEL_WORKER"

func (l *Launcher) spec(r release, name string, argv []string, env ...string) spec {
	s := spec{Argv: argv, DisplayName: name, Language: "go", InterruptMode: "message", Env: map[string]string{}}
	for _, variable := range append(env, workerVariable+"="+r.program, "SAMUEL_LANG="+string(l.Lang)) {
		name, value, _ := strings.Cut(variable, "=")
		s.Env[name] = literal(value)
	}
	return s
}

// literal keeps Jupyter from taking a $ in a path for a variable.
func literal(value string) string { return strings.ReplaceAll(value, "$", "$$") }

func (l *Launcher) builtInOnly(r release) map[Kernel]spec {
	return map[Kernel]spec{
		BuiltIn: l.spec(r, l.Lang.Text("launch.kernel.built-in"), []string{r.program, "kernel", "serve", "{connection_file}"}),
	}
}

// prepare gets the kernels ready, and returns the spec of each that can run.
func (l *Launcher) prepare(ctx context.Context, wanted Kernel) (map[Kernel]spec, error) {
	r, err := l.unpack()
	if err != nil {
		return nil, err
	}
	specs := l.builtInOnly(r)
	if wanted == BuiltIn {
		return specs, nil
	}
	switch g, err := l.needGoNB(ctx, r, wanted == GoNB); {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && wanted == GoNB:
		return nil, message.Failure("launch.gonb.required", err)
	case err != nil:
		l.say("launch.gonb.instead", err)
	default:
		s := l.spec(r, "Go (GoNB)", []string{g.program, "--kernel", "{connection_file}", "-go_work=" + r.sources}, g.cellEnv()...)
		s.Env["PATH"] = literal(filepath.Join(g.goroot, "bin")+":"+filepath.Dir(g.goimports)) + ":${PATH}"
		specs[GoNB] = s
	}
	return specs, nil
}

func specFile(dataDir string, k Kernel) string {
	return filepath.Join(dataDir, "kernels", string(k), "kernel.json")
}

func writeJSON(file string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return replace(file, append(data, '\n'), 0o644)
}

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
	specs, err := l.prepare(ctx, wanted)
	if err != nil {
		return nil, err
	}
	folders := map[Kernel]string{}
	for k, s := range specs {
		file := specFile(dataDir, k)
		if err := l.setAside(file); err != nil {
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
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var old spec
	if json.Unmarshal(data, &old) == nil && old.Env[workerVariable] != "" {
		return nil
	}
	for copied := file + ".old"; ; copied += ".old" {
		if err := create(copied, data); err == nil {
			l.say("launch.install.set-aside", copied)
			return nil
		} else if !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}
