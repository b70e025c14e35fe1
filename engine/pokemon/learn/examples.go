package learn

import (
	"bufio"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// A file of examples is gzip, which brings a checksum. Inside is one line, "samuel-examples VERSION LAYOUT",
// and then each example's inputs and its little-endian labels.
const (
	examplesFormat  = "samuel-examples"
	examplesVersion = 1
)

// labels are the rest of an example, as it is stored.
type labels struct {
	Legal  battle.Mask
	Lead   float32
	Policy [battle.ActionCount]float32
	Value  float32
	Result int8
	Game   uint32
}

// sound reports whether training can use them. The comparisons are written to fail on NaN.
func (l *labels) sound() bool {
	for _, share := range l.Policy {
		if !(share >= 0 && share <= math.MaxFloat32) {
			return false
		}
	}
	finite := func(x float32) bool { return math.Abs(float64(x)) <= math.MaxFloat32 }
	return l.Legal < 1<<battle.ActionCount && finite(l.Lead) && finite(l.Value) && l.Result >= -1 && l.Result <= 1
}

// WriteExamples stores examples.
func WriteExamples(w io.Writer, examples []feature.Example) error {
	z, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // only a wrong level fails
	data := fmt.Appendln(nil, examplesFormat, examplesVersion, input.Layout())
	for i := range examples {
		e := &examples[i]
		data = input.Append(data, &e.Inputs)
		data, _ = binary.Append(data, binary.LittleEndian, labels{e.Legal, e.Lead, e.Policy, e.Value, e.Result, e.Game}) // only a type of no fixed size fails
		if len(data) > 1<<16 {
			if _, err := z.Write(data); err != nil {
				return err
			}
			data = data[:0]
		}
	}
	_, err := z.Write(data)
	return errors.Join(err, z.Close())
}

// ReadExamples reads what [WriteExamples] wrote. It refuses a file with
// [neural.ErrDamaged], [neural.ErrNewer] or a [*neural.LayoutError].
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
		return neural.ErrDamaged
	}
	in := bufio.NewReaderSize(z, 1<<16)
	header, _ := in.ReadSlice('\n')
	var version int
	var layout string
	switch _, err := fmt.Sscanf(string(header), examplesFormat+" %d %s\n", &version, &layout); {
	case version > examplesVersion:
		return neural.ErrNewer
	case err != nil || version < 1:
		return neural.ErrDamaged
	case layout != input.Layout():
		return &neural.LayoutError{File: layout, Program: input.Layout()}
	}
	var e feature.Example
	for data := make([]byte, input.Size+binary.Size(labels{})); ; take(&e) {
		if _, err := io.ReadFull(in, data); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil || !decode(&e, data) {
			return neural.ErrDamaged
		}
	}
}

func decode(e *feature.Example, data []byte) bool {
	var l labels
	_, err := binary.Decode(data[input.Size:], binary.LittleEndian, &l)
	e.Legal, e.Lead, e.Policy, e.Value, e.Result, e.Game = l.Legal, l.Lead, l.Policy, l.Value, l.Result, l.Game
	return err == nil && l.sound() && input.Decode(&e.Inputs, [input.Size]byte(data))
}
