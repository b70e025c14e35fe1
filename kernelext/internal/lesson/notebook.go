package lesson

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/textfile"
)

// maxFileSize limits a notebook or a master.
const maxFileSize = 50 << 20

// A Notebook is a Jupyter notebook. Metadata that it does not understand is kept.
type Notebook struct {
	Cells    []Cell
	Metadata map[string]any
}

// A Kind is what a cell holds.
type Kind string

// The kinds of cell.
const (
	Code     Kind = "code"
	Markdown Kind = "markdown"
	Raw      Kind = "raw"
)

// A Cell is one cell of a notebook.
type Cell struct {
	ID       string
	Kind     Kind
	Source   string
	Metadata map[string]any
	// Outputs and Count, the execution count, belong to a code cell that has run.
	Outputs []Output
	Count   int

	attachments map[string]any
}

// An Output is one output of a code cell, as nbformat describes it.
type Output map[string]any

// ReadNotebook reads an .ipynb file. See [ParseNotebook].
func ReadNotebook(path string) (*Notebook, error) {
	text, err := textfile.Read(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	return ParseNotebook(path, []byte(text))
}

// ParseNotebook reads any version 4 notebook, in any common text encoding, and
// forgives missing fields and missing or repeated ids. Errors call it name.
func ParseNotebook(name string, data []byte) (*Notebook, error) {
	var file struct {
		Major    int `json:"nbformat"`
		Metadata map[string]any
		Cells    []struct {
			ID          any
			Kind        Kind `json:"cell_type"`
			Source      any
			Metadata    map[string]any
			Attachments map[string]any
			Outputs     []Output
			Count       any `json:"execution_count"`
		}
	}
	text := textfile.Decode(data)
	err := json.Unmarshal([]byte(text), &file)
	if e, ok := errors.AsType[*json.SyntaxError](err); ok && strings.HasPrefix(strings.TrimSpace(text), "{") {
		line := 1 + strings.Count(text[:min(int(e.Offset), len(text))], "\n")
		return nil, place{file: name, line: line}.refuse("lesson.notebook.damaged")
	}
	if file.Major != 0 && file.Major != 4 {
		return nil, message.Refusal("lesson.notebook.version", name, file.Major)
	}
	if err != nil || file.Cells == nil {
		return nil, message.Refusal("lesson.notebook.not", name)
	}
	nb := &Notebook{Metadata: file.Metadata}
	for i, c := range file.Cells {
		source, ok := joined(c.Source)
		if !ok || !slices.Contains([]Kind{Code, Markdown, Raw}, c.Kind) {
			return nil, message.Refusal("lesson.notebook.cell", name, i+1)
		}
		id, _ := c.ID.(string)
		count, _ := c.Count.(float64)
		nb.Cells = append(nb.Cells, Cell{
			ID: id, Kind: c.Kind, Source: strings.ReplaceAll(source, "\r\n", "\n"), Metadata: c.Metadata,
			Outputs: c.Outputs, Count: int(count), attachments: c.Attachments,
		})
	}
	return nb, nil
}

// joined reads nbformat's multi-line text: one string, or a list of lines.
func joined(value any) (text string, ok bool) {
	switch v := value.(type) {
	case nil:
		return "", true
	case string:
		return v, true
	}
	lines, ok := stringList(value)
	return strings.Join(lines, ""), ok
}

func stringList(value any) ([]string, bool) {
	items, ok := value.([]any)
	list := make([]string, len(items))
	for i := 0; ok && i < len(items); i++ {
		list[i], ok = items[i].(string)
	}
	return list, ok
}

// Lesson returns the name of the lesson that the notebook is an edition of, or
// "". It outlasts any renaming of the file.
func (nb *Notebook) Lesson() string { return nb.setting("lesson") }

// Lang returns the notebook's language, if it states one.
func (nb *Notebook) Lang() (message.Lang, bool) {
	lang, err := message.Parse(nb.setting("language"))
	return lang, err == nil
}

func (nb *Notebook) setting(key string) string {
	settings, _ := nb.Metadata["samuel"].(map[string]any)
	switch v := settings[key].(type) {
	case string:
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return ""
}

// Solved reports whether the notebook is a teacher's edition.
func (nb *Notebook) Solved() bool { return nb.setting("edition") == string(Teacher) }

// GradeID is the id that nbgrader's metadata gives the cell, or "". Unlike ID, a copy of the cell keeps it.
func (c Cell) GradeID() string {
	metadata, _ := c.Metadata["nbgrader"].(map[string]any)
	id, _ := metadata["grade_id"].(string)
	return id
}

func (c Cell) tags() []string {
	tags, _ := stringList(c.Metadata["tags"])
	return tags
}

// Encode returns the notebook as nbformat 4.5, laid out as Jupyter saves it so
// that opening and saving a lesson changes few lines.
func (nb *Notebook) Encode() ([]byte, error) {
	cells := make([]map[string]any, len(nb.Cells))
	ids := names{}
	for i, c := range nb.Cells {
		cells[i] = map[string]any{
			"id":        ids.claim(c.validID()),
			"cell_type": c.Kind,
			"metadata":  object(c.Metadata),
			"source":    append([]string{}, slices.Collect(strings.Lines(c.Source))...),
		}
		switch {
		case c.Kind == Code:
			cells[i]["outputs"] = append([]Output{}, c.Outputs...)
			cells[i]["execution_count"] = nil
			if c.Count > 0 {
				cells[i]["execution_count"] = c.Count
			}
		case len(c.attachments) > 0:
			cells[i]["attachments"] = c.attachments
		}
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(map[string]any{"cells": cells, "metadata": object(nb.Metadata), "nbformat": 4, "nbformat_minor": 5})
	return out.Bytes(), err
}

// object keeps a nil map from being written as null.
func object(m map[string]any) map[string]any {
	if m == nil {
		return map[string]any{}
	}
	return m
}

const maxIDLength = 64

var idPattern = regexp.MustCompile(`^[a-zA-Z0-9_-]+$`)

// validID is the cell's id if nbformat allows it. Otherwise it is drawn from the
// cell's text, so that adding a cell elsewhere does not change it.
func (c Cell) validID() string {
	if len(c.ID) <= maxIDLength && idPattern.MatchString(c.ID) {
		return c.ID
	}
	return digest(c.Source)
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:4])
}

// names holds the ids already given out, and how often each has been asked for.
type names map[string]int

// claim returns id, numbered if it is taken.
func (taken names) claim(id string) string {
	free := id
	for taken[free] > 0 {
		taken[id]++
		suffix := "-" + strconv.Itoa(taken[id])
		free = id[:min(len(id), maxIDLength-len(suffix))] + suffix
	}
	taken[free] = 1
	return free
}
