package textfile

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

func TestLinesAreReadAsPeopleSaveThem(t *testing.T) {
	wide := func(order binary.ByteOrder, text string) string {
		data, _ := binary.Append(nil, order, utf16.Encode([]rune(text)))
		return string(data)
	}
	for _, input := range []string{
		"44\n\n53 é\n", "\ufeff44\r\n\r\n53 é", "44\r\r53 \xe9\r",
		wide(binary.LittleEndian, "\ufeff44\r\n\r\n53 é\r\n"), wide(binary.BigEndian, "\ufeff44\n\n53 é"),
	} {
		var lines []string
		err := EachLine(t.Context(), iotest.OneByteReader(strings.NewReader(input)), func(line string) error {
			lines = append(lines, line)
			return nil
		})
		if got := strings.TrimSuffix(strings.Join(lines, "|"), "|"); got != "44||53 é" || err != nil {
			t.Errorf("%q is read as %q, %v", input, lines, err)
		}
	}
}

func TestALineIsUsedBeforeTheInputEnds(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	keyboard, _ := io.Pipe()
	defer func() { _ = keyboard.Close() }()
	var lines []string
	err := EachLine(ctx, io.MultiReader(strings.NewReader("44\n"), strings.NewReader("\x005\n"), keyboard), func(line string) error {
		if lines = append(lines, line); len(lines) == 2 {
			interrupt()
		}
		return nil
	})
	if !errors.Is(err, context.Canceled) || len(lines) != 2 || lines[0] != "44" {
		t.Errorf("got %q, %v", lines, err)
	}
}
