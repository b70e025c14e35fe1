package kernel

import (
	"encoding/json"
	"slices"
)

// turns decides whose cells the kernel runs. Each load of a page is another session of Jupyter's, and
// only the one that sent a cell gets its input box. So a cell from another session shows that the
// person is no longer at that box. A page that is only opened, such as a second tab, ends nothing.
type turns struct {
	*guard
	// page is the session whose cells the kernel has, and running holds the ids of those not yet answered.
	page    string
	running map[string]bool
	// asking is the id of the cell that has opened an input box, until it is answered or interrupted.
	asking string
	// held are other pages' cells. The kernel would abort them along with the one that is interrupted.
	held []*request
	// info is how the kernel last described itself.
	info json.RawMessage
	// These wait for the kernel to read them.
	toShell, toControl, toStdin []Message
}

func (g *guard) takeTurns(shell, control, stdin <-chan Message) {
	t := turns{guard: g, running: map[string]bool{}}
	for {
		toShell, next := offer(g.shell, t.toShell)
		toControl, order := offer(g.control, t.toControl)
		toStdin, answer := offer(g.stdin, t.toStdin)
		select {
		case <-g.done:
			return
		case toShell <- next:
			t.toShell = t.toShell[1:]
		case toControl <- order:
			t.toControl = t.toControl[1:]
		case toStdin <- answer:
			t.toStdin = t.toStdin[1:]
		case m := <-stdin:
			t.asking, t.toStdin = "", append(t.toStdin, m)
		case m := <-control:
			t.toControl = append(t.toControl, m)
		case m := <-shell:
			t.arrive(m)
		case r := <-g.sent:
			t.hear(r)
		}
		t.advance()
	}
}

// offer returns the first of a queue and where to send it. With none, that channel is never ready.
func offer(to chan<- Message, queue []Message) (chan<- Message, Message) {
	if len(queue) == 0 {
		return nil, Message{}
	}
	return to, queue[0]
}

func (t *turns) arrive(m Message) {
	r, ok := requestIn(m)
	switch {
	case ok && r.Type == "execute_request":
		t.held = append(t.held, r)
	case ok && r.Type == "kernel_info_request" && len(t.running) > 0 && r.Session != t.page && t.info != nil:
		// A page that has just loaded may send no cell until it has this answer.
		go t.describe(r, t.info)
	default:
		t.toShell = append(t.toShell, m)
	}
}

func (g *guard) describe(r *request, info json.RawMessage) {
	reply, _ := compose(g.id, Shell, r, "kernel_info_reply", info)
	idle, _ := compose(g.id, IOPub, r, "status", object{"execution_state": "idle"})
	g.Transport.Send(reply)
	g.Transport.Send(idle)
}

func (t *turns) hear(r *request) {
	switch r.Type {
	case "kernel_info_reply":
		t.info = r.Content
	case "input_request":
		t.asking = r.parent.ID
	case "execute_reply":
		delete(t.running, r.parent.ID)
	}
}

// advance hands over the cells whose turn it is, and interrupts a game that keeps the others waiting.
func (t *turns) advance() {
	t.held = slices.DeleteFunc(t.held, func(r *request) bool {
		if len(t.running) > 0 && r.Session != t.page {
			return false
		}
		t.page, t.running[r.ID], t.toShell = r.Session, true, append(t.toShell, r.Message)
		return true
	})
	if len(t.held) > 0 && t.running[t.asking] {
		interrupt, _ := compose(t.id, Control, &request{Message: Message{Header: []byte("{}"), Route: t.held[0].Route}}, "interrupt_request", object{})
		t.asking, t.toControl = "", append(t.toControl, interrupt)
	}
}
