package learn

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheFirstFormatOfExamplesIsStillRead(t *testing.T) {
	examples, err := ReadExamples(bytes.NewReader(fixture(t, "version1.examples")))
	if err != nil || len(examples) != 2 {
		t.Fatal(len(examples), err)
	}
	if e := examples[1]; e.Policy != [14]float32{8: 0.25, 13: 0.75} || e.Value != -0.5 || e.Result != -1 || e.Game != 7 || e.Legal.Count() != 6 || input.Out(&e.Inputs, 1) != -1 {
		t.Errorf("got %+v", e)
	}
}

func TestExamplesComeBackWholeOrNotAtAll(t *testing.T) {
	want := play(t, SelfPlay{}, 1, 0, 2)
	var file bytes.Buffer
	if err := WriteExamples(&file, want); err != nil {
		t.Fatal(err)
	}
	if got, err := ReadExamples(bytes.NewReader(file.Bytes())); err != nil || !slices.Equal(got, want) {
		t.Fatal(len(got), err)
	}
	for at := 10; at < file.Len(); at += file.Len() / 40 { // gzip's own first bytes are not checked
		flipped := bytes.Clone(file.Bytes())
		flipped[at] ^= 0x10
		for _, data := range [][]byte{flipped, file.Bytes()[:at]} {
			if got, err := ReadExamples(bytes.NewReader(data)); err == nil && !slices.Equal(got, want) || err != nil && got != nil {
				t.Fatalf("damage at byte %d gives %d examples: %v", at, len(got), err)
			}
		}
	}
}

func TestExamplesOfAnotherKindAreRefused(t *testing.T) {
	read := func(header string) error {
		var file bytes.Buffer
		z := gzip.NewWriter(&file)
		if _, err := io.WriteString(z, header); errors.Join(err, z.Close()) != nil {
			t.Fatal(err)
		}
		_, err := ReadExamples(&file)
		return err
	}
	_, plain := ReadExamples(strings.NewReader("|turn|1"))
	if newer, foreign := read("samuel-examples 2\n"), read("shopping list\n"); !errors.Is(newer, neural.ErrNewer) || !errors.Is(foreign, neural.ErrDamaged) || !errors.Is(plain, neural.ErrDamaged) {
		t.Error(newer, foreign, plain)
	}
	if err := read("samuel-examples 0 " + input.Layout() + "\n"); !errors.Is(err, neural.ErrDamaged) {
		t.Errorf("version 0: %v", err)
	}
	if e, ok := errors.AsType[*neural.LayoutError](read("samuel-examples 1 gen8\n")); !ok || *e != (neural.LayoutError{File: "gen8", Program: input.Layout()}) {
		t.Error(e)
	}
}

func TestLabelsThatWouldSpoilATrainingAreRefused(t *testing.T) {
	nan := float32(math.NaN())
	for name, spoil := range map[string]func(*feature.Example){
		"value":           func(e *feature.Example) { e.Value = nan },
		"lead":            func(e *feature.Example) { e.Lead = float32(math.Inf(1)) },
		"policy":          func(e *feature.Example) { e.Policy[3] = nan },
		"negative policy": func(e *feature.Example) { e.Policy[3] = -1 },
		"result":          func(e *feature.Example) { e.Result = 2 },
		"actions":         func(e *feature.Example) { e.Legal = 1 << battle.ActionCount },
	} {
		examples := make([]feature.Example, 2)
		spoil(&examples[1])
		var file bytes.Buffer
		if err := WriteExamples(&file, examples); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadExamples(&file); !errors.Is(err, neural.ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
