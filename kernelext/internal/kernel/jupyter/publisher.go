package jupyter

import (
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"
)

// patience is how long a subscriber may keep the kernel waiting before it is
// dropped. ZeroMQ clients connect again by themselves.
const patience = 3 * time.Second

// A publisher is the socket on which every front end hears the cells' output.
//
// It stands in for zmq4's own PUB socket, which queues without limit and loses
// its queue on closing. Here a send is over when it returns, so a flood waits for
// its readers, and the last message before a shutdown arrives.
type publisher struct {
	listener    net.Listener
	mu          sync.Mutex
	subscribers map[net.Conn]*zmq4.Conn
}

func newPublisher(network, address string) (*publisher, error) {
	listener, err := net.Listen(network, address)
	if err != nil {
		return nil, err
	}
	p := &publisher{listener: listener, subscribers: map[net.Conn]*zmq4.Conn{}}
	go func() {
		for {
			conn, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			} else if err == nil {
				go p.attend(conn)
			}
		}
	}()
	return p, nil
}

// attend keeps a subscriber until it hangs up. It ignores the topics asked for:
// front ends want them all, and a SUB socket filters at its own end too.
func (p *publisher) attend(conn net.Conn) {
	defer func() { _ = conn.Close() }()
	subscriber, err := zmq4.Open(conn, null.Security(), zmq4.Pub, nil, true, nil)
	if err != nil {
		return
	}
	p.mu.Lock()
	p.subscribers[conn] = subscriber
	p.mu.Unlock()
	_, _ = io.Copy(io.Discard, conn)
	p.mu.Lock()
	delete(p.subscribers, conn)
	p.mu.Unlock()
}

func (p *publisher) send(msg zmq4.Msg) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for conn, subscriber := range p.subscribers {
		if conn.SetWriteDeadline(time.Now().Add(patience)) != nil || subscriber.SendMsg(msg) != nil {
			_ = conn.Close()
		}
	}
}

func (p *publisher) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for conn := range p.subscribers {
		_ = conn.Close()
	}
	return p.listener.Close()
}
