//go:build unix

package front

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/kernel/jupyter"
)

// A standIn plays GoNB where it is not installed. It runs the Go compiler on a main.go that
// knows nothing of cells, serves lab's pipes, and tells of failures in GoNB's words.
type standIn struct {
	front   // for its ways to send
	request packet
	running atomic.Pointer[os.Process]
	answers <-chan kernel.Message
}

func serveStandIn(connection, sources string) error {
	dir := filepath.Join(os.TempDir(), "gonb_standin")
	err := errors.Join(os.Mkdir(dir, 0o700), syscall.Mkfifo(dir+"/out", 0o600), syscall.Mkfifo(dir+"/back", 0o600),
		os.WriteFile(dir+"/go.mod", []byte("module gonb_standin\ngo 1.26.0\n"), 0o600),
		os.WriteFile(dir+"/go.work", fmt.Appendf(nil, "go 1.26.0\nuse .\nuse %q\n", sources), 0o600))
	gob.RegisterName("github.com/janpfeifer/gonb/gonbui/protocol.CommValue", commValue{})
	gob.RegisterName("github.com/janpfeifer/gonb/gonbui/protocol.InputRequest", inputRequest{})
	return cmp.Or(err, jupyter.Run(context.Background(), connection, func(t kernel.Transport) jupyter.Kernel {
		return &standIn{front: front{jupyter: t, dir: dir}, answers: t.Receive(kernel.Stdin)}
	}))
}

func (s *standIn) Interrupt() {
	if p := s.running.Load(); p != nil {
		_ = p.Signal(os.Interrupt)
	}
}

func (s *standIn) Serve(context.Context) {
	for m := range s.jupyter.Receive(kernel.Shell) {
		s.request = open(m)
		s.publish(s.request, "status", object{"execution_state": "busy"})
		reply := object{"status": "ok"}
		switch s.request.kind {
		case "kernel_info_request":
			reply = object{
				"status": "ok", "protocol_version": "5.4", "implementation": "gonb", "implementation_version": "0", "banner": "", "help_links": []object{},
				"language_info": object{"name": "go", "version": "1", "mimetype": "text/x-go", "file_extension": ".go"},
			}
		case "comm_open":
			s.publish(s.request, "comm_msg", object{"data": object{}})
		case "execute_request":
			var content struct{ Code string }
			s.request.decode(&content)
			if err := s.execute(content.Code); err != nil {
				reply = object{"status": "error", "ename": "ERROR", "evalue": err.Error(), "traceback": []string{err.Error()}}
				s.publish(s.request, "error", reply)
			}
		}
		s.reply(s.request, reply)
		s.publish(s.request, "status", object{"execution_state": "idle"})
	}
}

func (s *standIn) execute(code string) error {
	c, err := cell.Parse(1, cell.Common(code))
	if err != nil {
		panic(err) // as GoNB does on an empty command
	}
	s.memory = s.memory.Obey(c.Commands...)
	for _, command := range c.Commands {
		switch command.Verb {
		case cell.Shell:
			_ = s.start(exec.Command("bash", "-c", command.Text))
		case cell.WriteFile:
			if err := os.WriteFile(command.Args[0], []byte(command.Text), 0o600); err != nil {
				return err
			}
			fmt.Fprintf(stream{s, "stderr"}, "Cell contents written to %q.\n", command.Args[0])
		}
	}
	if !c.HasGo() {
		return nil
	}
	source, next, err := s.memory.Compose(c)
	if err != nil {
		source = "package main\n" + c.Go()
	}
	if err := s.compile(source); err != nil {
		return err
	}
	s.memory = next
	cmd := exec.Command(s.dir + "/cell")
	cmd.Env = append(cmd.Environ(), "GONB_PIPE="+s.dir+"/out", "GONB_PIPE_BACK="+s.dir+"/back")
	out, back := must(os.OpenFile(s.dir+"/out", os.O_RDWR, 0)), must(os.OpenFile(s.dir+"/back", os.O_RDWR, 0))
	defer func() { _, _ = out.Close(), back.Close() }()
	go s.servePipes(s.request, gob.NewDecoder(out), gob.NewEncoder(back), must(cmd.StdinPipe()))
	return s.start(cmd)
}

func (s *standIn) compile(source string) error {
	imports := "package main\n\n"
	for _, path := range []string{"flag", "fmt", "math", "os", "strings", "time", "github.com/samuel/samuel/kernelext/lab"} {
		if path == "flag" || strings.Contains(source, filepath.Base(path)+".") {
			imports += fmt.Sprintf("import %q\n", path)
		}
	}
	source = regexp.MustCompile(`(?m)^(//line .*|package main)\n`).ReplaceAllString(source, "")
	source = imports + strings.Replace(source, "func main() {", "func main() {\n\tflag.Parse()\n", 1)
	if err := os.WriteFile(s.dir+"/main.go", []byte(source), 0o600); err != nil {
		return err
	}
	build := exec.Command("go", "build", "-o", "cell")
	build.Dir = s.dir
	if said, err := build.CombinedOutput(); err != nil {
		return errors.New(string(said))
	}
	return nil
}

func (s *standIn) start(cmd *exec.Cmd) error {
	cmd.Stdout, cmd.Stderr = stream{s, "stdout"}, stream{s, "stderr"}
	if err := cmd.Start(); err != nil {
		return err
	}
	s.running.Store(cmd.Process)
	err := cmd.Wait()
	if err != nil {
		fmt.Fprintln(cmd.Stderr, err)
	}
	return err
}

type stream struct {
	*standIn
	name string
}

func (s stream) Write(text []byte) (int, error) {
	s.publish(s.request, "stream", object{"name": s.name, "text": string(text)})
	return len(text), nil
}

type commValue struct {
	Address string
	Value   any
}

type inputRequest struct{ Prompt string }

func (s *standIn) servePipes(request packet, from *gob.Decoder, to *gob.Encoder, stdin io.Writer) {
	for {
		var frame struct{ Data object }
		if from.Decode(&frame) != nil {
			return
		}
		if sync, ok := frame.Data["gonb/comm_value"].(commValue); ok {
			_ = to.Encode(commValue{"#gonbui/sync_ack", sync.Value})
		} else if input, ok := frame.Data["gonb/jupyter_input"].(inputRequest); ok {
			s.jupyter.Send(compose(kernel.Stdin, request, "input_request", object{"prompt": input.Prompt, "password": false}).Message)
			var answer struct{ Value string }
			open(<-s.answers).decode(&answer)
			fmt.Fprintln(stdin, answer.Value)
		} else {
			s.publish(request, "display_data", object{"data": frame.Data, "metadata": object{}})
		}
	}
}
