package lesson

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Master is the one source of all a lesson's editions.
type Master struct {
	// Name is the lesson's identity, and its editions' file name without ".ipynb".
	Name string
	// Langs are the languages that it is written in.
	Langs []message.Lang
	// File is what errors call it.
	File string
	// Beside is the folder that it was read from, or nil if it came from no file on the disk.
	Beside fs.FS

	text  string
	cells []draft
}

// A draft is a master's cell, before it is cut for an edition.
type draft struct {
	Cell
	at    place
	lines []line
	// langs is empty if the cell goes to every language.
	langs []message.Lang
	// note marks a cell for the teacher's eyes only.
	note bool
}

// ReadMaster reads a .md or .ipynb master. See [ParseMaster].
func ReadMaster(path string, fallback message.Lang) (*Master, error) {
	text, err := textfile.Read(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	m, err := ParseMaster(path, []byte(text), fallback)
	if err != nil {
		return nil, err
	}
	m.Beside = os.DirFS(filepath.Dir(path))
	return m, nil
}

// ParseMaster reads the master in data, in the format that file's extension
// names. One that does not say what language it is in is taken to be in fallback.
func ParseMaster(file string, data []byte, fallback message.Lang) (*Master, error) {
	nb, cells, err := parseDrafts(file, data)
	if err != nil {
		return nil, err
	}
	if nb.setting("edition") != "" {
		return nil, message.Refusal("lesson.master.built", file)
	}
	if !slices.ContainsFunc(cells, func(d draft) bool { return len(trimmed(d.lines)) > 0 }) {
		return nil, message.Refusal("lesson.master.empty", file)
	}
	for i := range cells {
		if err := cells[i].readTags(); err != nil {
			return nil, err
		}
		if err := cells[i].refuseSlips(); err != nil && !cells[i].note {
			return nil, err
		}
	}
	m := &Master{Name: nb.Lesson(), File: file, text: textfile.Decode(data), cells: cells}
	if m.Name == "" {
		m.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	}
	if m.Name == "" || strings.ContainsAny(m.Name, `/\:*?"<>|`) {
		return nil, message.Refusal("lesson.master.name", file, m.Name)
	}
	if code := nb.setting("language"); code != "" {
		lang, err := message.Parse(code)
		if err != nil {
			return nil, message.Refusal("lesson.at.file", file, err)
		}
		m.Langs = append(m.Langs, lang)
	}
	m.findLangs(fallback)
	return m, nil
}

// parseDrafts returns a notebook that holds the master's metadata, and its cells.
func parseDrafts(file string, data []byte) (*Notebook, []draft, error) {
	switch strings.ToLower(filepath.Ext(file)) {
	case ".md", ".markdown":
		metadata, cells, err := parseJupytext(file, textfile.Decode(data))
		nb := &Notebook{Metadata: metadata}
		return nb, cells, cmp.Or(nb.checkFormat(file), err)
	case ".ipynb":
		nb, err := ParseNotebook(file, data)
		if err != nil {
			return nil, nil, err
		}
		cells := make([]draft, len(nb.Cells))
		for i, c := range nb.Cells {
			at := place{file: file, cell: i + 1, line: 1}
			cells[i] = draft{Cell: c, at: at, lines: linesFrom(c.Source, at)}
		}
		return nb, cells, nil
	}
	return nil, nil, message.Refusal("lesson.master.format", file)
}

const teacherTag = "teacher"

// roleOf returns the tag of ours that tag means, or "". It is generous, because
// a teacher's note whose tag went unrecognised would reach the students.
func roleOf(tag string) string {
	tag = strings.ToLower(strings.TrimFunc(tag, func(r rune) bool { return !unicode.IsLetter(r) }))
	switch {
	case slices.Contains([]string{"es", "español", "spanish"}, tag):
		return string(message.Spanish)
	case slices.Contains([]string{"en", "english", "inglés"}, tag):
		return string(message.English)
	case strings.HasPrefix(tag, "teach"), strings.HasPrefix(tag, "profe"), strings.HasPrefix(tag, "docente"):
		return teacherTag
	}
	return ""
}

// readTags takes our tags out of the cell's metadata, and leaves any others.
func (d *draft) readTags() error {
	tags, ok := stringList(d.Metadata["tags"])
	if !ok && d.Metadata["tags"] != nil {
		return d.at.refuse("lesson.tags")
	}
	var others []any
	for _, tag := range tags {
		switch role := roleOf(tag); {
		case strings.Contains(tag, ","):
			return d.at.refuse("lesson.tags")
		case role == teacherTag:
			d.note = true
		case role != "":
			d.langs = append(d.langs, message.Lang(role))
		case !slices.Contains(others, any(tag)):
			others = append(others, tag)
		}
	}
	d.Metadata = maps.Clone(object(d.Metadata))
	delete(d.Metadata, "tags")
	if len(others) > 0 {
		d.Metadata["tags"] = others
	}
	return nil
}

var (
	langSuffix = regexp.MustCompile(`(?i)\s*//\s*\[(e[ns])\]\s*$`)
	setupCall  = regexp.MustCompile(`^\s*lab\.Setup\(\s*"([^"]*)"`)
)

// cutLang cuts a trailing "// [es]" or "// [en]" off a line of code.
func cutLang(text string) (string, message.Lang) {
	m := langSuffix.FindStringSubmatch(text)
	if m == nil {
		return text, ""
	}
	return strings.TrimSuffix(text, m[0]), message.Lang(strings.ToLower(m[1]))
}

// findLangs adds every language that a tag, a line or a call of lab.Setup names.
func (m *Master) findLangs(fallback message.Lang) {
	for _, d := range m.cells {
		m.Langs = append(m.Langs, d.langs...)
		if d.Kind != Code {
			continue
		}
		for _, l := range d.lines {
			if _, lang := cutLang(l.text); lang != "" {
				m.Langs = append(m.Langs, lang)
			} else if call := setupCall.FindStringSubmatch(l.text); call != nil {
				if lang, err := message.Parse(call[1]); err == nil {
					m.Langs = append(m.Langs, lang)
				}
			}
		}
	}
	if len(m.Langs) == 0 {
		lang, _ := message.Parse(string(fallback)) // the zero Lang is English
		m.Langs = append(m.Langs, lang)
	}
	slices.Sort(m.Langs)
	m.Langs = slices.Compact(m.Langs)
}

// in returns the lines of the cell that belong to one language.
func (d draft) in(lang message.Lang) []line {
	if len(d.langs) > 0 && !slices.Contains(d.langs, lang) {
		return nil
	}
	if d.Kind != Code {
		return d.lines
	}
	var kept []line
	for _, l := range d.lines {
		if text, only := cutLang(l.text); only == "" || only == lang {
			kept = append(kept, line{text, l.at})
		}
	}
	return kept
}
