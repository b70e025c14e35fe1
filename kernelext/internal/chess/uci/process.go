package uci

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An answer with more lines or bytes than these is a flood.
const (
	floodLines = 100_000
	floodBytes = 16 << 20
)

// endOfOutput is no line's first word, so waiting for it is waiting for the engine to leave.
const endOfOutput = "\n"

// An engineProcess is a running engine.
type engineProcess struct {
	input     io.Writer
	output    *bufio.Scanner
	complaint lastWords
	// kill ends the engine and all that it started, and may be called from any goroutine.
	kill func()
	// end kills the engine, waits for it, and returns its exit status.
	end func() string
}

func launch(path string) (*engineProcess, error) {
	// Each question has its own context. A Ctrl-C that reached the engine would look like a forfeit.
	cmd, p := process.Command(context.Background(), path), &engineProcess{}
	cmd.Stderr = &p.complaint
	input, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		if e, ok := errors.AsType[*fs.PathError](err); ok {
			err = e.Err
		}
		return nil, message.Refusal("chess.engine.start", path, err.Error())
	}
	p.input, p.output = input, bufio.NewScanner(output)
	p.kill = sync.OnceFunc(func() {
		process.Kill(cmd)
		_, _ = input.Close(), output.Close() // wakes a blocked read or write
	})
	p.end = sync.OnceValue(func() string {
		p.kill()
		_ = cmd.Wait() // the state says how it ended
		return cmd.ProcessState.String()
	})
	return p, nil
}

// ask sends commands, and returns the lines that come back, up to the first that begins with the word last.
func (p *engineProcess) ask(ctx context.Context, limit time.Duration, last string, commands ...string) ([]string, error) {
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	spare := context.AfterFunc(timed, p.kill)
	_, _ = io.WriteString(p.input, strings.Join(commands, "\n")+"\n") // an engine that has died shows in the reading
	lines, err := p.readUntil(last)
	switch spared := spare(); {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !spared:
		return nil, message.Failure("chess.engine.silent", last, &arena.TimeError{Limit: limit})
	case errors.Is(err, io.EOF):
		return nil, p.death()
	}
	return lines, err
}

func (p *engineProcess) readUntil(last string) (lines []string, err error) {
	for size := 0; len(lines) < floodLines && size < floodBytes; size += len(p.output.Bytes()) {
		if !p.output.Scan() {
			if errors.Is(p.output.Err(), bufio.ErrTooLong) {
				break
			}
			return nil, io.EOF
		}
		lines = append(lines, p.output.Text())
		if words := strings.Fields(lines[len(lines)-1]); len(words) > 0 && words[0] == last {
			return lines, nil
		}
	}
	return nil, message.Failure("chess.engine.flood", last)
}

func (p *engineProcess) death() error {
	status := p.end()
	if said := excerpt(string(p.complaint)); said != "" {
		return message.Failure("chess.engine.died-saying", status, said)
	}
	return message.Failure("chess.engine.died", status)
}

// excerptLength is how many bytes of an engine's words a message quotes.
const excerptLength = 200

// lastWords keeps the end of what is written to it.
type lastWords []byte

func (w *lastWords) Write(data []byte) (int, error) {
	all := append(*w, data...)
	*w = all[max(0, len(all)-excerptLength):]
	return len(data), nil
}

// excerpt makes an engine's words fit on one line of a terminal.
func excerpt(text string) string {
	text = strings.ToValidUTF8(text[:min(len(text), excerptLength)], "")
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}
