package lesson

import (
	"slices"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// format is the newest version of the "samuel" metadata that this program
// understands. A notebook or a master that states no format is in the first.
const format = 1

func (nb *Notebook) checkFormat(file string) error {
	stated := nb.setting("format")
	if n, err := strconv.Atoi(stated); stated != "" && (err != nil || n > format) {
		return message.Refusal("lesson.newer", file, stated, format)
	}
	return nil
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

// Exercises names what there was to grade when the notebook was built. Not every notebook says.
func (nb *Notebook) Exercises() []string {
	settings, _ := nb.Metadata["samuel"].(map[string]any)
	names, _ := stringList(settings["exercises"])
	return names
}

// SavedHTML returns the pages among the cell's saved outputs.
func (c Cell) SavedHTML() (pages []string) {
	for _, output := range c.Outputs {
		data, _ := output["data"].(map[string]any)
		if page, _ := joined(data["text/html"]); page != "" {
			pages = append(pages, page)
		}
	}
	return pages
}

// Solved reports whether the notebook is a teacher's edition.
func (nb *Notebook) Solved() bool { return nb.setting("edition") == string(Teacher) }

// GradeID is the id that nbgrader's metadata gives the cell, or "". Unlike ID, a copy of the cell keeps it.
func (c Cell) GradeID() string {
	metadata, _ := c.Metadata["nbgrader"].(map[string]any)
	id, _ := metadata["grade_id"].(string)
	return id
}

// Folded reports whether Jupyter hides the cell's code until it is clicked.
func (c Cell) Folded() bool {
	settings, _ := c.Metadata["jupyter"].(map[string]any)
	return settings["source_hidden"] == true
}

func (c Cell) tagged(tag string) bool {
	tags, _ := stringList(c.Metadata["tags"])
	return slices.Contains(tags, tag)
}
