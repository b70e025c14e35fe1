package server

import (
	"context"
	_ "embed"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// launcher sets Showdown's server up in a folder of its own, and starts it.
//
//go:embed local.cjs
var launcher []byte

// startTime is generous: on a slow disk Showdown takes a while to read its data.
const startTime = 2 * time.Minute

// longestLine is in bytes, and far above anything that the server prints.
const longestLine = 64 << 20

// A Local is Showdown's server, listening on loopback and barred from making requests.
type Local struct {
	// Address is what to give [Dial].
	Address string

	node   *process.Peer
	folder string
	ended  chan struct{}
}

func portText(port int) string { return strconv.Itoa(port) }

// StartLocal runs an installation's server. Port 0 takes any that is free. The server ends with ctx, or with this process.
func StartLocal(ctx context.Context, with showdown.Installation, port int) (*Local, error) {
	probe, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", portText(port)))
	if err != nil {
		return nil, message.Refusal("server.port", portText(port))
	}
	l := &Local{Address: probe.Addr().String(), ended: make(chan struct{})}
	port = probe.Addr().(*net.TCPAddr).Port
	if err := probe.Close(); err != nil {
		return nil, err
	}
	if l.folder, err = os.MkdirTemp("", "samuel-showdown-"); err != nil {
		return nil, err
	}
	if l.node, err = l.launch(ctx, with, port); err != nil {
		_ = os.RemoveAll(l.folder) // it holds only the launcher
		return nil, err
	}
	ready := make(chan struct{})
	go l.follow(sync.OnceFunc(func() { close(ready) }))
	select {
	case <-ready:
		return l, nil
	case <-l.ended:
		return nil, l.Wait(ctx)
	case <-time.After(startTime):
		l.Close()
		return nil, message.Failure("server.silent", l.Address)
	}
}

func (l *Local) launch(ctx context.Context, with showdown.Installation, port int) (*process.Peer, error) {
	script := filepath.Join(l.folder, "local.cjs")
	if err := os.WriteFile(script, launcher, 0o600); err != nil {
		return nil, err
	}
	// Showdown looks for its settings above its own code, so Node must not resolve the link to that.
	cmd := process.Command(ctx, with.Node, "--preserve-symlinks", script, with.Folder, portText(port))
	cmd.Dir = l.folder
	cmd.Env = append(cmd.Environ(), "NODE_PATH="+filepath.Dir(with.Folder))
	return process.Talk(cmd, longestLine) // the launcher ends when its input closes
}

// follow reads the server's output to its end, and then clears up after it.
func (l *Local) follow(ready func()) {
	for line, err := l.node.Line(); err == nil; line, err = l.node.Line() {
		if line == "ready" {
			ready()
		}
	}
	l.node.End()               // any end is unexpected, and Wait says so
	_ = os.RemoveAll(l.folder) // it removes the links, not what they lead to
	close(l.ended)
}

// Wait returns when the server has ended, and says why.
func (l *Local) Wait(ctx context.Context) error {
	if <-l.ended; ctx.Err() != nil {
		return ctx.Err()
	}
	reason, words := l.node.End()
	for line := range strings.Lines(words) {
		if strings.Contains(line, "Error") {
			reason = strings.TrimSpace(line)
			break
		}
	}
	return message.Failure("server.ended", reason)
}

// Close ends the server.
func (l *Local) Close() {
	l.node.Kill()
	<-l.ended
}
