package jupyter

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/go-zeromq/zmq4"

	"github.com/samuel/samuel/kernelext/internal/kernel"
)

// delimiter parts a message's return route from its signature and its four parts:
// header, parent's header, metadata and content.
const delimiter = "<IDS|MSG>"

// A key signs, packs and unpacks the messages of one kernel.
type key []byte

// sign returns no signature without a key, which is how Jupyter turns signing off.
func (k key) sign(parts [][]byte) []byte {
	if len(k) == 0 {
		return nil
	}
	mac := hmac.New(sha256.New, k)
	for _, part := range parts {
		mac.Write(part)
	}
	return hex.AppendEncode(nil, mac.Sum(nil))
}

// unpack returns false for a message that is malformed or badly signed.
func (k key) unpack(channel kernel.Channel, frames [][]byte) (m kernel.Message, ok bool) {
	at := slices.IndexFunc(frames, func(f []byte) bool { return string(f) == delimiter })
	if at < 0 || len(frames) < at+6 {
		return m, false
	}
	signature, parts := frames[at+1], frames[at+2:at+6]
	if len(k) > 0 && !hmac.Equal(signature, k.sign(parts)) {
		return m, false
	}
	return kernel.Message{Channel: channel, Header: parts[0], Parent: parts[1], Metadata: parts[2], Content: parts[3], Route: frames[:at]}, true
}

func (k key) pack(m kernel.Message) zmq4.Msg {
	parts := [][]byte{m.Header, m.Parent, m.Metadata, m.Content}
	return zmq4.NewMsgFrom(slices.Concat(m.Route, [][]byte{[]byte(delimiter), k.sign(parts)}, parts)...)
}
