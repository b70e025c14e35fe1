package browser

import (
	"bytes"
	"encoding/binary"
)

// mergeData rewrites a data section as one segment. Go leaves out each run of zeros, which makes tens
// of thousands, and every worker that starts would copy them one by one. Compression takes the zeros out again.
func mergeData(section []byte) ([]byte, error) {
	const i32Const, end = 0x41, 0x0b
	in, failed := bytes.NewBuffer(section), false
	number := func() int {
		n, err := binary.ReadUvarint(in)
		failed = failed || err != nil || n > maxPages<<16
		return int(n)
	}
	var image []byte
	for range number() {
		memory, opening, offset, closing, size := number(), number(), number(), number(), number()
		if failed || memory != 0 || opening != i32Const || closing != end || size > in.Len() {
			return nil, errNoModule
		}
		image = append(image, make([]byte, max(offset+size-len(image), 0))...)
		copy(image[offset:], in.Next(size))
	}
	return appendSized([]byte{1, 0, i32Const, 0, end}, image), nil
}
