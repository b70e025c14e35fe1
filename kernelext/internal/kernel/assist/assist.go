// Package assist completes and explains names in a cell that is being typed: those
// of lab, the fields and methods of values, and the student's own declarations.
//
// It puts a marker where the cursor is, mends the cell until it parses, and asks
// the type checker what could stand in the marker's place.
package assist

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

// A Name is something that can be written at the cursor.
type Name struct {
	Text string
	// Kind is Jupyter's word for it, such as "function".
	Kind string
	// Declaration is its first line in Go, and Doc the comment above that.
	Declaration, Doc string
}

// An Assistant answers one question at a time.
type Assistant struct{ library *library }

// New returns an assistant that reads lab from the module's sources when it is first asked.
func New(sources fs.FS) *Assistant { return &Assistant{newLibrary(sources)} }

// Complete returns the names that could replace text[start:cursor], in order.
// Capitals do not matter, because beginners forget them.
func (a *Assistant) Complete(memory cell.Memory, text string, cursor int) (names []Name, start int) {
	start, end := wordAround(text, cursor)
	typed := strings.ToLower(text[start:cursor])
	names = slices.DeleteFunc(a.namesBetween(memory, text[:start], text[end:]), func(n Name) bool {
		return !strings.HasPrefix(strings.ToLower(n.Text), typed)
	})
	slices.SortFunc(names, func(a, b Name) int { return cmp.Compare(a.Text, b.Text) })
	return names, start
}

// Inspect explains the name at the cursor, or else the function whose arguments the cursor is in.
func (a *Assistant) Inspect(memory cell.Memory, text string, cursor int) (Name, bool) {
	for _, at := range []int{cursor, openParenthesis(text[:cursor])} {
		start, end := wordAround(text, at)
		if start == end {
			continue
		}
		for _, name := range a.namesBetween(memory, text[:start], text[end:]) {
			if name.Text == text[start:end] {
				return name, true
			}
		}
	}
	return Name{}, false
}

func inName(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func wordAround(text string, at int) (start, end int) {
	return len(strings.TrimRightFunc(text[:at], inName)), len(text) - len(strings.TrimLeftFunc(text[at:], inName))
}

// openParenthesis returns where the last unclosed ( is, or the text's length.
func openParenthesis(text string) int {
	depth := 0
	for i := len(text) - 1; i >= 0; i-- {
		switch {
		case text[i] == ')':
			depth++
		case text[i] == '(' && depth == 0:
			return i
		case text[i] == '(':
			depth--
		}
	}
	return len(text)
}
