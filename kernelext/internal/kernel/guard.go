package kernel

import (
	"context"
	"crypto/rand"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Guard returns a transport that keeps a notebook usable, whichever kernel is behind it. A cell's
// output is held to what a page can bear, and a cell that waits for a page that has been reloaded
// gives way to the next one that is run. It speaks the language that lang gives, until ctx is done.
func Guard(ctx context.Context, t Transport, lang func() message.Lang) Transport {
	g := &guard{
		Transport: t, id: rand.Text(), lang: lang,
		cells: map[string]*dam{}, shown: map[string]int{},
		shell: make(chan Message), control: make(chan Message), stdin: make(chan Message),
		sent: make(chan *request), done: ctx.Done(),
	}
	go g.takeTurns(t.Receive(Shell), t.Receive(Control), t.Receive(Stdin))
	return g
}

type guard struct {
	Transport
	// id marks the guard's own messages.
	id   string
	lang func() message.Lang

	// mu covers cells, and all that is in them.
	mu sync.Mutex
	// cells holds the output of each request, by its id. A job in the background may add to it at any time.
	cells map[string]*dam
	// shown holds the size of each view that has an id and has reached the page.
	shown map[string]int

	// These belong to takeTurns, which hears on sent what the kernel says to a single page.
	shell, control, stdin chan Message
	sent                  chan *request
	done                  <-chan struct{}
}

func (g *guard) Receive(c Channel) <-chan Message {
	switch c {
	case Shell:
		return g.shell
	case Control:
		return g.control
	case Stdin:
		return g.stdin
	}
	return g.Transport.Receive(c)
}

func (g *guard) Send(m Message) {
	r, ok := requestIn(m)
	switch {
	case !ok:
	case r.parent.Session == g.id:
		return // no front end asked for this
	case m.Channel == IOPub:
		g.publish(r)
		return
	default:
		if r.Type == "input_request" {
			g.mu.Lock()
			g.damOf(r).ask()
			g.mu.Unlock()
		}
		select {
		case g.sent <- r:
		case <-g.done:
		}
	}
	g.Transport.Send(m)
}

// publish puts output behind its cell's dam. Anything else follows what the dam has let through.
func (g *guard) publish(r *request) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if p, ok := pieceIn(r); ok {
		g.damOf(r).add(p)
		return
	}
	if d := g.cells[r.parent.ID]; d != nil {
		if r.Type == "error" || r.Type == "status" {
			d.closeGap()
		}
		if r.Type == "error" {
			d.endGame()
		}
		d.flush()
	}
	g.Transport.Send(r.Message)
}

func (g *guard) damOf(r *request) *dam {
	if g.cells[r.parent.ID] == nil {
		g.cells[r.parent.ID] = &dam{guard: g, cause: &request{Message: Message{Header: r.Parent}}}
	}
	return g.cells[r.parent.ID]
}
