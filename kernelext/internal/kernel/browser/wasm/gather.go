//go:build js

package main

import (
	"io"
	"sync"
	"time"
)

// A gatherer joins the writes of a flood, since a message between workers costs far more than a
// print. The first writes after each read go at once, so that no crash or long wait can hide them.
type gatherer struct {
	io.ReadWriteCloser

	mu      sync.Mutex
	writes  int
	pending []byte
}

func (g *gatherer) Write(data []byte) (int, error) {
	const prompt, mostBytes, mostWait = 100, 8 << 10, 10 * time.Millisecond
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.writes++; g.writes <= prompt {
		return g.ReadWriteCloser.Write(data)
	}
	if len(g.pending) == 0 {
		time.AfterFunc(mostWait, func() { g.flush(false) })
	}
	if g.pending = append(g.pending, data...); len(g.pending) < mostBytes {
		return len(data), nil
	}
	return len(data), g.send()
}

func (g *gatherer) Read(into []byte) (int, error) {
	g.flush(true)
	return g.ReadWriteCloser.Read(into)
}

func (g *gatherer) Close() error {
	g.flush(true)
	return g.ReadWriteCloser.Close()
}

func (g *gatherer) flush(floodOver bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if _ = g.send(); floodOver { // a parent that has gone fails the next read
		g.writes = 0
	}
}

func (g *gatherer) send() (err error) {
	if len(g.pending) > 0 {
		_, err = g.ReadWriteCloser.Write(g.pending)
		g.pending = g.pending[:0]
	}
	return err
}
