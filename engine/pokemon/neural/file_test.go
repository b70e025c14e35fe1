package neural

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/samuel/samuel/engine/pokemon/internal/input"
)

var tiny = Config{Width: 2, Blocks: 1, Heads: 1}

func written(t *testing.T, write func(io.Writer) error) []byte {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// restamp changes one word of a file's first line, and mends the checksum.
func restamp(file []byte, word int, to string) []byte {
	line, body, _ := bytes.Cut(file[:len(file)-crc32.Size], []byte("\n"))
	words := strings.Fields(string(line))
	words[word] = to
	file = append([]byte(strings.Join(words, " ")+"\n"), body...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

func TestTheFixtureOfVersionOneIsReadAndWrittenBack(t *testing.T) {
	file, err := os.ReadFile("testdata/version1.net")
	if err != nil {
		t.Fatal(err)
	}
	net, err := Read(bytes.NewReader(file))
	if err != nil || net.Config() != tiny || !slices.EqualFunc(net.weights, New(tiny, 7).weights, near) {
		t.Fatalf("the fixture is not read as it was written: %v", err)
	}
	if !bytes.Equal(written(t, net.Write), file) {
		t.Error("it is written back differently")
	}
}

func TestACheckpointGoesOnAsIfTrainingHadNeverStopped(t *testing.T) {
	batch := examples(40)
	trainer := trained(small, 2, 9, batch, 3)
	trainer.PolicyWeight, trainer.Decay, trainer.TagDropout, trainer.clip = 0.5, 0.2, 0.3, 0.4
	file := written(t, trainer.Write)
	if net, err := Read(bytes.NewReader(file)); err != nil || !slices.Equal(net.weights, trainer.net.weights) {
		t.Errorf("the checkpoint does not give its net: %v", err)
	}
	resumed, err := ReadTrainer(bytes.NewReader(file), 2)
	if err != nil {
		t.Fatal(err)
	}
	for range 3 {
		trainer.Step(batch, 0.01)
		resumed.Step(batch, 0.01)
	}
	if resumed.Steps() != 6 || !bytes.Equal(written(t, resumed.Write), written(t, trainer.Write)) {
		t.Error("the two runs differ")
	}
}

func TestEachBadFileIsRefusedForItsOwnReason(t *testing.T) {
	good, broken := written(t, New(tiny, 1).Write), New(tiny, 1)
	broken.weights[5] = float32(math.NaN())
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":         {nil, ErrDamaged},
		"no line":       {bytes.Repeat([]byte("x"), 1<<16), ErrDamaged},
		"other format":  {restamp(good, 0, "samuel-examples"), ErrDamaged},
		"newer":         {restamp(good, 1, "2"), ErrNewer},
		"version 0":     {restamp(good, 1, "0"), ErrDamaged},
		"newer, unlike": {[]byte("samuel-net 2\n"), ErrNewer},
		"absurd size":   {restamp(good, 3, "2000000000/2000000000/1"), ErrDamaged},
		"wrong size":    {restamp(good, 3, "512/8/8"), ErrDamaged},
		"too long":      {append(slices.Clone(good), 0), ErrDamaged},
		"not a number":  {written(t, broken.Write), ErrDamaged},
	} {
		if _, err := Read(bytes.NewReader(c.file)); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
	_, err := Read(bytes.NewReader(restamp(good, 2, "gen8-1")))
	if _, ok := errors.AsType[*LayoutError](err); !ok || !strings.Contains(err.Error(), "gen8-1") || !strings.Contains(err.Error(), input.Layout()) {
		t.Errorf("another layout: %v", err)
	}
	if _, err := ReadTrainer(bytes.NewReader(good), 1); !errors.Is(err, ErrDamaged) {
		t.Errorf("a net as a checkpoint: %v", err)
	}
	for _, n := range []int{5, 500} {
		if _, err := Read(io.MultiReader(bytes.NewReader(good[:n]), iotest.ErrReader(os.ErrClosed))); !errors.Is(err, os.ErrClosed) {
			t.Errorf("a reader that fails after %d bytes: %v", n, err)
		}
	}
}

func TestNoCutOrFlippedBitGoesUnnoticed(t *testing.T) {
	good, random := written(t, NewTrainer(New(tiny, 1), 1, 1).Write), rand.New(rand.NewPCG(1, 1))
	for i := range 400 {
		at := i // the whole first line, and then anywhere
		if i > 100 {
			at = random.IntN(len(good))
		}
		flipped := slices.Clone(good)
		flipped[at] ^= 1 << random.IntN(8)
		for _, file := range [][]byte{good[:at], flipped} {
			if _, err := ReadTrainer(bytes.NewReader(file), 1); err == nil {
				t.Fatalf("harm at byte %d went unnoticed", at)
			}
		}
	}
}
