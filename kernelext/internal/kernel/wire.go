package kernel

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"time"

	"github.com/go-zeromq/zmq4"
)

const (
	protocolVersion = "5.3"
	// delimiter parts a message's return route from its signature and its four parts:
	// header, parent's header, metadata and content.
	delimiter = "<IDS|MSG>"
)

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

// A request is a message from a front end, with its signature checked.
type request struct {
	header
	route [][]byte
	// rawHeader goes back untouched as the parent of all that answers the request.
	rawHeader []byte
	parent    header
	content   []byte
}

// A wire signs, packs and unpacks the messages of one kernel.
type wire struct {
	key     []byte
	session string
}

// sign returns no signature without a key, which is how Jupyter turns signing off.
func (w wire) sign(parts [][]byte) []byte {
	if len(w.key) == 0 {
		return nil
	}
	mac := hmac.New(sha256.New, w.key)
	for _, part := range parts {
		mac.Write(part)
	}
	return hex.AppendEncode(nil, mac.Sum(nil))
}

// unpack returns false for a message that is malformed or badly signed.
func (w wire) unpack(frames [][]byte) (*request, bool) {
	at := slices.IndexFunc(frames, func(f []byte) bool { return string(f) == delimiter })
	if at < 0 || len(frames) < at+6 {
		return nil, false
	}
	signature, parts := frames[at+1], frames[at+2:at+6]
	if len(w.key) > 0 && !hmac.Equal(signature, w.sign(parts)) {
		return nil, false
	}
	r := &request{route: frames[:at], rawHeader: parts[0], content: parts[3]}
	return r, json.Unmarshal(parts[0], &r.header) == nil && json.Unmarshal(parts[1], &r.parent) == nil
}

// pack returns a message caused by parent, and its id.
func (w wire) pack(route [][]byte, parent *request, kind string, content object) (zmq4.Msg, string) {
	h := header{
		ID: rand.Text(), Type: kind, Session: w.session, Username: "samuel",
		Date: time.Now().UTC().Format("2006-01-02T15:04:05.000000Z"), Version: protocolVersion,
	}
	parts := [][]byte{marshal(h), parent.rawHeader, []byte("{}"), marshal(content)}
	return zmq4.NewMsgFrom(slices.Concat(route, [][]byte{[]byte(delimiter), w.sign(parts)}, parts)...), h.ID
}

func marshal(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // the kernel sends only strings, whole numbers, and lists and objects of them
	}
	return data
}
