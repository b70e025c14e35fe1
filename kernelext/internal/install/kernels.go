package install

import (
	"context"
	"encoding/json"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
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

// prepare gets the kernels ready, and returns their release and the spec of each that can run.
func (l *Launcher) prepare(ctx context.Context, wanted Kernel) (release, map[Kernel]spec, error) {
	r, err := l.unpack()
	if err != nil {
		return r, nil, err
	}
	l.sweep()
	specs := l.builtInOnly(r)
	if wanted == BuiltIn {
		return r, specs, nil
	}
	switch g, err := l.needGoNB(ctx, r, wanted == GoNB); {
	case ctx.Err() != nil:
		return r, nil, ctx.Err()
	case err != nil && wanted == GoNB:
		return r, nil, message.Failure("launch.gonb.required", err)
	case err != nil:
		l.say("launch.gonb.instead", err)
	default:
		s := l.spec(r, "Go (GoNB)", []string{r.program, "kernel", "front", "{connection_file}", g.program, r.sources}, g.cellEnv()...)
		s.Env["PATH"] = literal(filepath.Join(g.goroot, "bin")+":"+filepath.Dir(g.goimports)) + ":${PATH}"
		specs[GoNB] = s
	}
	return r, specs, nil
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
