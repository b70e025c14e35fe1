package lesson

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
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
	// StoodIn is set by [Notebook.Run] if the cell asked for a move, which was then made at random. It is not saved.
	StoodIn bool

	attachments map[string]any
}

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
	nb := &Notebook{Metadata: file.Metadata}
	if err := nb.checkFormat(name); err != nil {
		return nil, err
	}
	if err != nil || file.Cells == nil {
		return nil, message.Refusal("lesson.notebook.not", name)
	}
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

// Attachment returns a picture that was pasted into the cell, as a data URL.
func (c Cell) Attachment(name string) (string, bool) {
	forms, _ := c.attachments[name].(map[string]any)
	for _, kind := range slices.Sorted(maps.Keys(forms)) {
		if data, ok := joined(forms[kind]); ok && strings.HasPrefix(kind, "image/") {
			return "data:" + kind + ";base64," + data, true
		}
	}
	return "", false
}

// shownAttachments leaves out a picture that the text does not name, as it may be a solution's.
func (c Cell) shownAttachments() map[string]any {
	shown := map[string]any{}
	for _, rest := range strings.Split(c.Source, "attachment:")[1:] {
		escaped, _, _ := strings.Cut(rest, "\n")
		plain, _ := url.PathUnescape(escaped[:strings.IndexAny(escaped+" ", ` "'>`)]) // on failure, the name is as written
		for name, picture := range c.attachments {
			if strings.HasPrefix(rest, name) || strings.HasPrefix(plain, name) {
				shown[name] = picture
			}
		}
	}
	return shown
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
		case len(c.shownAttachments()) > 0:
			cells[i]["attachments"] = c.shownAttachments()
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
