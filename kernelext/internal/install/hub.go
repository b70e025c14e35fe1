package install

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// HubServer gets one student's folder and kernel ready, and returns the command
// that serves them to JupyterHub, with flags added to it. It runs as the student,
// so that a hub never writes with root's rights where a student can make links.
func (l *Launcher) HubServer(ctx context.Context, dir string, wanted Kernel, flags []string) (*exec.Cmd, error) {
	if os.Getenv("JUPYTERHUB_API_TOKEN") == "" {
		return nil, message.Refusal("launch.hub.alone")
	}
	program, err := exec.LookPath("jupyterhub-singleuser")
	if err != nil {
		return nil, message.Failure("launch.hub.no-server")
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	run := l.path("hub")
	// What a server that was killed left here is of no use to the next.
	if err := os.RemoveAll(run); err != nil {
		return nil, err
	}
	for _, folder := range []string{dir, l.Home, run} {
		if err := makePrivate(folder); err != nil {
			return nil, err
		}
	}
	// A student who has put a file in the lessons' way needs the server to remove it.
	page, err := l.handOut(dir)
	if err != nil {
		l.say("launch.hub.not-copied", dir, err)
	}
	l.wantPack(ctx, jupyter{program: program})
	// A server's program stays where it is, and one copy in memory then serves the class.
	specs := l.builtInOnly(release{program: l.Program})
	if wanted != BuiltIn {
		if _, specs, err = l.prepare(ctx, wanted); err != nil {
			return nil, err
		}
	}
	_, specs = forLessons(specs)
	env, err := l.configure(run, specs)
	if err != nil {
		return nil, err
	}
	env = append(env, "SAMUEL_HOME="+l.Home, "JUPYTERHUB_ROOT_DIR="+dir, "JUPYTERHUB_DEFAULT_URL="+page)
	// Over TCP, anyone on the machine could subscribe to a kernel's output: that takes no key.
	flags = slices.Concat(courseFlags(page), []string{"--KernelManager.transport=ipc"}, flags)
	return command(ctx, env, program, flags...), nil
}

// makePrivate leaves a folder that only its owner can enter, whatever it was before.
func makePrivate(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return os.Chmod(folder, 0o700)
}
