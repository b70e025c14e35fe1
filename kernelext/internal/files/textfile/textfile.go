// Package textfile reads text as people save it: with or without a byte-order
// mark, with any line ending, in UTF-8, UTF-16 or Windows-1252. It uses only the
// standard library, because lab imports it.
package textfile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/files"
)

// Read returns the decoded text of a file, and refuses one of more than limit bytes.
func Read(path string, limit int64) (string, error) {
	data, err := files.Read(path, limit)
	return Decode(data), err
}

// Decode returns data as UTF-8 with "\n" line endings and no byte-order mark.
func Decode(data []byte) string {
	var text string
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	} else if data = bytes.TrimPrefix(data, []byte("\ufeff")); utf8.Valid(data) {
		text = string(data)
	} else {
		text = fromWindows1252(data)
	}
	text = strings.TrimLeft(text, "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// utf16Order recognises UTF-16 by its byte-order mark, or else by the zero byte
// that it puts beside every ASCII letter.
func utf16Order(data []byte) binary.ByteOrder {
	var zeros [2]int
	sample := data[:min(len(data), 512)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > len(sample)/4:
		return binary.BigEndian
	case zeros[1] > len(sample)/4:
		return binary.LittleEndian
	}
	return nil
}

// fromWindows1252 relies on that encoding matching Unicode except from 0x80 to 0x9f.
func fromWindows1252(data []byte) string {
	differing := []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")
	var text strings.Builder
	for _, b := range data {
		if b >= 0x80 && b <= 0x9f {
			text.WriteRune(differing[b-0x80])
		} else {
			text.WriteRune(rune(b))
		}
	}
	return text.String()
}
