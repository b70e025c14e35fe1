package jupyter

import (
	"bufio"
	"context"
	"crypto/rand"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"

	"github.com/samuel/samuel/kernelext/internal/kernel"
)

// WriteConnection writes a connection file whose sockets are files beside it, so
// that only those who may enter its folder can reach the kernel.
func WriteConnection(file string) error {
	data, err := json.Marshal(connection{
		Transport: "ipc", IP: filepath.Join(filepath.Dir(file), "s"), Scheme: "hmac-sha256", Key: rand.Text(),
		Shell: 1, Control: 2, Stdin: 3, IOPub: 4, Heartbeat: 5,
	})
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}

// A Client is a front end's side of a kernel's sockets.
type Client struct {
	// Arrived has the messages of every channel, each channel's in order.
	Arrived <-chan kernel.Message

	key
	mu    sync.Mutex
	conns map[kernel.Channel]*zmq4.Conn
}

// Dial waits for the kernel of a connection file to listen. The client lasts until ctx is done.
// The kernel may publish for a moment more before it has taken in the subscription.
func Dial(ctx context.Context, connectionFile string) (*Client, error) {
	c, err := readConnection(connectionFile)
	if err != nil {
		return nil, err
	}
	arrived := make(chan kernel.Message)
	client := &Client{Arrived: arrived, key: key(c.Key), conns: map[kernel.Channel]*zmq4.Conn{}}
	// A kernel sends its request for input to the identity that sent the cell.
	identity := zmq4.SocketIdentity(rand.Text())
	for channel, port := range map[kernel.Channel]int{kernel.Shell: c.Shell, kernel.Control: c.Control, kernel.Stdin: c.Stdin, kernel.IOPub: c.IOPub} {
		conn, err := c.dial(ctx, port)
		if err != nil {
			return nil, err
		}
		kind := zmq4.Dealer
		if channel == kernel.IOPub {
			kind = zmq4.Sub
		}
		socket, err := zmq4.Open(conn, null.Security(), kind, identity, false, nil)
		if err == nil && kind == zmq4.Sub {
			err = socket.SendMsg(zmq4.NewMsg([]byte{1})) // subscribes to every topic
		}
		if err != nil {
			return nil, err
		}
		client.conns[channel] = socket
		go client.receive(ctx, channel, socket, arrived)
	}
	return client, nil
}

func (c connection) dial(ctx context.Context, port int) (net.Conn, error) {
	network, address := c.address(port)
	for {
		if conn, err := net.Dial(network, address); err == nil {
			context.AfterFunc(ctx, func() { _ = conn.Close() })
			return buffered{conn, bufio.NewReader(conn)}, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// A buffered connection saves two system calls for each frame of a message.
type buffered struct {
	net.Conn
	reader *bufio.Reader
}

func (b buffered) Read(p []byte) (int, error) { return b.reader.Read(p) }

func (c *Client) receive(ctx context.Context, channel kernel.Channel, socket *zmq4.Conn, arrived chan<- kernel.Message) {
	for {
		msg, err := socket.RecvMsg()
		if err != nil {
			return
		}
		if m, ok := c.unpack(channel, msg.Frames); ok {
			select {
			case arrived <- m:
			case <-ctx.Done():
			}
		}
	}
}

// Send sends a message on its channel. Its route comes back on the reply. Any goroutine may call it.
func (c *Client) Send(m kernel.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.conns[m.Channel].SendMsg(c.pack(m)) // whoever started the kernel sees it end
}
