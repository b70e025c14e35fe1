package front

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/kernel"
)

// An object is the JSON of a message's part.
type object = map[string]any

// A packet is a message with its headers read. A malformed one has no kind.
type packet struct {
	kernel.Message
	// parent is the id of the request that caused it.
	kind, id, parent string
}

func open(m kernel.Message) packet {
	var own, parent struct {
		ID   string `json:"msg_id"`
		Kind string `json:"msg_type"`
	}
	if json.Unmarshal(m.Header, &own) != nil || json.Unmarshal(m.Parent, &parent) != nil || !json.Valid(m.Metadata) || !json.Valid(m.Content) {
		return packet{Message: m}
	}
	return packet{m, own.Kind, own.ID, parent.ID}
}

// decode leaves alone the fields that are missing or of another type.
func (p packet) decode(content any) { _ = json.Unmarshal(p.Content, content) }

// with returns the packet with some fields of its content replaced.
func (p packet) with(fields object) packet {
	content := object{}
	p.decode(&content)
	merged := object{} // content is nil if the JSON was null
	maps.Copy(merged, content)
	maps.Copy(merged, fields)
	p.Content = marshal(merged)
	return p
}

// compose returns a message of the front's own, caused by parent.
func compose(channel kernel.Channel, parent packet, kind string, content object) packet {
	id, route := rand.Text(), parent.Route
	if channel == kernel.IOPub {
		route = [][]byte{[]byte(kind)}
	}
	m := kernel.Message{Channel: channel, Header: header(id, kind), Parent: parent.Header, Metadata: []byte("{}"), Content: marshal(content), Route: route}
	return packet{m, kind, id, parent.id}
}

func header(id, kind string) []byte {
	return marshal(object{
		"msg_id": id, "msg_type": kind, "session": "front", "username": "samuel", "version": "5.3",
		"date": time.Now().UTC().Format(time.RFC3339Nano),
	})
}

func marshal(v any) []byte {
	data, _ := json.Marshal(v) // strings, numbers and what came from JSON cannot fail
	return data
}

func (f *front) publish(request packet, kind string, content object) {
	f.jupyter.Send(compose(kernel.IOPub, request, kind, content).Message)
}

func (f *front) reply(request packet, content object) {
	f.jupyter.Send(compose(request.Channel, request, strings.TrimSuffix(request.kind, "_request")+"_reply", content).Message)
}
