package handout

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	// recordName is in the student's folder, so that it goes wherever that is copied.
	recordName = ".samuel-handout.json"
	// recordVersion covers the way that fingerprints are taken, too.
	recordVersion = 1
	largestRecord = 1 << 20
)

// A record says what a folder has been given.
type record struct {
	Version int `json:"version"`
	// Lang names the copies of examples, which have no language of their own.
	Lang  message.Lang        `json:"language"`
	Files map[string]*history `json:"files"`
}

// A history is that of one of the course's files.
type history struct {
	// Given has the fingerprint of each version that was handed out and not taken back.
	Given []string `json:"given"`
	// Copy is the number of the latest copy to be put beside the file, or 0.
	Copy int `json:"copy,omitempty"`
}

// readRecord returns a blank record if dir has none, and also with an error.
func readRecord(dir string, lang message.Lang) (record, error) {
	blank, file := record{recordVersion, lang, map[string]*history{}}, filepath.Join(dir, recordName)
	text, err := textfile.Read(file, largestRecord)
	if errors.Is(err, fs.ErrNotExist) {
		return blank, nil
	}
	var r record
	if err == nil {
		err = json.Unmarshal([]byte(text), &r) // which reads the version even if other fields have changed type
	}
	switch {
	case r.Version > recordVersion:
		return blank, message.Refusal("handout.record.newer", file)
	case err != nil, r.Version != recordVersion, r.Files == nil:
		return blank, message.Refusal("handout.record.damaged", file)
	}
	return r, nil
}

// save writes nothing if nothing has changed, so that a folder that is up to date may be read-only.
func (r record) save(dir string) error {
	file := filepath.Join(dir, recordName)
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		return err
	}
	data = append(data, '\n')
	if old, _ := os.ReadFile(file); bytes.Equal(old, data) {
		return nil
	}
	return atomicfile.Write(file, data, 0o644)
}

func (r record) history(name string) *history {
	if r.Files[name] == nil {
		r.Files[name] = &history{}
	}
	return r.Files[name]
}

func (h *history) has(version string) bool { return version != "" && slices.Contains(h.Given, version) }

func (h *history) note(version string) {
	if !h.has(version) {
		h.Given = append(h.Given, version)
	}
}

func (h *history) forget(version string) {
	h.Given = slices.DeleteFunc(h.Given, func(given string) bool { return given == version })
}
