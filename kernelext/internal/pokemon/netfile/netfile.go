// Package netfile reads and writes the files of a Pokémon net, its weights and its
// examples. It words what is wrong with one, and replaces no file of another kind.
package netfile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// MaxExamples is as many imported examples as leave room to train on them.
const MaxExamples = 800_000

// A Kind is a kind of file, as the catalogue's keys name it.
type Kind string

// The kinds. Run is any file in the folder of a training run.
const (
	Weights  Kind = "weights"
	Examples Kind = "examples"
	Run      Kind = "run"
)

// Explain words the reason for which package learn or neural could not read a file.
func Explain(kind Kind, path string, err error) error {
	if e, ok := errors.AsType[*neural.LayoutError](err); ok {
		return message.Refusal(message.In("learn.layout", kind), path, e.File, e.Program)
	}
	switch {
	case errors.Is(err, neural.ErrNewer):
		return message.Refusal("learn.newer", path)
	case errors.Is(err, neural.ErrDamaged):
		return message.Refusal(message.In("learn.damaged", kind), path)
	}
	return err
}

func read[T any](kind Kind, path string, parse func(io.Reader) (T, error)) (none T, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return none, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return none, message.Refusal("common.folder", path)
	}
	value, err := parse(file)
	return value, Explain(kind, path, err)
}

// ReadWeights reads a net.
func ReadWeights(path string) (*neural.Net, error) { return read(Weights, path, neural.Read) }

// ReadExamples reads a file of examples.
func ReadExamples(path string) ([]feature.Example, error) {
	return read(Examples, path, learn.ReadExamples)
}

// An Output is a file that may replace another of its kind, and nothing else.
type Output struct {
	Kind Kind
	Path string
	// Inputs are files that it must not replace.
	Inputs []string
}

// Prepare makes its folder, and refuses to go on if something of another kind is in its place.
func (o Output) Prepare() error {
	if err := (atomicfile.Output{Path: o.Path, Inputs: o.Inputs, Replaces: o.replaces}).Check(); err != nil {
		return err
	}
	return os.MkdirAll(filepath.Dir(o.Path), 0o755)
}

func (o Output) replaces(path string) (err error) {
	if o.Kind == Weights {
		_, err = ReadWeights(path)
	} else {
		_, err = ReadExamples(path)
	}
	switch message.KeyOf(err) {
	case message.In("learn.damaged", o.Kind):
		return message.Refusal(message.In("learn.occupied", o.Kind), path)
	case message.In("learn.layout", o.Kind):
		return nil
	}
	return err
}

// Write replaces the file, in one step, with what content writes.
func (o Output) Write(content func(io.Writer) error) error {
	var data bytes.Buffer
	if err := o.Prepare(); err != nil {
		return err
	}
	if err := content(&data); err != nil {
		return err
	}
	return atomicfile.Write(o.Path, data.Bytes(), 0o644)
}
