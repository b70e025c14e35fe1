package agentfile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A kind is a stored file, and a way to open it and write it back.
type kind struct {
	name   string
	game   game.Game
	resave func(data []byte) ([]byte, error)
}

var kinds = []kind{
	{"v1-classic.agent", tictactoe.Game{}, func(data []byte) ([]byte, error) {
		a, err := agentfile.Decode("a.agent", data, tictactoe.Game{})
		if err != nil {
			return nil, err
		}
		return agentfile.Encode(a)
	}},
	{"v1-linear.agent", checkers.Game{}, func(data []byte) ([]byte, error) {
		l, err := agentfile.DecodeWeights("a.agent", data)
		if err != nil {
			return nil, err
		}
		return agentfile.EncodeWeights(l)
	}},
}

func TestADamagedFileIsRefusedOrHarmless(t *testing.T) {
	for _, k := range kinds {
		data := stored(k.name)
		rapid.Check(t, func(t *rapid.T) {
			at, damaged := rapid.IntRange(0, len(data)-2).Draw(t, "at"), bytes.Clone(data)
			if damaged[at] = rapid.Byte().Draw(t, "byte"); rapid.Bool().Draw(t, "cut") {
				damaged = damaged[:at]
			}
			got, err := k.resave(damaged)
			if _, refused := errors.AsType[*agentfile.Error](err); !refused && !bytes.Equal(got, data) {
				t.Fatalf("%s loaded as another agent (%v)", k.name, err)
			}
		})
	}
}

func TestEachProblemIsNamed(t *testing.T) {
	for _, k := range kinds {
		data := stored(k.name)
		edited := func(old, with string) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
		var indented bytes.Buffer
		if err := json.Indent(&indented, data, "", "  "); err != nil {
			t.Fatal(err)
		}
		if got, err := k.resave(indented.Bytes()); !bytes.Equal(got, data) {
			t.Errorf("%s, indented, is another agent (%v)", k.name, err)
		}
		for what, c := range map[string]struct {
			data []byte
			want agentfile.Problem
		}{
			"a notebook":      {[]byte(`{"cells": []}`), agentfile.Foreign},
			"empty":           {nil, agentfile.Damaged},
			"cut short":       {data[:200], agentfile.Damaged},
			"a changed digit": {edited(":0.", ":1."), agentfile.Damaged},
			"version 0":       {edited(`"version":1`, `"version":0`), agentfile.Damaged},
			"version 2":       {edited(`"version":1`, `"version":2`), agentfile.Newer},
			"a new layout":    {[]byte(`{"format":"samuel-agent","game":{"name":"go"},"version":2}`), agentfile.Newer},
			"a new kind":      {edited(`"kind":"`, `"kind":"deep-`), agentfile.Newer},
			"another game":    {edited(k.game.Name(), "chess"), agentfile.OtherGame},
		} {
			_, err := agentfile.DecodePlayer("a.agent", c.data, k.game)
			if e, ok := errors.AsType[*agentfile.Error](err); !ok || e.Problem != c.want || e.File != "a.agent" {
				t.Errorf("%s, %s: got %v, want %s", k.name, what, err, c.want)
			}
		}
	}
}
