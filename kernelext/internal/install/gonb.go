package install

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	gonbVersion = "v0.11.4"
	// downloadTime ends the wait on a school network that swallows requests.
	downloadTime = 10 * time.Minute
)

// A tool is a program that GoNB needs, and where "go install" gets it.
type tool struct{ name, source string }

var (
	gonbTool      = tool{"gonb", "github.com/janpfeifer/gonb@" + gonbVersion}
	goimportsTool = tool{"goimports", "golang.org/x/tools/cmd/goimports@v0.47.0"}
)

// A gonb is a GoNB that has been seen to have all it needs to compile a cell.
type gonb struct{ program, goimports, goroot string }

// cellEnv is the go command's environment under GoNB. GoNB runs "go get" on
// every cell, which must not reach for the network; -s shortens the link.
func (g gonb) cellEnv() []string {
	return []string{"GOROOT=" + g.goroot, "GOPROXY=off", "GOTOOLCHAIN=local", "GOFLAGS=-ldflags=-s", "GOWORK=", "GO111MODULE=on"}
}

func (l *Launcher) findTool(t tool) (string, bool) {
	for _, name := range []string{t.name, l.path("gonb", gonbVersion, t.name)} {
		if program, err := exec.LookPath(name); err == nil {
			return program, true
		}
	}
	return "", false
}

// failureNote is the file that remembers why GoNB could not be installed.
func (l *Launcher) failureNote() string { return l.path("gonb", gonbVersion, "failed.txt") }

func (l *Launcher) earlierFailure() error {
	if reason, err := os.ReadFile(l.failureNote()); err == nil {
		return message.Failure("launch.gonb.failed-before", strings.TrimSpace(string(reason)))
	}
	return nil
}

// obstacle returns what rules GoNB out on this machine, whatever is installed.
func (l *Launcher) obstacle() error {
	if runtime.GOOS == "windows" {
		return message.Failure("launch.gonb.windows")
	}
	if _, err := exec.LookPath("go"); err != nil {
		return message.Failure("launch.gonb.no-go")
	}
	if strings.Contains(l.Home, ",") { // GoNB reads its -go_work flag as a list
		return message.Failure("launch.gonb.comma", l.Home)
	}
	return nil
}

// needGoNB finds or installs GoNB. Unless told to insist, it does not repeat an installation that failed.
func (l *Launcher) needGoNB(ctx context.Context, r release, insist bool) (g gonb, err error) {
	if err := l.obstacle(); err != nil {
		return g, err
	}
	if g.program, err = l.needTool(ctx, gonbTool, insist); err != nil {
		return g, err
	}
	if g.goimports, err = l.needTool(ctx, goimportsTool, insist); err != nil {
		return g, err
	}
	if err := l.warm(ctx, &g, r); err != nil {
		return g, message.Failure("launch.gonb.compile", err)
	}
	return g, nil
}

func (l *Launcher) needTool(ctx context.Context, t tool, insist bool) (string, error) {
	if program, found := l.findTool(t); found {
		return program, nil
	}
	if err := l.earlierFailure(); err != nil && !insist {
		return "", err
	}
	log, err := l.openLog("install-" + t.name)
	if err != nil {
		return "", err
	}
	defer func() { _ = log.Close() }()
	defer l.begin("launch.gonb.installing", t.name)()
	limited, cancel := context.WithTimeout(ctx, downloadTime)
	defer cancel()
	// The program gets its place only when it is whole.
	scratch, err := os.MkdirTemp(l.Home, runPrefix)
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	cmd := command(limited, []string{"GOBIN=" + scratch, "GOTMPDIR=" + scratch, "GOFLAGS=", "GOWORK=off"}, "go", "install", t.source)
	cmd.Dir = l.Home
	switch err := logged(cmd, log); {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		if limited.Err() != nil {
			err = context.DeadlineExceeded
		}
		return "", errors.Join(message.Failure("launch.gonb.install", t.name, err), replace(l.failureNote(), []byte(err.Error()+"\n"), 0o644))
	}
	_ = os.Remove(l.failureNote()) // there may be none
	program := l.path("gonb", gonbVersion, t.name)
	if err := os.MkdirAll(filepath.Dir(program), 0o755); err != nil {
		return "", err
	}
	return program, os.Rename(filepath.Join(scratch, t.name), program)
}

// warm compiles lab as a cell would, so that a student's first cell does not
// take twenty seconds. It also settles which Go that is: the go on PATH may be
// an older one that hands over to a newer.
func (l *Launcher) warm(ctx context.Context, g *gonb, r release) (err error) {
	defer l.begin("launch.gonb.warming")()
	locate := command(ctx, []string{"GOWORK=off", "GOFLAGS="}, "go", "env", "GOROOT")
	locate.Dir = r.sources
	if g.goroot, err = answer(locate); err != nil {
		return err
	}
	build := command(ctx, append(g.cellEnv(), "GOWORK=off"), filepath.Join(g.goroot, "bin", "go"), "build", "./kernelext/lab", "flag", "math/rand")
	build.Dir = r.sources
	_, err = answer(build)
	return err
}
