package neural

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/internal/input"
)

// A file is one line, "FORMAT VERSION LAYOUT WIDTH/BLOCKS/HEADS", then little-endian numbers,
// and last the CRC-32 of all that. A net's numbers are its weights. A checkpoint's are the
// weights, Adam's two averages, and the trainer's settings.
const (
	netFormat        = "samuel-net"
	checkpointFormat = "samuel-trainer"
	version          = 1
)

// settings is what a checkpoint holds besides its three lists of numbers.
type settings struct {
	Seed, Steps                           uint64
	PolicyWeight, Decay, TagDropout, Clip float32
}

// Write stores the net.
func (n *Net) Write(w io.Writer) error { return write(w, netFormat, n.config, n.weights) }

// Write stores a checkpoint: the net, and all that is needed to go on as if training had never stopped.
func (t *Trainer) Write(w io.Writer) error {
	return write(w, checkpointFormat, t.net.config, t.net.weights, t.adam.Mean, t.adam.Square,
		settings{t.seed, t.adam.Steps, t.PolicyWeight, t.Decay, t.TagDropout, t.clip})
}

func write(w io.Writer, format string, c Config, parts ...any) (err error) {
	data := fmt.Appendln(nil, format, version, input.Layout(), c)
	for _, part := range parts {
		if data, err = binary.Append(data, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	_, err = w.Write(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
	return err
}

// Read reads what [Net.Write] wrote, or the net in a checkpoint. It refuses a file
// with [ErrDamaged], [ErrNewer] or a [*LayoutError].
func Read(r io.Reader) (*Net, error) {
	net, _, err := read(r)
	return net, err
}

// ReadTrainer reads what [Trainer.Write] wrote. For jobs, see [NewTrainer].
func ReadTrainer(r io.Reader, jobs int) (*Trainer, error) {
	net, rest, err := read(r)
	if err != nil {
		return nil, err
	}
	t := NewTrainer(net, jobs, 0)
	var s settings
	if !readFloats(rest, t.adam.Mean) || !readFloats(rest, t.adam.Square) || slices.Min(t.adam.Square) < 0 ||
		binary.Read(rest, binary.LittleEndian, &s) != nil {
		return nil, ErrDamaged
	}
	t.seed, t.adam.Steps = s.Seed, s.Steps
	t.PolicyWeight, t.Decay, t.TagDropout, t.clip = s.PolicyWeight, s.Decay, s.TagDropout, s.Clip
	return t, nil
}

// read returns a file's net, and the numbers that follow it. It makes room for no more than the file really holds.
func read(r io.Reader) (*Net, io.Reader, error) {
	in := bufio.NewReader(r)
	line, err := in.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return nil, nil, err
	}
	format, c, err := parseHeader(string(line))
	if err != nil {
		return nil, nil, err
	}
	sum, l := crc32.ChecksumIEEE(line), newLayers(c)
	size := 4 * l.plan.Size()
	if format == checkpointFormat {
		size = 3*size + binary.Size(settings{})
	}
	body, err := io.ReadAll(io.LimitReader(in, int64(size+crc32.Size+1)))
	if err != nil {
		return nil, nil, err
	}
	if len(body) != size+crc32.Size || crc32.Update(sum, crc32.IEEETable, body[:size]) != binary.LittleEndian.Uint32(body[size:]) {
		return nil, nil, ErrDamaged
	}
	net, rest := &Net{c, l, make([]float32, l.plan.Size())}, bytes.NewReader(body[:size])
	if !readFloats(rest, net.weights) {
		return nil, nil, ErrDamaged
	}
	return net, rest, nil
}

func parseHeader(line string) (format string, c Config, err error) {
	var written int
	var layout string
	_, err = fmt.Sscanf(line, "%s %d %s %d/%d/%d\n", &format, &written, &layout, &c.Width, &c.Blocks, &c.Heads)
	switch {
	case format != netFormat && format != checkpointFormat:
		return "", c, ErrDamaged
	case written > version:
		return "", c, ErrNewer
	case err != nil || written < 1 || c.Check() != nil:
		return "", c, ErrDamaged
	case layout != input.Layout():
		return "", c, &LayoutError{File: layout, Program: input.Layout()}
	}
	return format, c, nil
}

// readFloats reports whether it could fill dst with finite numbers.
func readFloats(r io.Reader, dst []float32) bool {
	return binary.Read(r, binary.LittleEndian, dst) == nil &&
		!slices.ContainsFunc(dst, func(x float32) bool { return !(math.Abs(float64(x)) <= math.MaxFloat32) })
}
