// Package front stands between Jupyter and the real GoNB. It passes their messages on, and GoNB
// compiles and runs every cell. What goes wrong is put into the built-in kernel's sentences.
//
// A cell goes through three places: before.go may refuse it, output.go sees each thing
// that it shows, and after.go says how it ended. One goroutine does all three.
package front

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/kernel/jupyter"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A front serves one notebook.
type front struct {
	jupyter kernel.Transport
	setup   GoNB
	// host has the settings, and the notes that the cells keep.
	host host.Host
	// dir is the front's own temporary folder, and connection the name of Jupyter's connection file.
	dir, connection string

	gonb atomic.Pointer[gonb]
	// cells takes the requests to run a cell, which wait here and not in GoNB.
	cells chan packet
	// stopCell ends the latest cell, if it is still running.
	stopCell atomic.Pointer[context.CancelFunc]

	// memory mirrors what GoNB remembers, and count is the number shown beside the latest cell.
	memory cell.Memory
	count  int
	// removed are the names that %rm has forgotten.
	removed []string
	// lost says that GoNB has died with its declarations, and the student has yet to hear of it.
	lost bool
	// failure is why the front gave up.
	failure error
}

// Serve runs GoNB behind the sockets that a Jupyter connection file names, as [jupyter.Serve] runs
// the built-in kernel. GoNB and all that it started end with this process, however that ends.
func Serve(ctx context.Context, connectionFile string, setup GoNB, settings host.Settings) error {
	const maxWaiting = 10_000
	dir, remove, err := temporaryFolder()
	if err != nil {
		return err
	}
	defer remove()
	f := &front{setup: setup, host: host.Desktop("", settings), dir: dir, connection: connectionFile, cells: make(chan packet, maxWaiting)}
	f.host.Notes = host.Folder(dir)
	if err := f.adoptSetup(); err != nil {
		return err
	}
	if err := jupyter.Run(ctx, connectionFile, func(t kernel.Transport) jupyter.Kernel { f.jupyter = t; return f }); err != nil {
		return err
	}
	return f.failure
}

// Serve implements [jupyter.Kernel].
func (f *front) Serve(ctx context.Context) {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	f.jupyter = kernel.Guard(ctx, f.jupyter, f.lang)
	if f.failure = f.start(ctx); f.failure != nil {
		return
	}
	defer func() { f.gonb.Load().end() }()
	for _, channel := range []kernel.Channel{kernel.Shell, kernel.Control, kernel.Stdin} {
		go f.listen(ctx, channel, quit)
	}
	for ctx.Err() == nil && f.failure == nil {
		select {
		case <-ctx.Done():
		case request := <-f.cells:
			f.execute(ctx, request)
		case m := <-f.gonb.Load().Arrived:
			f.pass(open(m))
		case <-f.gonb.Load().gone:
			f.revive(ctx)
		}
	}
}

// revive starts another GoNB in place of one that has died, which the next cell is told.
func (f *front) revive(ctx context.Context) {
	f.gonb.Load().end()
	f.memory, f.lost = cell.Memory{}, true
	if err := f.start(ctx); ctx.Err() == nil {
		f.failure = err
	}
}

// listen takes what the front ends send on one channel.
func (f *front) listen(ctx context.Context, channel kernel.Channel, quit func()) {
	for arrived := f.jupyter.Receive(channel); ; {
		select {
		case <-ctx.Done():
			return
		case m := <-arrived:
			f.route(open(m), quit)
		}
	}
}

func (f *front) route(p packet, quit func()) {
	switch p.kind {
	case "": // malformed, and GoNB would stop at it
	case "execute_request":
		f.cells <- p
	case "interrupt_request":
		f.Interrupt()
		f.reply(p, object{"status": "ok"})
	case "shutdown_request":
		var content struct{ Restart bool }
		p.decode(&content)
		f.reply(p, object{"status": "ok", "restart": content.Restart})
		quit()
	case "complete_request", "inspect_request":
		var content struct{ Code string }
		p.decode(&content)
		f.gonb.Load().Send(p.with(object{"code": withoutEmptyCommands(content.Code)}).Message)
	default:
		f.gonb.Load().Send(p.Message)
	}
}

// pass hands a message of GoNB's to Jupyter, unless it answers the front itself.
func (f *front) pass(p packet) {
	if p.parent != greeting {
		f.jupyter.Send(p.Message)
	}
}

// Interrupt implements [jupyter.Kernel].
func (f *front) Interrupt() {
	if stop := f.stopCell.Load(); stop != nil {
		(*stop)()
	}
}

// overtake returns the cells that were sent along with one that failed. They have all arrived when there is a lull.
func (f *front) overtake() (waiting []packet) {
	const lull = 30 * time.Millisecond
	for {
		select {
		case request := <-f.cells:
			waiting = append(waiting, request)
		case <-time.After(lull):
			return waiting
		}
	}
}

func (f *front) lang() message.Lang { return f.host.Language() }
