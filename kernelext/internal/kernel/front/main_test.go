//go:build unix

package front

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/kernel/jupyter"
	"github.com/samuel/samuel/kernelext/internal/script/scripttest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// TestMain lets this binary be the front, as "front CONNECTION_FILE GONB SOURCES MEMORY", and GoNB's stand-in.
func TestMain(m *testing.M) {
	var err error
	switch args := os.Args; {
	case len(args) == 6 && args[1] == "front":
		err = Serve(context.Background(), args[2], GoNB{args[3], args[4], must(strconv.Atoi(args[5]))}, host.Environment(false))
	case len(args) == 5 && args[1] == "--kernel":
		err = serveStandIn(args[2], strings.TrimPrefix(args[4], "-go_work="))
	default:
		scripttest.Main(m)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const connectionFile = "{connection_file}"

func sources() string { return must(filepath.Abs("../../../..")) }

// frontCommand puts the front before the real GoNB if that is on PATH, and otherwise before the stand-in.
func frontCommand(memoryMB int) []string {
	self := must(os.Executable())
	gonb, err := exec.LookPath("gonb")
	if err != nil {
		gonb = self
	}
	return []string{self, "front", connectionFile, gonb, sources(), strconv.Itoa(memoryMB)}
}

func environment(lang message.Lang) []string {
	return append(os.Environ(), "GOPROXY=off", "GOFLAGS=-ldflags=-s", "GOWORK=", "SAMUEL_LANG="+string(lang), "SAMUEL_WORKER="+must(os.Executable()))
}

// A notebook is a front end with a kernel of its own.
type notebook struct {
	testing.TB
	*jupyter.Client
	kernel *exec.Cmd
	// count is how many cells it has sent.
	count int
	// each, if not nil, sees every message that a cell causes.
	each func(packet)
}

func openNotebook(t testing.TB, lang message.Lang, argv []string) *notebook {
	dir := must(os.MkdirTemp("", "")) // the path of a test's own folder is too long for a socket
	file := filepath.Join(dir, "kernel-abc.json")
	if err := jupyter.WriteConnection(file); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(argv[0])
	for _, arg := range argv[1:] {
		cmd.Args = append(cmd.Args, strings.ReplaceAll(arg, connectionFile, file))
	}
	cmd.Dir, cmd.Env = t.TempDir(), environment(lang)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	g := &gonb{gone: make(chan struct{})}
	ctx, cancel := context.WithCancel(t.Context())
	go func() { _ = cmd.Wait(); cancel(); close(g.gone) }()
	var err error
	if g.Client, err = jupyter.Dial(ctx, file); err != nil || !g.greet("test") {
		t.Fatal("the kernel did not start")
	}
	n := &notebook{TB: t, Client: g.Client, kernel: cmd}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		<-g.gone
		_ = os.RemoveAll(dir)
	})
	return n
}

func (n *notebook) send(channel kernel.Channel, kind string, content object) string {
	p := compose(channel, packet{Message: kernel.Message{Header: []byte("{}")}}, kind, content)
	n.Send(p.Message)
	return p.id
}

func (n *notebook) submit(code string) string {
	n.count++
	return n.send(kernel.Shell, "execute_request", object{"code": code, "silent": false, "store_history": true, "allow_stdin": true})
}

// An outcome is what a cell left in the notebook. Views are in their text form, and details in HTML.
type outcome struct{ status, stdout, stderr, views, sentence, details string }

func (n *notebook) run(code string) outcome { return n.await(n.submit(code)) }

func (n *notebook) await(id string) (o outcome) {
	timeout := time.After(3 * time.Minute)
	for idle := false; !idle || o.status == ""; {
		var p packet
		select {
		case <-timeout:
			n.Fatalf("no answer after %+v", o)
		case m := <-n.Arrived:
			if p = open(m); p.parent != id {
				continue
			}
		}
		var c struct {
			Status, Name, Text, Evalue string
			State                      string `json:"execution_state"`
			Data                       map[string]string
		}
		switch p.decode(&c); {
		case strings.HasSuffix(p.kind, "_reply"):
			o.status = c.Status
		case p.kind == "status":
			idle = c.State == "idle"
		case p.kind == "error":
			o.sentence += c.Evalue
		case c.Name == "stdout":
			o.stdout += c.Text
		case c.Name == "stderr":
			o.stderr += c.Text
		case strings.HasPrefix(c.Data["text/html"], "<details>"):
			o.details += c.Data["text/html"]
		case c.Data != nil:
			o.views += strings.TrimRight(c.Data["text/plain"], "\n") + "\n"
		}
		if n.each != nil {
			n.each(p)
		}
	}
	return o
}
