package view

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Progress is how an exercise stands.
type Progress string

// The states of an exercise.
const (
	NotStarted Progress = "not-started"
	NotYet     Progress = "not-yet"
	Done       Progress = "done"
)

// A Check is the result of checking an exercise.
type Check struct {
	Name, Title string
	Progress    Progress
	// Comment says what is wrong, or adds a word to a success.
	Comment string
	// Board is the position in which the answer failed, if there is one.
	Board game.State
	// Battle stands in for Board in a Pokémon battle.
	Battle *observe.View
	Hints  []string
}

// Check shows how an exercise stands, with its hints folded one inside another.
func (p Painter) Check(c Check) View {
	pieces := []piece{heading(p.Text(message.In("view.check", c.Progress), c.Title))}
	switch {
	case c.Progress == NotStarted:
		pieces = append(pieces, paragraph(p.Text("view.check.start")))
	case c.Board != nil:
		pieces = append(pieces, beside(stack(p.draw(drawing{state: c.Board}), remark(p.standing(c.Board))), problem(c.Comment)))
	case c.Battle != nil:
		pieces = append(pieces, problem(c.Comment), p.position(c.Battle))
	case c.Progress == NotYet:
		pieces = append(pieces, problem(c.Comment))
	default:
		pieces = append(pieces, paragraph(c.Comment))
	}
	var hints piece
	for i := len(c.Hints) - 1; i >= 0 && c.Progress != Done; i-- {
		hints = piece{html: folded(p.Text("view.hint", i+1, len(c.Hints)), stack(hint(c.Hints[i]), hints)).html}
	}
	return compose("check", attrs{"data-state", string(c.Progress), "data-exercise", c.Name}, append(pieces, hints)...)
}

// ReadCheck recognises a check in a notebook's output. A student cannot forge one, because all their text is escaped.
func ReadCheck(standalone string) (v View, progress Progress, ok bool) {
	v.HTML = unstyled(standalone)
	root, _, _ := strings.Cut(v.HTML, ">")
	_, state, ok := strings.Cut(root, `data-view="check" data-state="`)
	state, _, _ = strings.Cut(state, `"`)
	return v, Progress(state), ok
}

func hint(text string) piece { return piece{el("p", class("hint"), text), text} }

// Hint shows the first n of an exercise's hints.
func (p Painter) Hint(hints []string, n int) View {
	var pieces []piece
	for i, text := range hints[:n] {
		pieces = append(pieces, heading(p.Text("view.hint", i+1, len(hints))), hint(text))
	}
	return compose("note", nil, pieces...)
}
