package learn

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"github.com/samuel/samuel/engine/pokemon/feature"
)

// A file of examples is gzip, which brings a checksum. Inside is one line, "samuel-examples VERSION LAYOUT",
// and then each example's bytes.
const (
	examplesFormat  = "samuel-examples"
	examplesVersion = 1
)

// The reasons for which a file of examples or a checkpoint is refused, besides a [LayoutError].
var (
	ErrDamaged = errors.New("learn: the file is damaged, or of another kind")
	ErrNewer   = errors.New("learn: the file is of a newer format")
)

// A LayoutError refuses examples that were made for other inputs than this program's.
type LayoutError struct{ File, Program string }

func (e *LayoutError) Error() string {
	return fmt.Sprintf("learn: the examples are for the layout %q, and this program's is %q", e.File, e.Program)
}

// WriteExamples stores examples.
func WriteExamples(w io.Writer, examples []feature.Example) error {
	z, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // only a wrong level fails
	data := fmt.Appendln(nil, examplesFormat, examplesVersion, feature.Layout())
	for i := range examples {
		if data, _ = examples[i].AppendBinary(data); len(data) > 1<<16 {
			if _, err := z.Write(data); err != nil {
				return err
			}
			data = data[:0]
		}
	}
	_, err := z.Write(data)
	return errors.Join(err, z.Close())
}

// ReadExamples reads what WriteExamples wrote.
func ReadExamples(r io.Reader) (examples []feature.Example, err error) {
	if err := eachExample(r, func(e *feature.Example) { examples = append(examples, *e) }); err != nil {
		return nil, err
	}
	return examples, nil
}

// eachExample reads a file without holding it all. Damage may come to light only at its end.
func eachExample(r io.Reader, take func(*feature.Example)) error {
	z, err := gzip.NewReader(r)
	if err != nil {
		return ErrDamaged
	}
	in := bufio.NewReaderSize(z, 1<<16)
	header, _ := in.ReadSlice('\n')
	var version int
	var layout string
	switch _, err := fmt.Sscanf(string(header), examplesFormat+" %d %s\n", &version, &layout); {
	case version > examplesVersion:
		return ErrNewer
	case err != nil:
		return ErrDamaged
	case layout != feature.Layout():
		return &LayoutError{layout, feature.Layout()}
	}
	var e feature.Example
	for data := make([]byte, feature.ExampleSize); ; take(&e) {
		if _, err := io.ReadFull(in, data); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil || e.UnmarshalBinary(data) != nil {
			return ErrDamaged
		}
	}
}
