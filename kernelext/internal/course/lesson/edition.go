package lesson

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An Audience is who an edition is for.
type Audience string

// The audiences. The teacher's edition is the solved one: it has the solutions in
// place of the starters, the hidden tests and the notes.
const (
	Students Audience = "students"
	Teacher  Audience = "teacher"
)

// A part is a master's cell in one language, cut for both audiences.
type part struct {
	draft
	text map[Audience][]line
	// outline describes the solved code.
	outline
	// answer marks a cell that the student fills in.
	answer bool
	// inMain marks one whose answer goes below %%.
	inMain bool
	// hides marks one with hidden tests.
	hides bool
	// hidden are the blocks of hidden tests below %%.
	hidden []block
}

// Edition returns the notebook for one of the master's languages and one
// audience. A cell has the same id for both audiences, and the cells of an
// exercise have the same ids in both languages.
func (m *Master) Edition(lang message.Lang, audience Audience) (*Notebook, error) {
	parts, err := m.marked(lang)
	if err != nil {
		return nil, err
	}
	settings := map[string]any{"lesson": m.Name, "language": string(lang), "edition": string(audience)}
	if names := gradedNames(parts); names != nil {
		settings["exercises"] = names
	}
	nb := &Notebook{Metadata: map[string]any{
		"kernelspec":    map[string]any{"name": "gonb", "display_name": "Go (gonb)", "language": "go"},
		"language_info": map[string]any{"name": "go", "mimetype": "text/x-go", "file_extension": ".go"},
		"samuel":        settings,
	}}
	for _, p := range parts {
		cell := p.Cell
		if cell.Source = textOf(p.text[audience]); cell.Source != "" || p.answer && !p.note {
			nb.Cells = append(nb.Cells, cell)
		}
	}
	return nb, nil
}

// marked returns the parts with their final ids and metadata.
func (m *Master) marked(lang message.Lang) ([]part, error) {
	parts, err := m.parts(lang)
	if err == nil {
		parts = announceHidden(parts, lang)
		err = markForGrading(parts)
	}
	ids := names{}
	for i := range parts {
		parts[i].ID = ids.claim(parts[i].validID())
	}
	return parts, err
}

func (m *Master) parts(lang message.Lang) ([]part, error) {
	var parts []part
	for _, d := range m.cells {
		lines := trimmed(d.in(lang))
		if len(lines) == 0 {
			continue
		}
		p, err := cut(d, lines, lang)
		if err != nil {
			return nil, err
		}
		parts = append(parts, p)
	}
	return withSetup(parts, lang), nil
}

// keptMetadata is what an author may have meant. The rest is the state of their editor.
var keptMetadata = []string{"tags", "nbgrader", "editable", "deletable", "jupyter", "slideshow"}

func cut(d draft, lines []line, lang message.Lang) (part, error) {
	blocks, err := splitBlocks(lines)
	if err != nil {
		return part{}, err
	}
	p := part{draft: d, text: map[Audience][]line{Teacher: forTeacher(blocks)}}
	p.Outputs, p.Count = nil, 0
	p.Metadata = maps.Clone(d.Metadata)
	maps.DeleteFunc(p.Metadata, func(key string, _ any) bool { return !slices.Contains(keptMetadata, key) })
	if !d.note {
		p.answer = has(blocks, solution) || has(blocks, prompt) || p.authored()["solution"] == true
		p.hides = has(blocks, hiddenTests)
		// With no markers, the whole cell is the answer.
		p.inMain = answersInMain(blocks) || p.answer && len(blocks) == 1
		if p.text[Students], err = forStudents(blocks, d.Kind, lang); err != nil {
			return p, err
		}
	}
	// An id drawn from the solved text would let a student test guesses against it.
	p.Source = textOf(p.text[Students])
	if d.note {
		p.Source = textOf(p.text[Teacher])
	}
	if d.Kind != Code || p.tagged(mayFailTag) {
		return p, nil
	}
	if p.outline, err = outlineOf(p.text[Teacher]); err != nil {
		return p, err
	}
	if _, err = outlineOf(p.text[Students]); err == nil && p.hides {
		p.hidden, err = p.hiddenInMain(blocks)
	}
	return p, err
}

// withSetup puts a call of lab.Setup before the first code, unless the students
// get one already. Without it, a lesson would speak the machine's language and never repeat.
func withSetup(parts []part, lang message.Lang) []part {
	first := slices.IndexFunc(parts, func(p part) bool { return p.Kind == Code })
	if first < 0 || slices.ContainsFunc(parts, func(p part) bool { return p.setsUp && !p.note }) {
		return parts
	}
	lines := linesFrom(fmt.Sprintf("%%%%\nlab.Setup(%q, 1)", lang), parts[first].at)
	return slices.Insert(parts, first, part{
		draft: draft{Cell: Cell{ID: "setup", Kind: Code, Metadata: map[string]any{}}, at: parts[first].at},
		text:  map[Audience][]line{Students: lines, Teacher: lines},
	})
}
