package cli

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/message"
)

// The kinds of file that training reads, as the catalogue's keys name them.
const (
	weightsFile  = "weights"
	examplesFile = "examples"
	runFile      = "run"
)

// refuseStored words the reason for which package learn or neural could not read a file.
func refuseStored(kind, path string, err error) error {
	if e, ok := errors.AsType[*neural.LayoutError](err); ok {
		return message.Refusal("learn.layout."+kind, path, e.File, e.Program)
	}
	if e, ok := errors.AsType[*learn.LayoutError](err); ok {
		return message.Refusal("learn.layout."+kind, path, e.File, e.Program)
	}
	switch {
	case errors.Is(err, neural.ErrNewer), errors.Is(err, learn.ErrNewer):
		return message.Refusal("learn.newer", path)
	case errors.Is(err, neural.ErrDamaged), errors.Is(err, learn.ErrDamaged):
		return message.Refusal("learn.damaged."+kind, path)
	}
	return err
}

func readStored[T any](kind, path string, read func(io.Reader) (T, error)) (none T, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return none, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return none, message.Refusal("common.folder", path)
	}
	value, err := read(file)
	return value, refuseStored(kind, path, err)
}

func readWeights(path string) (*neural.Net, error) { return readStored(weightsFile, path, neural.Read) }

func readExamples(path string) ([]feature.Example, error) {
	return readStored(examplesFile, path, learn.ReadExamples)
}

// An output is a file that may replace another of its kind, and nothing else.
type output struct{ kind, path string }

// prepare makes its folder, and refuses to go on if something of another kind is in its place.
func (o output) prepare() (err error) {
	if info, err := os.Stat(o.path); errors.Is(err, fs.ErrNotExist) {
		return os.MkdirAll(filepath.Dir(o.path), 0o755)
	} else if err == nil && !info.IsDir() && info.Size() == 0 { // nothing would be lost
		return nil
	}
	if o.kind == weightsFile {
		_, err = readWeights(o.path)
	} else {
		_, err = readExamples(o.path)
	}
	switch message.Key(err) {
	case "learn.damaged." + o.kind:
		return message.Refusal("learn.occupied."+o.kind, o.path)
	case "learn.layout." + o.kind:
		return nil
	}
	return err
}

func (o output) write(content func(io.Writer) error) error {
	var data bytes.Buffer
	if err := o.prepare(); err != nil {
		return err
	}
	if err := content(&data); err != nil {
		return err
	}
	return atomicfile.Write(o.path, data.Bytes(), 0o644)
}
