package process

import (
	"bufio"
	"errors"
	"io"
	"os/exec"
	"sync"
)

// wordsKept is how many bytes of a program's standard error a [Peer] keeps: the last ones.
const wordsKept = 64 << 10

// A Peer is a running program that is written to, and answers in lines.
type Peer struct {
	io.Writer
	lines *bufio.Scanner
	// Kill ends the program and all that it started, and wakes a blocked Write or Line. Any goroutine may call it.
	Kill func()
	// End kills the program and waits for it. It returns its exit status and the end of its standard error.
	End func() (status, lastWords string)
}

// Talk starts a [Command] whose lines have at most longest bytes.
func Talk(cmd *exec.Cmd, longest int) (*Peer, error) {
	var words tail
	cmd.Stderr = &words
	input, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &Peer{Writer: input, lines: bufio.NewScanner(output)}
	p.lines.Buffer(nil, longest)
	p.Kill = sync.OnceFunc(func() {
		Kill(cmd)
		_, _ = input.Close(), output.Close()
	})
	p.End = sync.OnceValues(func() (string, string) {
		p.Kill()
		_ = cmd.Wait() // the state says how it ended
		return cmd.ProcessState.String(), string(words)
	})
	return p, nil
}

// Line waits for the next line. Its error is [bufio.ErrTooLong], or else [io.EOF].
func (p *Peer) Line() (string, error) {
	switch {
	case p.lines.Scan():
		return p.lines.Text(), nil
	case errors.Is(p.lines.Err(), bufio.ErrTooLong):
		return "", bufio.ErrTooLong
	}
	return "", io.EOF
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-wordsKept):]
	return len(data), nil
}
