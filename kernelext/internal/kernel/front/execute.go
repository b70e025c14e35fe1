package front

import (
	"context"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A run is one cell on its way through the front.
type run struct {
	request packet
	// code is the cell as GoNB gets it, and cell is what it has in common with the built-in kernel.
	code string
	cell *cell.Cell
	// A silent cell shows nothing.
	silent bool

	// source is the cell joined with the earlier ones, and next is the memory to keep if it compiles.
	// slip is why they cannot be joined, which counts only if GoNB fails too.
	source string
	next   cell.Memory
	slip   error

	// What the cell's output has told of its end, and the student has not seen:
	// lab's sentence, Go's report of a crash, and GoNB's line such as "exit status 1".
	sentence, crash, status string
	// doubted says that crash has waited a second for its stack.
	doubted bool
	// complaint is GoNB's error, if the cell failed.
	complaint string
	// stopped says that the student pressed Stop.
	stopped bool
}

// execute answers a request to run a cell.
func (f *front) execute(ctx context.Context, request packet) {
	content := struct {
		Code         string
		Silent       bool
		StoreHistory bool `json:"store_history"`
		StopOnError  bool `json:"stop_on_error"`
	}{StoreHistory: true, StopOnError: true}
	request.decode(&content)
	if content.StoreHistory && !content.Silent {
		f.count++
	}
	r := &run{request: request, code: content.Code, silent: content.Silent}
	running, stop := context.WithCancel(ctx)
	defer stop()
	f.stopCell.Store(&stop)

	f.publish(request, "status", object{"execution_state": "busy"})
	f.show(r, "execute_input", object{"code": r.code, "execution_count": f.count})
	var details string
	err := f.before(running, r)
	if err == nil {
		if err = f.run(running, r); err == nil {
			details, err = f.after(r)
		}
	}

	reply := object{"status": "ok", "user_expressions": object{}, "payload": []object{}}
	var overtaken []packet
	// A shutdown ends GoNB too, and that is no news.
	died := message.KeyOf(err) == "front.died" && ctx.Err() == nil
	if err != nil {
		if content.StopOnError && !r.silent {
			overtaken = f.overtake()
		}
		sentence := f.lang().Explain(err)
		if running.Err() != nil && !died {
			sentence, details = kernel.Interruption(f.lang(), cell.Common(r.code)), ""
		}
		reply = object{"ename": "Error", "evalue": sentence, "traceback": strings.Split(sentence, "\n")}
		f.show(r, "error", reply)
		f.showDetails(r, details)
		reply["status"] = "error"
	}
	f.finish(request, reply)
	for _, request := range overtaken {
		f.publish(request, "status", object{"execution_state": "busy"})
		f.finish(request, object{"status": "aborted"})
	}
	if died {
		f.revive(ctx)
		f.lost = false
	}
}

func (f *front) finish(request packet, reply object) {
	reply["execution_count"] = f.count
	f.reply(request, reply)
	f.publish(request, "status", object{"execution_state": "idle"})
}

// run has GoNB run a cell, and stops it when ctx is done. It fails only if GoNB dies.
func (f *front) run(ctx context.Context, r *run) error {
	const patience = 10 // attempts to stop a cell, a second apart. GoNB kills a program after five.
	g := f.gonb.Load()
	g.Send(r.request.with(object{"code": r.code, "silent": false, "store_history": true}).Message)
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	stop, attempts := ctx.Done(), 0
	// The reply and the last output travel on different sockets.
	for replied, idle := false, false; !replied || !idle; {
		select {
		case <-g.gone:
			return message.Failure("front.died")
		case <-stop:
			stop, r.stopped = nil, true
			g.interrupt(0)
			tick.Reset(time.Second)
		case <-tick.C:
			f.tick(r)
			if r.stopped && !replied {
				if attempts++; attempts < patience {
					g.interrupt(attempts)
				} else {
					g.end()
				}
			}
		case m := <-g.Arrived:
			var content struct {
				Evalue string
				State  string `json:"execution_state"`
			}
			switch p := open(m); {
			case p.parent != r.request.id:
				f.pass(p)
			case p.kind == "execute_reply":
				p.decode(&content)
				replied, r.complaint = true, content.Evalue
			case p.kind == "status":
				p.decode(&content)
				idle = content.State == "idle"
			case p.kind != "execute_input" && p.kind != "error":
				f.output(r, p)
			}
		}
	}
	return nil
}
