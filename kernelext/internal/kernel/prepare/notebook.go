package prepare

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// maxNotebook is room for a notebook full of pictures.
const maxNotebook = 64 << 20

// A notebook is as it was last saved, which may be behind what the student sees.
type notebook struct {
	Metadata struct{ Samuel struct{ Language string } }
	Cells    []savedCell
}

type savedCell struct {
	ID       string
	Type     string `json:"cell_type"`
	Source   lines
	Metadata struct {
		Jupyter struct {
			Folded bool `json:"source_hidden"`
		}
	}
	// title is the nearest heading above the cell, if any.
	title string
}

// lines are a text, which a notebook may hold whole or as a list.
type lines string

func (l *lines) UnmarshalJSON(data []byte) error {
	var parts []string
	if json.Unmarshal(data, &parts) != nil {
		return json.Unmarshal(data, (*string)(l))
	}
	*l = lines(strings.Join(parts, ""))
	return nil
}

// read returns a notebook with only its code cells. One that cannot be read is empty: a cell runs without it.
func read(files host.Files, path string) notebook {
	if path == "" {
		return notebook{}
	}
	var saved notebook
	data, err := files.Read(path, maxNotebook)
	if err != nil || json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &saved) != nil {
		return notebook{}
	}
	heading, title := regexp.MustCompile(`(?m)^#+ +(.+)`), ""
	for i, c := range saved.Cells {
		if found := heading.FindAllStringSubmatch(string(c.Source), -1); found != nil && c.Type == "markdown" {
			title = strings.TrimSpace(strings.ReplaceAll(found[len(found)-1][1], "`", ""))
		}
		saved.Cells[i].title = title
	}
	saved.Cells = slices.DeleteFunc(saved.Cells, func(c savedCell) bool { return c.Type != "code" })
	return saved
}

// above returns the cells above one, which is known by its id or else by its text.
// A cell that has not been saved has no place yet, and gets them all.
func (n notebook) above(id, text string) (cells []savedCell, placed bool) {
	at := slices.IndexFunc(n.Cells, func(c savedCell) bool { return id != "" && c.ID == id })
	same := func(c savedCell) bool { return string(c.Source) == text }
	if first := slices.IndexFunc(n.Cells, same); at < 0 && first >= 0 && !slices.ContainsFunc(n.Cells[first+1:], same) {
		at = first
	}
	if at < 0 {
		return n.Cells, false
	}
	return n.Cells[:at], true
}

// CellID returns the id of the cell that a request runs, from the request's metadata, or "".
func CellID(metadata []byte) string {
	var m struct{ CellID string }
	_ = json.Unmarshal(metadata, &m) // not every front end sends one
	return m.CellID
}

// Settings returns a host's settings with the language and the seed that its notebook's
// lab.Setup chooses, so that they hold before that cell has run.
func Settings(h host.Host) host.Settings {
	s, saved := h.Settings, read(h.Files, h.Notebook)
	if lang, err := message.Parse(saved.Metadata.Samuel.Language); err == nil {
		s.Lang = lang
	}
	setup := regexp.MustCompile(`(?m)^\s*lab\.Setup\(\s*"(\w+)"\s*,\s*(\d+)?`)
	for _, c := range saved.Cells {
		if found := setup.FindStringSubmatch(string(c.Source)); found != nil {
			if lang, err := message.Parse(found[1]); err == nil {
				s.Lang = lang
			}
			if seed, err := strconv.ParseUint(found[2], 10, 64); err == nil && !s.Seeded {
				s.Seed, s.Seeded = seed, true
			}
			break
		}
	}
	return s
}
