package wire

import (
	"bufio"
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
)

// maxMessage keeps a damaged stream from exhausting the reader's memory.
// It leaves room for the largest file that a cell may read.
const maxMessage = 256 << 20

// ErrGarbled reports what is not this protocol.
var ErrGarbled = errors.New("not the worker protocol")

// A Stream carries messages over a connection. One goroutine may send while another receives.
type Stream struct {
	// Each message is a byte, which is its type's place in types, and then a gob.
	// Gob's own way, by the type's name, makes a short exchange much slower.
	types []reflect.Type

	out     io.Writer
	packet  bytes.Buffer
	encoder *gob.Encoder

	// allowed is the connection, up to what the message under way may still take.
	allowed io.LimitedReader
	limit   int64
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
	s := &Stream{out: conn, limit: maxMessage, allowed: io.LimitedReader{R: conn, N: maxMessage}}
	for _, kind := range kinds() {
		s.types = append(s.types, reflect.TypeOf(kind))
	}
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
	kind := slices.Index(s.types, reflect.TypeOf(m))
	if kind < 0 {
		panic(fmt.Sprintf("wire: %T is not among the kinds", m))
	}
	s.packet.WriteByte(byte(kind))
	if err := s.encoder.Encode(m); err != nil {
		panic(err)
	}
	_, err := s.packet.WriteTo(s.out)
	return err
}

// Receive waits for the next message. After an error the stream is of no more use.
func (s *Stream) Receive() (Message, error) {
	s.allowed.N = s.limit
	kind, err := s.in.ReadByte()
	if err != nil {
		return nil, err
	}
	if int(kind) >= len(s.types) {
		return nil, ErrGarbled
	}
	m := reflect.New(s.types[kind])
	if err := s.decoder.DecodeValue(m); err != nil {
		return nil, err
	}
	return m.Elem().Interface(), nil
}
