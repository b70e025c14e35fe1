package kernel

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A mailbox is a transport with no sockets, which carries messages as JSON, as a browser does.
type mailbox map[Channel]chan Message

func (b mailbox) Receive(c Channel) <-chan Message { return b[c] }
func (b mailbox) Send(m Message)                   { b[IOPub] <- m }

func (b mailbox) post(channel, kind, content string) {
	var m Message
	must(0, json.Unmarshal([]byte(`{"channel":"`+channel+`","header":{"msg_type":"`+kind+`"},"parent_header":{},"content":`+content+`}`), &m))
	b[m.Channel] <- m
}

// await returns the content of the next message of a kind.
func (b mailbox) await(kind string) string {
	for {
		if r, _ := requestIn(<-b[IOPub]); r.Type == kind {
			return string(r.Content)
		}
	}
}

func TestAServerNeedsNoSockets(t *testing.T) {
	session := sessionIn(t.TempDir(), message.English)
	defer func() { _ = session.Close() }()
	b := mailbox{Shell: make(chan Message, 1), Control: make(chan Message, 1), Stdin: make(chan Message, 1), IOPub: make(chan Message, 100)}
	ended := make(chan struct{})
	go func() {
		NewServer(session, os.DirFS("../../.."), b).Serve(t.Context())
		close(ended)
	}()
	for _, step := range []struct{ channel, kind, content, answer, want string }{
		{"shell", "execute_request", `{"code":"var answer = 42\n%%\nfmt.Println(answer)\nfor {}"}`, "stream", "42"},
		{"control", "interrupt_request", `{}`, "execute_reply", `"error"`},
		{"shell", "complete_request", `{"code":"%%\nans","cursor_pos":6}`, "complete_reply", `["answer"]`},
		{"control", "shutdown_request", `{}`, "shutdown_reply", `"ok"`},
	} {
		b.post(step.channel, step.kind, step.content)
		if got := b.await(step.answer); !strings.Contains(got, step.want) {
			t.Errorf("%s was answered %s, want %s", step.kind, got, step.want)
		}
	}
	<-ended
}
