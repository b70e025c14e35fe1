// Package journal keeps the games of a Pokémon series as they end, so that a run that is cut short can go on.
//
// A journal is lines of JSON: a header with the format's version and the series' settings, then one line
// for each game. The header is written atomically and the rest is only ever appended, so the worst that
// a crash can leave is half a last line, which is dropped.
package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	format  = "samuel-pokemon-journal"
	version = 1
)

// Settings are what the games of a series depend on. Each field is named in JSON as its flag is.
type Settings struct {
	Seed uint64 `json:"seed"`
	// Teams is a digest of the teams, and is empty if they are composed.
	Teams string `json:"teams"`
	// A script is given as a digest of its text.
	Bot       string `json:"bot"`
	Opponent  string `json:"opponent"`
	Evaluate  string `json:"evaluate"`
	Referee   string `json:"referee"`
	MoveTime  string `json:"move-time"`
	Timeout   string `json:"timeout"`
	Nodes     int    `json:"nodes"`
	Likeliest bool   `json:"likeliest"`
	MaxTurns  int    `json:"max-turns"`
	// Weights is a digest of the bot's own net. It and NetShare are left out when they were not given.
	Weights  string  `json:"weights,omitempty"`
	NetShare float64 `json:"net-share,omitempty"`
}

// differences lists the flags in which two settings differ.
func (s Settings) differences(other Settings) (flags []string) {
	for field, value := range reflect.ValueOf(s).Fields() {
		if !value.Equal(reflect.ValueOf(other).FieldByIndex(field.Index)) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			flags = append(flags, "--"+name)
		}
	}
	return flags
}

type header struct {
	Format   string   `json:"format"`
	Version  int      `json:"version"`
	Settings Settings `json:"settings"`
}

// Contents are what a journal holds.
type Contents struct {
	Settings Settings
	// Records has each game once, in the order that they ended.
	Records []match.Record
	// size is the length of the lines that are whole.
	size int64
}

// Read returns a journal's contents. It refuses a file that is damaged, newer or no journal.
func Read(path string) (Contents, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Contents{}, err
	}
	data = data[:bytes.LastIndexByte(data, '\n')+1]
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	var h header
	switch err := json.Unmarshal(first, &h); {
	case h.Format != format:
		return Contents{}, message.Refusal("journal.foreign", path)
	case h.Version > version:
		return Contents{}, message.Refusal("journal.newer", path)
	case err != nil || h.Version < 1:
		return Contents{}, message.Refusal("journal.damaged", path, "1")
	}
	c := Contents{Settings: h.Settings, size: int64(len(data))}
	seen, number := map[int]bool{}, 1
	for line := range bytes.Lines(rest) {
		number++
		r, ok := decode(line)
		if !ok {
			return Contents{}, message.Refusal("journal.damaged", path, strconv.Itoa(number))
		}
		if !seen[r.Game] { // two runs at once may both have played it
			seen[r.Game], c.Records = true, append(c.Records, r)
		}
	}
	return c, nil
}

// A Journal is open for more games. Its Contents are those that it had when it was opened.
type Journal struct {
	Contents
	file *os.File
}

// Open goes on with a journal, or begins one. It refuses one that has other settings, and leaves it as it is.
func Open(path string, s Settings) (*Journal, error) {
	c, err := Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		c, err = begin(path, s)
	}
	if err != nil {
		return nil, err
	}
	if flags := s.differences(c.Settings); flags != nil {
		return nil, message.Refusal("journal.other-settings", path, flags)
	}
	if info, err := os.Stat(path); err == nil && info.Size() > c.size {
		if err := os.Truncate(path, c.size); err != nil {
			return nil, err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	return &Journal{c, file}, nil
}

func begin(path string, s Settings) (Contents, error) {
	line, err := json.Marshal(header{format, version, s})
	if err := cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return Contents{}, err
	}
	return Contents{Settings: s, size: int64(len(line) + 1)}, atomicfile.Write(path, append(line, '\n'), 0o644)
}

// Add writes a game down, and returns once it is on the disk.
func (j *Journal) Add(r match.Record) error {
	if err := json.NewEncoder(j.file).Encode(encode(r)); err != nil {
		return err
	}
	return j.file.Sync()
}

// Close closes the file.
func (j *Journal) Close() error { return j.file.Close() }
