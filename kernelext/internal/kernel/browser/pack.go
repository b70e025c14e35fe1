package browser

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel/assist"
)

// maxPages bounds a worker's memory, in WebAssembly's pages of 64 KB: what a
// cell may hold, and room for the program itself.
const maxPages = (worker.MaxMemory + 32<<20) >> 16

// The parts of a WebAssembly module that Pack knows.
const (
	preamble      = "\x00asm\x01\x00\x00\x00"
	customSection = 0
	memorySection = 5
	dataSection   = 11
)

var errNoModule = errors.New("browser: not a module that Go has compiled for WebAssembly")

// Pack returns the compiled [Program] as kernel.js loads it. Its memory gets a maximum, which the
// browser enforces. What completion needs of the sources, which are this module's by their paths in it,
// goes into a section of its own, so that it takes no room in the workers of cells.
func Pack(compiled []byte, sources fs.FS) ([]byte, error) {
	outline, err := assist.Outline(sources)
	if err != nil {
		return nil, err
	}
	rest, ok := bytes.CutPrefix(compiled, []byte(preamble))
	if !ok {
		return nil, errNoModule
	}
	packed := []byte(preamble)
	for len(rest) > 0 {
		kind := rest[0]
		size, n := binary.Uvarint(rest[1:])
		if n <= 0 || size > uint64(len(rest)-1-n) {
			return nil, errNoModule
		}
		body := rest[1+n:][:size]
		rest = rest[1+n+len(body):]
		switch kind {
		case customSection: // names for a debugger
			continue
		case dataSection:
			if body, err = mergeData(body); err != nil {
				return nil, err
			}
		case memorySection:
			least, unbounded := bytes.CutPrefix(body, []byte{1, 0}) // one memory, with no maximum
			if !unbounded {
				return nil, errNoModule
			}
			body = binary.AppendUvarint(slices.Concat([]byte{1, 1}, least), maxPages)
		}
		packed = appendSized(append(packed, kind), body)
	}
	return appendSized(append(packed, customSection), append(appendSized(nil, []byte("outline")), outline...)), nil
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
