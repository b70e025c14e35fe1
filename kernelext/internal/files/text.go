package files

import (
	"bytes"
	"strings"
)

// Texts are a [Source] of text files, with the means to decode them. The packages that
// lab imports are given one: textfile.Local by a command, and its host's by lab.
type Texts struct {
	Source
	Decode func(path string, data []byte) (string, error)
}

// Text returns a file's text, however it was saved, and refuses a file of more than limit bytes.
func (t Texts) Text(path string, limit int64) (string, error) {
	data, err := t.Read(path, limit)
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(data[:min(len(data), 2)], 0) >= 0 { // no encoding that we read begins so
		return "", Refuse(path, NotText)
	}
	return t.Decode(path, data)
}

// Tidy returns text with "\n" line endings and no byte-order mark.
func Tidy(text string) string {
	text = strings.TrimLeft(text, "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
