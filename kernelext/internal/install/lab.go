package install

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/course/handout"
)

// LabOptions say how JupyterLab is started.
type LabOptions struct {
	// Dir is the student's folder, which gets the lessons.
	Dir    string
	Kernel Kernel
	// Port, if 0, is Jupyter's usual one or else any that is free.
	Port int
	// Browser has Jupyter open the page.
	Browser bool
	// Ready is called once the page can be opened. The address has the token in it.
	Ready func(address string, running Kernel)
}

// runPrefix starts the name of the folder, in the home, of each JupyterLab or installer that is running.
const runPrefix = "run-"

// Lab sets up what is missing, and runs JupyterLab until ctx is done or it is
// shut down from its menu. Once it is ready, neither is an error.
func (l *Launcher) Lab(ctx context.Context, o LabOptions) error {
	// A port that will not do is refused before minutes go on installing.
	if _, err := choosePort(o.Port); err != nil {
		return err
	}
	dir, err := filepath.Abs(o.Dir)
	if err != nil {
		return err
	}
	page, err := l.handOut(dir)
	if err != nil {
		return err
	}
	j, err := l.needJupyter(ctx)
	if err != nil {
		return err
	}
	l.wantPack(ctx, j)
	r, specs, err := l.prepare(ctx, o.Kernel)
	if err != nil {
		return err
	}
	running, specs := forLessons(specs)

	// Each run has a folder of its own, so that two can differ in kernel or language.
	run, err := os.MkdirTemp(l.Home, runPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(run) }()
	defer keepInUse(r.folder, run)()
	env, err := l.configure(run, specs)
	if err != nil {
		return err
	}
	port, err := choosePort(o.Port)
	if err != nil {
		return err
	}
	folderID := sha256.Sum256([]byte(dir))
	env = append(append(env, j.env...),
		"JUPYTER_CONFIG_DIR="+l.path("settings"),
		// The open tabs are remembered for each folder, as they mean nothing in another.
		"JUPYTERLAB_WORKSPACES_DIR="+l.path("settings", "workspaces", fmt.Sprintf("%x", folderID[:6])),
	)
	// Jupyter is not killed with ctx, but asked to stop, so that it ends its kernels.
	cmd := command(context.WithoutCancel(ctx), env, j.program, labFlags(page, port, o.Browser)...)
	cmd.Dir = dir
	return l.serve(ctx, cmd, run, func(s server) { o.Ready(s.address(page), running) })
}

// handOut stocks a student's folder, says what changed, and returns the address of its welcome page.
func (l *Launcher) handOut(dir string) (page string, err error) {
	result, err := handout.To(dir, l.Shipped, l.Lang)
	if result.Unread != nil {
		fmt.Fprintln(l.Progress, l.Lang.Explain(result.Unread))
	}
	for _, line := range result.Sentences(l.Lang, dir) {
		fmt.Fprintln(l.Progress, line)
	}
	return "/lab/tree/" + result.Newest[string(l.Lang)+"/00-welcome.ipynb"], err
}
