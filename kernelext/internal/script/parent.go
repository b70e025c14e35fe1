package script

import (
	"slices"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
)

// A parent is the host at the other end of a worker's connection.
type parent struct {
	server  *server
	watched bool
}

// parentHost returns the host of a program in a worker, which has nothing of its own but a clock and other workers.
func (s *server) parentHost(m wire.Run) host.Host {
	p := parent{s, m.Watched}
	return host.Host{Screen: p, Stdout: printer{s}, Files: p, Notes: p, Start: s.start, Clock: host.SystemClock{}, Settings: m.Settings}
}

func (p parent) Show(f display.Frame) error {
	request[wire.Done](p.server, wire.Show(f))
	return nil
}

func (p parent) Ask(prompt string) (string, error) {
	reply := request[wire.Typed](p.server, wire.Ask{Prompt: prompt})
	if reply.Nobody {
		return "", display.ErrNobody
	}
	return reply.Line, nil
}

func (p parent) Watched() bool { return p.watched }

func (p parent) Read(path string, limit int64) ([]byte, error) {
	reply := request[wire.Stored](p.server, wire.ReadFile{Path: path, Limit: limit})
	return reply.Data, worker.ErrorIn(reply)
}

func (p parent) List(path string) (files.Listing, error) {
	reply := request[wire.Stored](p.server, wire.ListFiles{Path: path})
	return reply.Listing, worker.ErrorIn(reply)
}

func (p parent) Write(path string, data []byte) error {
	return worker.ErrorIn(request[wire.Stored](p.server, wire.WriteFile{Path: path, Data: data}))
}

func (p parent) Remove(path string) error {
	return worker.ErrorIn(request[wire.Stored](p.server, wire.RemoveFile{Path: path}))
}

func (p parent) Recall(name string) []byte {
	return request[wire.Stored](p.server, wire.Recall{Name: name}).Data
}

func (p parent) Remember(name string, data []byte) error {
	return worker.ErrorIn(request[wire.Stored](p.server, wire.Remember{Name: name, Data: data}))
}

// A printer is the parent's standard output.
type printer struct{ server *server }

func (p printer) Write(text []byte) (int, error) {
	const most = 64 << 10 // so that the parent need not hold copies of a huge text
	for part := range slices.Chunk(text, most) {
		p.server.send(wire.Print{Text: string(part)})
	}
	return len(text), nil
}
