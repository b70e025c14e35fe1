package learn

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

type memory map[string][]byte

func (m memory) Open(name string) (io.ReadCloser, error) {
	if data, ok := m[name]; ok {
		return io.NopCloser(bytes.NewReader(data)), nil
	}
	return nil, fs.ErrNotExist
}

func (m memory) Write(name string, data []byte) error {
	m[name] = data
	return nil
}

const firstGames = "games-0000000.examples"

func smallRun(store memory) Run {
	return Run{Store: store, Jobs: 2, Plan: Plan{
		Net: tiny, Seed: 3, Games: 2, Steps: 3, Rounds: 1, RoundGames: 1, RoundSteps: 2, Nodes: 20, RoundNodes: 20, Lambda: 0.9, Buffer: 100,
	}}
}

func finish(t *testing.T, r Run) (weights []byte, curve []Point) {
	t.Helper()
	net, curve, err := r.Train(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := net.Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), curve
}

func TestARunStoppedAtEveryChanceEndsTheSame(t *testing.T) {
	want, wantCurve := finish(t, smallRun(memory{}))
	store, stops := memory{}, 0
	for ; ; stops++ {
		ctx, stop := context.WithCancel(t.Context())
		r, before := smallRun(store), maps.Clone(store)
		r.Report = func(Progress) {
			if len(store) > max(len(before), 1) || len(before) > 0 && !maps.EqualFunc(store, before, bytes.Equal) {
				stop()
			}
		}
		_, _, err := r.Train(ctx)
		if stop(); !errors.Is(err, context.Canceled) {
			break
		}
	}
	if got, curve := finish(t, smallRun(store)); stops < 6 || !bytes.Equal(got, want) || len(curve) != 5 || !slices.Equal(curve, wantCurve) {
		t.Errorf("after %d stops the curve is\n%v, want\n%v", stops, curve, wantCurve)
	}

	short := smallRun(memory{})
	short.Rounds = 0
	early, _ := finish(t, short)
	short.Rounds = 1
	if longer, _ := finish(t, short); bytes.Equal(early, want) || !bytes.Equal(longer, want) {
		t.Error("a round that is added later differs from one that was planned")
	}
}

func TestARunRefusesOtherSettingsAndBadFilesAndChangesNothing(t *testing.T) {
	done := memory{}
	finish(t, smallRun(done))
	edit := func(name, old, with string) func(*Run, memory) {
		return func(_ *Run, m memory) { m[name] = bytes.Replace(m[name], []byte(old), []byte(with), 1) }
	}
	cut := func(name string) func(*Run, memory) {
		return func(_ *Run, m memory) { m[name] = m[name][:len(m[name])-9] }
	}
	for name, c := range map[string]struct {
		change func(*Run, memory)
		file   string
		want   error
	}{
		"another seed":       {func(r *Run, _ memory) { r.Seed++ }, "", &PlanError{}},
		"fewer rounds":       {func(r *Run, _ memory) { r.Rounds-- }, "", &PlanError{}},
		"other sources":      {func(r *Run, _ memory) { r.Sources = "x" }, "", &PlanError{}},
		"no such net":        {func(r *Run, _ memory) { r.Net.Heads = 3 }, "", &neural.ConfigError{}},
		"a newer checkpoint": {edit(checkpointName, `"Version":1`, `"Version":2`), checkpointName, neural.ErrNewer},
		"a foreign one":      {edit(checkpointName, "{", ""), checkpointName, neural.ErrDamaged},
		"version 0":          {edit(checkpointName, `"Version":1`, `"Version":0`), checkpointName, neural.ErrDamaged},
		"another step":       {edit(checkpointName, `"Step":5`, `"Step":4`), checkpointName, neural.ErrDamaged},
		"a cut one":          {cut(checkpointName), checkpointName, neural.ErrDamaged},
		"cut games":          {cut(firstGames), firstGames, neural.ErrDamaged},
	} {
		store := maps.Clone(done)
		r := smallRun(store)
		c.change(&r, store)
		before := maps.Clone(store)
		_, _, err := r.Train(t.Context())
		if file, ok := errors.AsType[*FileError](err); ok && (file.Name != c.file || !errors.Is(err, c.want)) || !ok && reflect.TypeOf(err) != reflect.TypeOf(c.want) {
			t.Errorf("%s: got %v", name, err)
		}
		if !maps.EqualFunc(store, before, bytes.Equal) {
			t.Errorf("%s: the store has changed", name)
		}
	}
}

func TestImportsAloneAreLearntAndNothingIsNot(t *testing.T) {
	r := smallRun(memory{})
	r.Games, r.Rounds, r.Steps = 0, 0, 20
	if _, _, err := r.Train(t.Context()); !errors.Is(err, ErrNoExamples) {
		t.Fatal(err)
	}
	e := play(t, SelfPlay{maxTurns: 1}, 1, 0, 1)[0]
	e.Policy, e.Value, e.Result = [14]float32{10: 1}, -1, -1
	r.Imported = []feature.Example{e, e}
	r.Imported[0].Game, r.Imported[1].Game = 1, 0 // the second is held out
	_, curve := finish(t, r)
	if first, last := curve[0].HeldOut, curve[len(curve)-1].HeldOut; last.Games != 1 || last.Net.Loss >= first.Net.Loss || last.PolicyLoss >= first.PolicyLoss {
		t.Errorf("the scores went from %+v to %+v", first, last)
	}
}

func TestTheFirstFormatOfCheckpointsIsStillResumed(t *testing.T) {
	file, err := gzip.NewReader(bytes.NewReader(fixture(t, "version1.checkpoint.gz")))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(file)
	if err != nil {
		t.Fatal(err)
	}
	// With no examples, it can end only if it knows that its step has been taken.
	r := Run{Store: memory{checkpointName: data}, Plan: Plan{Net: neural.Config{Width: 1, Blocks: 1, Heads: 1}, Seed: 9, Steps: 1, Buffer: 10}}
	if _, curve := finish(t, r); len(curve) != 1 || curve[0].Step != 1 || !near(curve[0].Training.Policy, 1.79176) {
		t.Errorf("got %+v", curve)
	}
}

func TestAChildStartsFromItsParentAndLeavesItAlone(t *testing.T) {
	parent, _, err := smallRun(memory{}).Train(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var before, after bytes.Buffer
	child := func(from *neural.Net) []byte {
		r := smallRun(memory{})
		r.Parent, r.Games, r.RoundGames, r.Open = from, 0, 12, true
		weights, _ := finish(t, r)
		return weights
	}
	err = parent.Write(&before)
	first := child(parent)
	if err = errors.Join(err, parent.Write(&after)); err != nil || !bytes.Equal(before.Bytes(), after.Bytes()) {
		t.Fatal("training changed the parent", err)
	}
	other, err := neural.Read(bytes.NewReader(first))
	if err != nil || bytes.Equal(first, before.Bytes()) || !bytes.Equal(child(parent), first) || bytes.Equal(child(other), first) {
		t.Error("a child must differ from its parent, and be fixed by it and the seed", err)
	}
}
