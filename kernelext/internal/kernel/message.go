package kernel

import (
	"crypto/rand"
	"encoding/json"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const protocolVersion = "5.3"

// A Channel is one of the ways along which Jupyter's messages travel.
type Channel string

// The channels. Front ends ask on the first three, and all hear the last.
const (
	Shell   Channel = "shell"
	Control Channel = "control"
	Stdin   Channel = "stdin"
	IOPub   Channel = "iopub"
)

// A Message is one of Jupyter's, whatever carries it. Its JSON is the form that a browser uses.
type Message struct {
	Channel  Channel         `json:"channel"`
	Header   json.RawMessage `json:"header"`
	Parent   json.RawMessage `json:"parent_header"`
	Metadata json.RawMessage `json:"metadata"`
	Content  json.RawMessage `json:"content"`
	// Route is the transport's own, and comes back on the reply. On [IOPub] it is the topic.
	Route [][]byte `json:"-"`
}

// A Transport carries messages between a [Server] and its front ends.
type Transport interface {
	// Receive returns what arrives on a channel. One that is not being read must not hold up the others.
	Receive(Channel) <-chan Message
	// Send may wait for a slow reader. Several goroutines call it.
	Send(Message)
}

// An object is the JSON of a message's part.
type object = map[string]any

type header struct {
	ID       string `json:"msg_id"`
	Type     string `json:"msg_type"`
	Session  string `json:"session"`
	Username string `json:"username"`
	Date     string `json:"date"`
	Version  string `json:"version"`
}

// A request is a message from a front end, with its headers read.
type request struct {
	Message
	header
	parent header
}

// requestIn returns false for a message that is malformed.
func requestIn(m Message) (*request, bool) {
	r := &request{Message: m}
	return r, json.Unmarshal(m.Header, &r.header) == nil && json.Unmarshal(m.Parent, &r.parent) == nil
}

func (r *request) decode(content any) error {
	if err := json.Unmarshal(r.Content, content); err != nil {
		return message.Refusal("kernel.request", err.Error())
	}
	return nil
}

// compose returns a message caused by parent, and its id.
func (s *Server) compose(channel Channel, parent *request, kind string, content object) (Message, string) {
	return compose(s.id, channel, parent, kind, content)
}

func compose(session string, channel Channel, parent *request, kind string, content any) (Message, string) {
	h := header{
		ID: rand.Text(), Type: kind, Session: session, Username: "samuel",
		Date: time.Now().UTC().Format("2006-01-02T15:04:05.000000Z"), Version: protocolVersion,
	}
	route := parent.Route
	if channel == IOPub {
		route = [][]byte{[]byte(kind)}
	}
	return Message{channel, marshal(h), parent.Header, []byte("{}"), marshal(content), route}, h.ID
}

func marshal(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // the kernel sends only strings, whole numbers, and lists and objects of them
	}
	return data
}
