//go:build js

package main

import (
	"encoding/json"
	"io"

	"github.com/samuel/samuel/kernelext/internal/kernel"
)

// A transport is a [kernel.Transport] to the page. Each message is one write of JSON.
type transport struct {
	out      io.Writer
	channels map[kernel.Channel]chan kernel.Message
}

// newTransport relies on [kernel.Guard], which reads every channel all the time.
func newTransport(conn io.ReadWriter) transport {
	t := transport{conn, map[kernel.Channel]chan kernel.Message{}}
	for _, channel := range []kernel.Channel{kernel.Shell, kernel.Control, kernel.Stdin} {
		t.channels[channel] = make(chan kernel.Message)
	}
	go func() {
		for in := json.NewDecoder(conn); in.More(); {
			var m kernel.Message
			if in.Decode(&m) == nil && t.channels[m.Channel] != nil {
				t.channels[m.Channel] <- m
			}
		}
	}()
	return t
}

func (t transport) Receive(c kernel.Channel) <-chan kernel.Message { return t.channels[c] }

func (t transport) Send(m kernel.Message) {
	_ = json.NewEncoder(t.out).Encode(m) // the page outlives its workers
}
