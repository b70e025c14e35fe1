package journal_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/kernelext/internal/pokemon/journal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// These are what testdata/v1.jsonl holds.
var (
	settings = journal.Settings{Seed: 7, Bot: "heuristic", Opponent: "simple", Referee: "showdown", MoveTime: "100ms", Timeout: "1s", MaxTurns: 300}
	records  = []match.Record{
		{Game: 1, Result: match.Result{Winner: match.Bot, Turns: 21, Invalid: [2]int{0, 1}, Timeouts: [2]int{2, 0}, Times: [2][]time.Duration{{5, 6}, {7}}}},
		{Game: 0, Result: match.Result{Winner: match.Draw, Turns: 300, Capped: true, Times: [2][]time.Duration{{8}, {9}}}},
		{Game: 2, Result: match.Result{Winner: match.Opponent, Fault: errors.New("it panicked"), Times: [2][]time.Duration{{1}}}},
	}
)

func text(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func save(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "run.jsonl")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// finish adds the records that a journal lacks.
func finish(t *testing.T, path string) {
	t.Helper()
	j, err := journal.Open(path, settings)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range records[len(j.Records):] {
		err = errors.Join(err, j.Add(r))
	}
	if err := errors.Join(err, j.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestVersion1IsReadAndWritten(t *testing.T) {
	c, err := journal.Read("testdata/v1.jsonl")
	if err != nil || c.Settings != settings || !reflect.DeepEqual(c.Records, records) {
		t.Errorf("read %+v, %v", c, err)
	}
	path := filepath.Join(t.TempDir(), "new", "run.jsonl")
	if finish(t, path); text(t, path) != text(t, "testdata/v1.jsonl") {
		t.Errorf("wrote\n%s", text(t, path))
	}
}

func TestAJournalCutOffAnywhereGoesOn(t *testing.T) {
	whole := text(t, "testdata/v1.jsonl")
	for size := strings.Index(whole, "\n") + 1; size <= len(whole); size += 13 {
		path := save(t, whole[:size])
		if finish(t, path); text(t, path) != whole {
			t.Fatalf("cut at %d, it became\n%s", size, text(t, path))
		}
	}
}

func TestAGameWrittenTwiceCountsOnce(t *testing.T) {
	whole := text(t, "testdata/v1.jsonl")
	_, games, _ := strings.Cut(whole, "\n")
	if c, err := journal.Read(save(t, whole+games)); err != nil || len(c.Records) != len(records) {
		t.Errorf("read %+v, %v", c, err)
	}
}

func TestAnUnfitFileIsRefusedAndLeftAsItIs(t *testing.T) {
	swap := func(pairs ...string) string {
		return strings.NewReplacer(pairs...).Replace(text(t, "testdata/v1.jsonl"))
	}
	for content, want := range map[string]string{
		"my notes":                                        "is not a journal",
		swap(`"version":1`, `"version":2`):                "newer",
		swap(`"seed":7`, `"seed":"x"`):                    "line 1",
		swap(`"draw"`, `"tie"`):                           "line 3",
		swap(`"game":3`, `"game":0`):                      "line 4",
		swap(`"seed":7`, `"seed":8`, "100ms", "1s") + "{": "--seed, --move-time",
	} {
		path := save(t, content)
		_, err := journal.Open(path, settings)
		if !message.Refused(err) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) || text(t, path) != content {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
