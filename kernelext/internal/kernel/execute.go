package kernel

import (
	"context"
	"strconv"
	"time"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/kernel/prepare"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// lull is how long the shell must be quiet, after a cell fails, for the kernel to
// take it that all the cells sent along with that one have arrived.
const lull = 30 * time.Millisecond

func (s *Server) execute(ctx context.Context, r *request) (object, error) {
	content := struct {
		Code         string
		Silent       bool
		StoreHistory bool `json:"store_history"`
		AllowStdin   bool `json:"allow_stdin"`
		StopOnError  bool `json:"stop_on_error"`
	}{StoreHistory: true, AllowStdin: true, StopOnError: true}
	if err := r.decode(&content); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s.stopCell.Store(&stop)

	if content.StoreHistory && !content.Silent {
		s.session.count++
		s.history.add(s.session.count, content.Code)
	}
	out := &output{
		displayed: s.displayed,
		publish: func(kind string, body object) {
			if !content.Silent {
				s.publish(r, kind, body)
			}
		},
	}
	if content.AllowStdin && !s.session.host.Unattended {
		out.ask = func(prompt string) (string, error) { return s.ask(ctx, r, prompt) }
	}
	out.publish("execute_input", object{"code": content.Code, "execution_count": s.session.count})
	err := s.session.run(ctx, prepare.CellID(r.Metadata), content.Code, outlets{out, out.stream("stdout"), out.stream("stderr")})
	out.flush()
	if err == nil {
		return object{"execution_count": s.session.count, "user_expressions": object{}, "payload": []object{}}, nil
	}

	if content.StopOnError && !content.Silent {
		s.overtake()
	}
	sentence := s.session.lang().Explain(err)
	if ctx.Err() != nil {
		sentence = Interruption(s.session.lang(), content.Code)
	}
	reply := errorContent(sentence)
	out.publish("error", reply)
	reply["status"], reply["execution_count"] = "error", s.session.count
	return reply, nil
}

// Interruption says that a cell was stopped, and points at a loop of its that may be endless.
func Interruption(lang message.Lang, text string) string {
	if c, err := cell.Parse(0, text); err == nil && c.Loop() > 0 {
		return lang.Text("kernel.interrupted.loop", strconv.Itoa(c.Loop()))
	}
	return lang.Text("kernel.interrupted")
}

// overtake sets aside the requests that are waiting. It runs before the failure is
// reported, so that nothing sent in answer to the failure is among them.
func (s *Server) overtake() {
	for {
		select {
		case r := <-s.requests:
			s.overtaken = append(s.overtaken, r)
		case <-time.After(lull):
			return
		}
	}
}

// ask has the front end that sent a cell open an input box, and waits for the line.
func (s *Server) ask(ctx context.Context, r *request, prompt string) (string, error) {
	s.dropStaleAnswers()
	msg, id := s.compose(Stdin, r, "input_request", object{"prompt": prompt, "password": false})
	// Sending blocks until somebody connects, and that must not hold up an interrupt.
	go s.transport.Send(msg)
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case answer := <-s.answers:
			// Not every front end says which request it is answering.
			var content struct{ Value string }
			if (answer.parent.ID == id || answer.parent.Type != "input_request") && answer.decode(&content) == nil {
				return content.Value, nil
			}
		}
	}
}

// dropStaleAnswers discards what was typed into the box of a cell that had been interrupted.
func (s *Server) dropStaleAnswers() {
	for {
		select {
		case <-s.answers:
		default:
			return
		}
	}
}
