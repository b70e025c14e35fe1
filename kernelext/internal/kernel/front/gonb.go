package front

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/kernel/jupyter"
	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// GoNB says how to start GoNB.
type GoNB struct {
	// Sources is the folder of the module that has lab.
	Program, Sources string
	// MemoryMB, unless 0, is the most that a cell may take.
	MemoryMB int
}

// A gonb is a running GoNB.
type gonb struct {
	*jupyter.Client
	// dir has its sockets and its temporary folder.
	dir string
	pid int
	// gone is closed when it has ended. end ends it, and all that it started.
	gone chan struct{}
	end  func()
}

// greeting is the id of the requests with which the front waits for GoNB to be ready.
const greeting = "front-greeting"

func (f *front) start(ctx context.Context) error {
	dir, err := os.MkdirTemp(f.dir, "")
	if err != nil {
		return err
	}
	// GoNB's widgets take the kernel's id from the name of this file.
	file := filepath.Join(dir, filepath.Base(f.connection))
	if err := jupyter.WriteConnection(file); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	g, shell, started := &gonb{dir: dir, gone: make(chan struct{})}, &process.Shell{}, make(chan struct{})
	g.end = func() { cancel(); <-g.gone; shell.Close() }
	line := `echo $$; exec "$@" >&2`
	if f.setup.MemoryMB > 0 {
		line = fmt.Sprintf("ulimit -S -d %d 2>/dev/null; %s", f.setup.MemoryMB<<10, line) // it fails if the limit is already lower
	}
	var exit error
	go func() {
		defer close(g.gone)
		defer cancel()
		exit = shell.Run(ctx, line, func(cmd *exec.Cmd) {
			cmd.Args = append(cmd.Args, "gonb", f.setup.Program, "--kernel", file, "-raw_error", "-go_work="+f.setup.Sources)
			cmd.Env = append(cmd.Environ(), "TMPDIR="+dir, host.FrontVariable+"="+f.dir)
			cmd.Env = append(cmd.Env, f.seedVariables()...)
			cmd.Stdout, cmd.Stderr = announcement{&g.pid, started}, os.Stderr
		})
	}()
	select {
	case <-started:
	case <-g.gone:
	}
	if g.Client, err = jupyter.Dial(ctx, file); err != nil || !g.greet(greeting) {
		g.end()
		return message.Failure("front.start", f.setup.Program, fmt.Sprint(exit))
	}
	g.Arrived = brake(ctx, g.Arrived, g.hold)
	f.gonb.Store(g)
	return nil
}

// An announcement is the one line in which the shell gives its process id, which GoNB takes over.
type announcement struct {
	pid  *int
	made chan<- struct{}
}

func (a announcement) Write(line []byte) (int, error) {
	if *a.pid == 0 {
		if _, err := fmt.Sscan(string(line), a.pid); err == nil {
			close(a.made)
		}
	}
	return len(line), nil
}

// greet reports whether GoNB has come to publish to the front, so that no output can be lost.
func (g *gonb) greet(id string) bool {
	empty := []byte("{}")
	for {
		g.Send(kernel.Message{Channel: kernel.Shell, Header: header(id, "kernel_info_request"), Parent: empty, Metadata: empty, Content: empty})
		for answered := false; !answered; {
			select {
			case <-g.gone:
				return false
			case m := <-g.Arrived:
				if m.Channel == kernel.IOPub {
					return true
				}
				answered = m.Channel == kernel.Shell
			}
		}
	}
}

// program returns the source that GoNB last gave the compiler.
func (g *gonb) program() string {
	files, _ := fs.Glob(os.DirFS(g.dir), "gonb_*/main*.go") // the pattern is well formed
	if len(files) == 0 {
		return ""
	}
	source, _ := os.ReadFile(filepath.Join(g.dir, files[0])) // without it a sentence only lacks its line
	return string(source)
}

// temporaryFolder makes a private folder, which is removed even if this process is killed.
func temporaryFolder() (dir string, remove func(), err error) {
	const longest = 64 // a socket's path has about a hundred bytes at most
	parent := os.TempDir()
	if len(parent) > longest {
		parent = "/tmp"
	}
	go sweep(parent)
	if dir, err = os.MkdirTemp(parent, "samuel-"); err != nil {
		return "", nil, err
	}
	release := claim(dir)
	sweeper := process.Tidy(context.Background(), "/bin/sh", "-c", `trap '' TERM; read -r _ || sleep 1; rm -rf "$1"`, "sweeper", dir)
	orders, err := sweeper.StdinPipe()
	if err == nil {
		err = sweeper.Start()
	}
	return dir, func() {
		defer release()
		fmt.Fprintln(orders)
		_ = sweeper.Wait() // nobody is left to tell
	}, err
}
