// Package textfile reads text as people save it: in UTF-8 with or without a byte-order
// mark, in UTF-16 with its mark, or in Windows-1252, and with any line ending.
// It is beyond the standard library, so lab reaches it through the worker.
package textfile

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"github.com/samuel/samuel/kernelext/internal/files"
)

// Local returns this machine's own text files.
func Local() files.Texts {
	return files.Texts{Source: files.Local{}, Decode: func(_ string, data []byte) (string, error) { return Decode(data), nil }}
}

// Read returns the text of one of those, and refuses a file of more than limit bytes.
func Read(path string, limit int64) (string, error) { return Local().Text(path, limit) }

// Decode returns data as UTF-8 with "\n" line endings and no byte-order mark.
func Decode(data []byte) string {
	encoding, _, _ := charset.DetermineEncoding(beyondASCII(data), "")
	text, _ := encoding.NewDecoder().Bytes(data) // it replaces what it cannot read
	return files.Tidy(strings.ToValidUTF8(string(text), "\ufffd"))
}

// beyondASCII is the part of data that package charset is shown. That reads only 1,024 bytes
// and obeys HTML's meta tags, so ASCII could hide a late accent from it, or mislead it.
func beyondASCII(data []byte) (sample []byte) {
	for i := 0; i < len(data) && len(sample) < 1024; i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		sample = append(sample, data[i])
		if i+1 == len(data) || data[i+1] < utf8.RuneSelf {
			sample = append(sample, ' ')
		}
	}
	return sample
}
