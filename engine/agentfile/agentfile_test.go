package agentfile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/qlearn"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(t *testing.T, name string) ([]byte, *qlearn.Agent) {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	a, err := agentfile.Decode(name, data, tictactoe.Game{})
	if err != nil {
		t.Fatal(err)
	}
	return data, a
}

func TestVersion1OpensWhole(t *testing.T) {
	for _, c := range []struct {
		name     string
		settings qlearn.Settings
		states   int
		third    qlearn.Entry
	}{
		{"v1-classic.agent", qlearn.Classic(), 65, qlearn.Entry{Move: 3, Value: 0.0075, Tries: 4}},
		{"v1-fast.agent", qlearn.Fast(), 81, qlearn.Entry{Move: 3, Tries: 4}},
	} {
		_, a := fixture(t, c.name)
		if third := a.Entries(a.Game().Start())[2]; a.Episodes() != 12 || a.Settings() != c.settings || a.States() != c.states || third != c.third {
			t.Errorf("%s: %d games, %+v, %d states, %+v", c.name, a.Episodes(), a.Settings(), a.States(), third)
		}
	}
}

func TestADamagedFileIsRefusedOrHarmless(t *testing.T) {
	data, want := fixture(t, "v1-classic.agent")
	rapid.Check(t, func(t *rapid.T) {
		at, damaged := rapid.IntRange(0, len(data)-2).Draw(t, "at"), bytes.Clone(data)
		if damaged[at] = rapid.Byte().Draw(t, "byte"); rapid.Bool().Draw(t, "cut") {
			damaged = damaged[:at]
		}
		got, err := agentfile.Decode("a.agent", damaged, tictactoe.Game{})
		if _, refused := errors.AsType[*agentfile.Error](err); !refused && (err != nil || !bytes.Equal(must(got.Snapshot()), must(want.Snapshot()))) {
			t.Fatalf("it loaded as another agent (%v)", err)
		}
	})
}

func TestEachProblemIsNamed(t *testing.T) {
	data, _ := fixture(t, "v1-classic.agent")
	var indented bytes.Buffer
	if err := json.Indent(&indented, data, "", "  "); err != nil {
		t.Fatal(err)
	}
	for want, data := range map[agentfile.Problem][]byte{
		"":                  indented.Bytes(),
		agentfile.Foreign:   []byte(`{"cells": []}`),
		agentfile.Damaged:   data[:200],
		agentfile.Newer:     bytes.Replace(data, []byte(`"version":1`), []byte(`"version":99`), 1),
		agentfile.OtherGame: bytes.Replace(data, []byte("tictactoe"), []byte("chess"), 1),
	} {
		_, err := agentfile.Decode("a.agent", data, tictactoe.Game{})
		if e, refused := errors.AsType[*agentfile.Error](err); refused != (want != "") || refused && e.Problem != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
