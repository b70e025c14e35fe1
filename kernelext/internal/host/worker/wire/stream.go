package wire

import (
	"bufio"
	"bytes"
	"encoding/gob"
	"errors"
	"io"
	"reflect"
)

// maxMessage keeps a damaged stream from exhausting the reader's memory.
const maxMessage = 64 << 20

// ErrGarbled reports what is not this protocol.
var ErrGarbled = errors.New("not the worker protocol")

// A Stream carries messages over a connection. One goroutine may send while another receives.
type Stream struct {
	out     io.Writer
	packet  bytes.Buffer
	encoder *gob.Encoder

	// allowed is the connection, up to what the message under way may still take.
	allowed io.LimitedReader
	in      *bufio.Reader
	decoder *gob.Decoder
}

// Call opens the parent's end of a connection. It fails unless the other end speaks this protocol.
func Call(conn io.ReadWriter) (*Stream, error) {
	s := newStream(conn)
	if _, err := io.WriteString(conn, greeting); err != nil {
		return nil, err
	}
	return s, s.greeted()
}

// Accept opens the worker's end.
func Accept(conn io.ReadWriter) (*Stream, error) {
	s := newStream(conn)
	if err := s.greeted(); err != nil {
		return nil, err
	}
	_, err := io.WriteString(conn, greeting)
	return s, err
}

func newStream(conn io.ReadWriter) *Stream {
	for _, kind := range kinds() {
		gob.RegisterName(reflect.TypeOf(kind).String(), kind) // every message carries this name, so it is short
	}
	s := &Stream{out: conn, allowed: io.LimitedReader{R: conn, N: maxMessage}}
	s.in = bufio.NewReader(&s.allowed)
	s.encoder, s.decoder = gob.NewEncoder(&s.packet), gob.NewDecoder(s.in)
	return s
}

func (s *Stream) greeted() error {
	if line, _ := s.in.ReadSlice('\n'); string(line) != greeting {
		return ErrGarbled
	}
	return nil
}

// Send sends m with a single write. It panics if m is no [Message].
func (s *Stream) Send(m Message) error {
	if err := s.encoder.Encode(&m); err != nil {
		panic(err)
	}
	_, err := s.packet.WriteTo(s.out)
	return err
}

// Receive waits for the next message. After an error the stream is of no more use.
func (s *Stream) Receive() (m Message, err error) {
	s.allowed.N = maxMessage
	err = s.decoder.Decode(&m)
	return m, err
}
