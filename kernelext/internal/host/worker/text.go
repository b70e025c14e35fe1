package worker

import (
	"context"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// maxDecoded is the most bytes whose text is sure to fit in one message.
const maxDecoded = 20 << 20

// Decode is textfile.Decode for lab, which cannot import it. UTF-8 is what
// a Go string holds already, so it is not worth the start of a worker.
func Decode(start host.Starter, path string, data []byte) (string, error) {
	if utf8.Valid(data) {
		return files.Tidy(string(data)), nil
	}
	if len(data) > maxDecoded {
		return "", &files.Error{Path: path, Problem: files.TooBig, Limit: maxDecoded}
	}
	w, err := connect(context.Background(), start)
	if err != nil {
		return "", err
	}
	defer w.stop()
	decoded, err := ask[wire.Decoded](w, wire.Decode{Data: data}, unexpected)
	return decoded.Text, err
}
