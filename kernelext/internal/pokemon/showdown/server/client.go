// Package server plays on a Pokémon Showdown server that the user names, and starts
// one that only this computer can reach.
package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/coder/websocket"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	// Port is Showdown's usual one.
	Port = 8000
	// patience is how long a server may take over anything that does not wait for a person.
	patience = 30 * time.Second
	maxFrame = 4 << 20
	maxName  = 18
)

// A Client is one user on a server. It plays one battle at a time, from one goroutine.
type Client struct {
	// OnThrottle, unless nil, is called when the server makes the client wait.
	OnThrottle func()

	retryAfter    time.Duration
	address, name string
	conn          *websocket.Conn
	// frames is closed when the connection is lost.
	frames chan frame
	closed context.CancelFunc
	// challenges are those that wait for an answer, the oldest first.
	challenges []challenge
}

// A frame is some lines that the server sent together, to a room or to none.
type frame struct {
	room  string
	lines []string
}

// socketOf turns an address such as "localhost:8000" or "https://example.org" into that of its WebSocket.
func socketOf(address string) (string, error) {
	whole, bare := address, !strings.Contains(address, "://")
	if bare {
		whole = "ws://" + address
	}
	u, err := url.Parse(whole)
	if err != nil || u.Hostname() == "" {
		return "", message.Refusal("server.address", address)
	}
	if u.Scheme = map[string]string{"ws": "ws", "http": "ws", "wss": "wss", "https": "wss"}[u.Scheme]; u.Scheme == "" {
		return "", message.Refusal("server.address", address)
	}
	if bare && u.Port() == "" {
		u.Host = net.JoinHostPort(u.Hostname(), portText(Port))
	}
	if u.Path == "" || u.Path == "/" {
		u.Path = "/showdown/websocket"
	}
	return u.String(), nil
}

// checkName refuses a name that Showdown would, or that it would read as part of a command.
func checkName(name string) error {
	id := dex.ID(name)
	if len(id) > maxName || !strings.ContainsFunc(id, unicode.IsLetter) || strings.ContainsAny(name, ",|;[]") || strings.ContainsFunc(name, unicode.IsControl) {
		return message.Refusal("server.name", name, maxName)
	}
	if strings.HasPrefix(id, "guest") { // Showdown keeps these for users who have not logged in
		return message.Refusal("server.name.guest", name)
	}
	return nil
}

// Dial connects to a server, and takes a name there with no password.
func Dial(ctx context.Context, address, name string) (*Client, error) {
	socket, err := socketOf(address)
	if err == nil {
		err = checkName(name)
	}
	if err != nil {
		return nil, err
	}
	soon, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// With no proxy and no redirects, the address given is the only one that hears anything.
	direct := &http.Client{Transport: &http.Transport{}, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	conn, response, err := websocket.Dial(soon, socket, &websocket.DialOptions{HTTPClient: direct}) //nolint:bodyclose // Dial closes it
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && response != nil:
		return nil, message.Failure("server.other", address)
	case err != nil:
		return nil, message.Failure("server.unreachable", address, rootCause(err).Error())
	}
	conn.SetReadLimit(maxFrame)
	open, closed := context.WithCancel(context.WithoutCancel(ctx))
	c := &Client{retryAfter: retryAfter, address: address, name: name, conn: conn, frames: make(chan frame, 256), closed: closed}
	go c.listen(open)
	go c.keepAlive(open)
	if err := c.logIn(soon); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// Close ends the connection.
func (c *Client) Close() {
	_ = c.conn.Close(websocket.StatusNormalClosure, "") // it may have been lost already
	c.closed()
}

// listen goes on reading while a player thinks, so that the server's pings are answered.
func (c *Client) listen(ctx context.Context) {
	defer close(c.frames)
	for {
		_, data, err := c.conn.Read(ctx)
		if err != nil {
			return
		}
		f := frame{lines: strings.Split(strings.Map(printable, string(data)), "\n")}
		if room, ok := strings.CutPrefix(f.lines[0], ">"); ok {
			f = frame{room, f.lines[1:]}
		}
		select {
		case c.frames <- f:
		case <-ctx.Done():
			return
		}
	}
}

// printable keeps what other users wrote from giving orders to a terminal.
func printable(r rune) rune {
	if r != '\n' && unicode.IsControl(r) {
		return -1
	}
	return r
}

// keepAlive notices a server that has vanished without closing the connection.
func (c *Client) keepAlive(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(patience):
		}
		soon, cancel := context.WithTimeout(ctx, patience)
		err := c.conn.Ping(soon)
		if cancel(); err != nil && len(c.frames) < cap(c.frames) { // with no room for frames, the answer was not read
			c.closed()
		}
	}
}

// send writes to a room. If that fails the connection is closed, which the next read reports.
func (c *Client) send(room, text string) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if c.conn.Write(ctx, websocket.MessageText, []byte(room+"|"+text)) != nil {
		c.closed()
	}
}

// next waits for a frame. It takes note of any challenge in it.
func (c *Client) next(ctx context.Context) (frame, error) {
	select {
	case f, open := <-c.frames:
		if !open {
			return f, message.Failure("server.lost", c.address)
		}
		if f.room == "" {
			c.noteChallenges(f.lines)
		}
		return f, nil
	case <-ctx.Done():
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return frame{}, message.Failure("server.silent", c.address)
		}
		return frame{}, ctx.Err()
	}
}

// await hands the server's own lines to hear, until it is done or fails.
func (c *Client) await(ctx context.Context, hear func(kind, rest string) (done bool, err error)) error {
	for {
		f, err := c.next(ctx)
		if err != nil {
			return err
		}
		for i := 0; f.room == "" && i < len(f.lines); i++ {
			if done, err := hear(cutKind(f.lines[i])); done || err != nil {
				return err
			}
		}
	}
}

// cutKind splits a line that is not a battle's, and so has no tags.
func cutKind(line string) (kind, rest string) {
	if line, ok := strings.CutPrefix(line, "|"); ok {
		kind, rest, _ = strings.Cut(line, "|")
	}
	return kind, rest
}

func (c *Client) logIn(ctx context.Context) error {
	return c.await(ctx, func(kind, rest string) (bool, error) {
		first, after, _ := strings.Cut(rest, "|")
		switch {
		case kind == "challstr":
			c.send("", "/trn "+c.name+",0,")
		case kind == "updateuser" && strings.HasPrefix(after, "1"):
			c.name = strings.TrimSpace(first) // the server may have tidied it
			return true, nil
		case kind == "nametaken" && strings.Contains(after, "already using"):
			return false, message.Refusal("server.name.taken", c.name)
		case kind == "nametaken" && strings.Contains(after, "token"):
			return false, message.Failure("server.password", c.address)
		case kind == "popup":
			return false, message.Refusal("server.name.refused", c.name, rest)
		case kind == "nametaken":
			return false, message.Refusal("server.name.refused", c.name, after)
		}
		return false, nil
	})
}
