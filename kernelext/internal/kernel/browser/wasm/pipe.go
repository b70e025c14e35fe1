//go:build js

package main

import (
	"io"
	"sync"
	"syscall/js"
)

// window is how many messages may be on their way before their writer waits. A
// port's own queue has no limit, so a flood would fill the tab's memory.
const window = 64

// A pipe is a [host.Conn] over a MessagePort. Three things travel on that: the bytes of one
// Write, a number that says how many of those have been read, and a dying worker's last words.
type pipe struct {
	port     js.Value
	listener js.Func
	// end ends the worker at the other side.
	end func()
	// changed guards the rest.
	changed *sync.Cond

	inbox [][]byte
	// unread counts what the other side has yet to confirm, and read what this side has.
	unread, read int
	lastWords    string
	dead, closed bool
}

func newPipe(port js.Value, end func()) *pipe {
	p := &pipe{port: port, end: end, changed: sync.NewCond(&sync.Mutex{})}
	p.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.changed.L.Lock()
		defer p.changed.L.Unlock()
		switch data := args[0].Get("data"); data.Type() {
		case js.TypeNumber:
			p.unread -= data.Int()
		case js.TypeString:
			p.lastWords, p.dead = data.String(), true
		default:
			p.inbox = append(p.inbox, bytesOf(data))
		}
		p.changed.Broadcast()
		return nil
	})
	port.Set("onmessage", p.listener)
	return p
}

func (p *pipe) Read(into []byte) (int, error) {
	p.changed.L.Lock()
	defer p.changed.L.Unlock()
	for len(p.inbox) == 0 && !p.dead {
		p.changed.Wait()
	}
	if len(p.inbox) == 0 {
		return 0, io.EOF
	}
	n := copy(into, p.inbox[0])
	if p.inbox[0] = p.inbox[0][n:]; len(p.inbox[0]) == 0 {
		p.inbox[0], p.inbox = nil, p.inbox[1:]
		if p.read++; p.read == window/2 {
			p.port.Call("postMessage", p.read)
			p.read = 0
		}
	}
	return n, nil
}

func (p *pipe) Write(data []byte) (int, error) {
	p.changed.L.Lock()
	defer p.changed.L.Unlock()
	for p.unread >= window && !p.dead {
		p.changed.Wait()
	}
	if p.dead {
		return 0, io.ErrClosedPipe
	}
	p.unread++
	p.port.Call("postMessage", arrayOf(data))
	return len(data), nil
}

func (p *pipe) Close() error {
	p.changed.L.Lock()
	defer p.changed.L.Unlock()
	if !p.closed {
		p.closed, p.dead, p.inbox = true, true, nil
		p.port.Set("onmessage", js.Null())
		p.listener.Release()
		p.end()
		p.changed.Broadcast()
	}
	return nil
}

func (p *pipe) Name() string  { return "Web Worker" }
func (p *pipe) Death() string { return p.lastWords }
