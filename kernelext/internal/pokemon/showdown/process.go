package showdown

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

//go:embed host.cjs
var host string

// patience is how long an answer may take. On a slow disk, loading Showdown takes a good part of it.
const patience = 2 * time.Minute

// longestReply is in bytes. Node could not hold a much longer one.
const longestReply = 256 << 20

// A Process is a script running in Node.js. The script is a CommonJS module of this shape,
// where folder is the package's, and requests and replies are anything that JSON can carry:
//
//	module.exports = (folder) => (request) => reply;
//
// It ends with its context, and also if this program is killed, since its input then closes.
type Process struct {
	ctx  context.Context
	stop context.CancelCauseFunc
	node *process.Peer

	mu sync.Mutex
	// ended says why it takes no more requests.
	ended error
}

// Run starts a script.
func (i Installation) Run(ctx context.Context, script string) (_ *Process, err error) {
	p := new(Process)
	p.ctx, p.stop = context.WithCancelCause(ctx)
	// Left to size its own heap, Node holds half as much again in garbage.
	cmd := process.Command(p.ctx, i.Node, "--max-semi-space-size=4", "--max-old-space-size=512", "--eval", host)
	cmd.Dir = i.Folder
	if p.node, err = process.Talk(cmd, longestReply); err != nil {
		p.stop(nil)
		return nil, cmp.Or(ctx.Err(), message.Failure("showdown.bad-node", i.Node, err.Error()))
	}
	if err := p.Ask(map[string]string{"script": script, "folder": i.Folder}, nil); err != nil {
		p.Close()
		return nil, cmp.Or(ctx.Err(), message.Failure("showdown.unloadable", err, i.Folder))
	}
	return p, nil
}

// Ask sends a request and decodes the answer into reply, which may be nil. Goroutines take turns.
// An exception in the script is an error for that request alone.
func (p *Process) Ask(request, reply any) error {
	line, err := json.Marshal(request)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ended != nil {
		return p.ended
	}
	defer time.AfterFunc(patience, func() { p.stop(message.Failure("showdown.silent", int(patience.Seconds()))) }).Stop()
	var answer struct {
		Value json.RawMessage
		Error string
	}
	if _, err := p.node.Write(append(line, '\n')); err != nil {
		return p.end()
	}
	if text, err := p.node.Line(); err != nil || json.Unmarshal([]byte(text), &answer) != nil {
		return p.end()
	}
	switch {
	case answer.Error != "":
		return message.Failure("showdown.exception", strings.TrimSuffix(answer.Error, "."))
	case reply == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, reply)
}

// Close ends the process, and returns once it has gone.
func (p *Process) Close() {
	p.stop(nil)
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = p.end() // only later requests need to hear why
}

// end collects the process, and works out whether it was stopped or died.
func (p *Process) end() error {
	if p.ended == nil {
		stopped := context.Cause(p.ctx)
		p.stop(nil)
		status, words := p.node.End()
		p.ended = cmp.Or(stopped, message.Failure("showdown.died", complaint(words, errors.New(status))))
	}
	return p.ended
}
