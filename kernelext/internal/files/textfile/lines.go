package textfile

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files"
)

// EachLine decodes the input and hands over each line as it arrives, so that a person or a program can ask one
// question at a time. It returns at the end of the input, at use's first error, or when ctx ends, even in mid-wait.
func EachLine(ctx context.Context, input io.Reader, use func(line string) error) error {
	const limit = 16 << 20
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	texts, scanner := make(chan string), bufio.NewScanner(input)
	scanner.Buffer(nil, limit)
	scanner.Split(decodablePieces())
	go func() {
		defer close(texts)
		for scanner.Scan() {
			select {
			case texts <- Decode(scanner.Bytes()):
			case <-ctx.Done():
				return
			}
		}
	}()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case text, more := <-texts:
			if !more && errors.Is(scanner.Err(), bufio.ErrTooLong) {
				return &files.Error{Problem: files.LongLine, Limit: limit}
			} else if !more {
				return errors.Join(scanner.Err(), ctx.Err())
			}
			for line := range strings.SplitSeq(text, "\n") {
				if err := use(line); err != nil {
					return err
				}
			}
		}
	}
}

// decodablePieces cuts the input into lines, unless it starts with
// the mark of UTF-16, which cannot be cut at a byte and is decoded whole.
func decodablePieces() bufio.SplitFunc {
	begun := false
	return func(data []byte, atEnd bool) (int, []byte, error) {
		switch wide := !begun && len(data) > 0 && data[0] >= 0xfe; {
		case wide && atEnd:
			return len(data), data, nil
		case wide:
			return 0, nil, nil
		}
		taken, line, err := bufio.ScanLines(data, atEnd)
		begun = begun || taken > 0
		return taken, line, err
	}
}
