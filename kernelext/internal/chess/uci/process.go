package uci

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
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
type engineProcess struct{ *process.Peer }

func launch(path string) (*engineProcess, error) {
	// Each question has its own context. A Ctrl-C that reached the engine would look like a forfeit.
	p, err := process.Talk(process.Command(context.Background(), path), bufio.MaxScanTokenSize)
	if err != nil {
		if e, ok := errors.AsType[*fs.PathError](err); ok {
			err = e.Err
		}
		return nil, message.Refusal("chess.engine.start", path, err.Error())
	}
	return &engineProcess{p}, nil
}

// ask sends commands, and returns the lines that come back, up to the first that begins with the word last.
func (p *engineProcess) ask(ctx context.Context, limit time.Duration, last string, commands ...string) ([]string, error) {
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	spare := context.AfterFunc(timed, p.Kill)
	_, _ = io.WriteString(p, strings.Join(commands, "\n")+"\n") // an engine that has died shows in the reading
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
	for size := 0; len(lines) < floodLines && size < floodBytes; {
		line, err := p.Line()
		if errors.Is(err, bufio.ErrTooLong) {
			break
		} else if err != nil {
			return nil, err
		}
		lines, size = append(lines, line), size+len(line)
		if words := strings.Fields(line); len(words) > 0 && words[0] == last {
			return lines, nil
		}
	}
	return nil, message.Failure("chess.engine.flood", last)
}

func (p *engineProcess) death() error {
	status, words := p.End()
	if said := excerpt(words[max(0, len(words)-excerptLength):]); said != "" {
		return message.Failure("chess.engine.died-saying", status, said)
	}
	return message.Failure("chess.engine.died", status)
}

// excerptLength is how many bytes of an engine's words a message quotes.
const excerptLength = 200

// excerpt makes an engine's words fit on one line of a terminal.
func excerpt(text string) string {
	text = strings.ToValidUTF8(text[:min(len(text), excerptLength)], "")
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}
