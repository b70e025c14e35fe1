package tablefile

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"strconv"
	"strings"
)

// MaxFile is above the size of the largest table's file.
const MaxFile = 64 << 20

// mark begins the line of a script that holds a table. To Go that line is a comment, so the
// table goes wherever the script's text does: into a zip, a folder, or the class page's form.
func mark(name string) string { return "//samuel:table " + strconv.QuoteToASCII(name) + " " }

// Pack returns a script's text with the table in it, in place of any earlier one of that name.
func (t *Table) Pack(script, name string) string {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, _ = zip.Write(t.Encode()) // a buffer takes it all
	_ = zip.Close()
	var rest strings.Builder
	for line := range strings.Lines(script) {
		if !strings.HasPrefix(strings.TrimLeft(line, " \t"), mark(name)) {
			rest.WriteString(line)
		}
	}
	return strings.TrimRight(rest.String(), "\n") + "\n\n" + mark(name) + base64.StdEncoding.EncodeToString(packed.Bytes()) + "\n"
}

// Unpack returns the table of that name in a script's text, or nil if it has none. Its error is a [Problem].
func Unpack(script, name string) (*Table, error) {
	for line := range strings.Lines(script) {
		if packed, found := strings.CutPrefix(strings.TrimLeft(line, " \t"), mark(name)); found {
			zip, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.TrimSpace(packed))))
			if err != nil {
				return nil, Damaged
			}
			data, err := io.ReadAll(io.LimitReader(zip, MaxFile))
			if err != nil {
				return nil, Damaged
			}
			return Decode(data)
		}
	}
	return nil, nil
}
