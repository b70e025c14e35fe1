// Package wire is the protocol between a worker and the process that started
// it. They take turns on the worker's standard input and output: the parent
// sends a request, and the worker answers with Done or Failed. Before that it
// may send prints and frames, and ask for dice or a person's answer.
package wire

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"
)

// Greeting is the first line that each side writes. Its number changes with the protocol.
const Greeting = "samuel worker 1\n"

// A Kind says what a [Message] is, and so which fields follow.
type Kind byte

// The parent's requests, with their fields and then those of their Done.
const (
	Load        Kind = iota + 1 // name, source, seed → name, random, memory for each function
	Require                     // function → nothing, or a fault that says why the script lacks it
	Move                        // game, position → move
	Choices                     // game, position → verdict, moves
	Rewards                     // game, then before, move, after, paid for each step → for each a number, and whether it came without a roll or a print
	Evaluate                    // game, position → number
	Run                         // name, source, seed, cell, scratch folder, exercise, watched → nothing
	Search                      // game, position, depth, nodes, nanoseconds → the best moves
	Rules                       // nothing → random, memory, whole, and the name and first position of the game that the script declares
	Rule                        // position, turn → outcome, picture, then each move and where it leads; a worker may ask it too
	Reply                       // the answer to Roll, Show or Ask
	Decide                      // rows, columns, payoffs, then both moves of each earlier round → row
	Choose                      // a sight of a Pokémon battle → action
	Judge                       // a sight of a Pokémon battle → number
	OpenReferee                 // nothing → nothing, after a Print if Showdown has to be installed
	Validate                    // name, team → name, team
	StartBattle                 // seed, then a name and a team for each seat → the battle's number, then a seat and a line for each line
	PlayChoice                  // battle, seat, action, command → a seat and a line for each line
	CloseBattle                 // battle → nothing
	ReadRules                   // source, line → random, memory, whole
)

// What the worker sends.
const (
	Done   Kind = iota + 64
	Failed      // a fault, then whether the worker has ended
	Print       // text
	Pulse       // nothing: a busy worker learns from a failed write that its parent has gone
	Roll        // n → a number below n
	Show        // id, html, text, interim → nothing
	Ask         // prompt → line, nobody
)

// The verdicts of a Choices request.
const (
	Followed = iota
	TooMany
	Erratic
)

// maxMessage keeps a damaged stream from exhausting the reader's memory.
const maxMessage = 64 << 20

// ErrGarbled reports bytes that are not this protocol.
var ErrGarbled = errors.New("not the worker protocol")

// A Message is a kind and a queue of fields. The Put methods add a field; the
// others take the next one, and give zero when there is none.
type Message struct {
	Kind Kind
	data []byte
}

// New returns a message with no fields yet.
func New(kind Kind) *Message { return &Message{Kind: kind} }

// PutUint adds an unsigned number.
func (m *Message) PutUint(n uint64) *Message {
	m.data = binary.AppendUvarint(m.data, n)
	return m
}

// PutInt adds a whole number.
func (m *Message) PutInt(n int) *Message { return m.PutUint(uint64(n)) }

// PutFloat adds a number, bit for bit.
func (m *Message) PutFloat(x float64) *Message { return m.PutUint(math.Float64bits(x)) }

// PutBool adds a truth value.
func (m *Message) PutBool(b bool) *Message {
	if b {
		return m.PutUint(1)
	}
	return m.PutUint(0)
}

// PutText adds a string.
func (m *Message) PutText(s string) *Message {
	m.data = append(m.PutInt(len(s)).data, s...)
	return m
}

// PutInts adds a list of whole numbers.
func (m *Message) PutInts(list []int) *Message {
	m.PutInt(len(list))
	for _, n := range list {
		m.PutInt(n)
	}
	return m
}

// Ints takes a list of whole numbers.
func (m *Message) Ints() []int {
	list := []int{}
	for n := m.Int(); len(list) < n && m.More(); {
		list = append(list, m.Int())
	}
	return list
}

// Uint takes an unsigned number.
func (m *Message) Uint() uint64 {
	n, size := binary.Uvarint(m.data)
	if size <= 0 {
		m.data = nil
		return 0
	}
	m.data = m.data[size:]
	return n
}

// Int takes a whole number.
func (m *Message) Int() int { return int(m.Uint()) }

// Float takes a number.
func (m *Message) Float() float64 { return math.Float64frombits(m.Uint()) }

// Bool takes a truth value.
func (m *Message) Bool() bool { return m.Uint() != 0 }

// Text takes a string.
func (m *Message) Text() string {
	size := m.Uint()
	size = min(size, uint64(len(m.data)))
	text := string(m.data[:size])
	m.data = m.data[size:]
	return text
}

// More reports whether any field is left.
func (m *Message) More() bool { return len(m.data) > 0 }

// Write sends m with a single write.
func Write(w io.Writer, m *Message) error {
	packet := append(make([]byte, 0, 5+len(m.data)), byte(m.Kind))
	packet = binary.LittleEndian.AppendUint32(packet, uint32(len(m.data)))
	_, err := w.Write(append(packet, m.data...))
	return err
}

// Read waits for the next message.
func Read(r *bufio.Reader) (*Message, error) {
	var head [5]byte
	if _, err := io.ReadFull(r, head[:]); err != nil {
		return nil, err
	}
	size := binary.LittleEndian.Uint32(head[1:])
	if size > maxMessage {
		return nil, ErrGarbled
	}
	m := &Message{Kind: Kind(head[0]), data: make([]byte, size)}
	_, err := io.ReadFull(r, m.data)
	return m, err
}

// Greeted reads the other side's greeting, and reports whether it speaks this protocol.
func Greeted(r *bufio.Reader) bool {
	line, _ := r.ReadSlice('\n')
	return string(line) == Greeting
}
