package lesson

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A place is where an author must look to mend something. In a text file cell is
// 0; in a notebook, line counts from the top of that cell.
type place struct {
	file       string
	cell, line int
}

// refuse returns the catalogue's sentence under key, led by the place.
func (p place) refuse(key message.Key, args ...any) error {
	return p.before(message.Refusal(key, args...))
}

func (p place) before(problem error) error {
	if p.cell > 0 {
		return message.Refusal("lesson.at.cell", p.file, strconv.Itoa(p.cell), strconv.Itoa(p.line), problem)
	}
	return message.Refusal("lesson.at.line", p.file, strconv.Itoa(p.line), problem)
}

// A line of a master remembers its place, however many lines around it are cut.
type line struct {
	text string
	at   place
}

// linesFrom splits text whose first line is at the given place.
func linesFrom(text string, at place) []line {
	var lines []line
	for text := range strings.SplitSeq(text, "\n") {
		lines = append(lines, line{text, at})
		at.line++
	}
	return lines
}

func (l line) blank() bool { return strings.TrimSpace(l.text) == "" }

func (l line) indent() string { return l.text[:len(l.text)-len(strings.TrimLeft(l.text, " \t"))] }

func textOf(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}

// trimmed drops the blank lines at both ends.
func trimmed(lines []line) []line {
	for len(lines) > 0 && lines[0].blank() {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].blank() {
		lines = lines[:len(lines)-1]
	}
	return lines
}
