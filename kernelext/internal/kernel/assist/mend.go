package assist

import (
	"iter"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

// marker is the name that stands in for the word at the cursor.
const marker = "_samuel_cursor_"

// mend returns a program that parses and has the marker between before and after,
// or as much of them as can be kept.
func mend(memory cell.Memory, before, after string) (source string, ok bool) {
	for text := range guesses(before, after) {
		if c, err := cell.Parse(0, text); err == nil && c.Parses() {
			if source, _, err := memory.Compose(c); err == nil {
				return source, true
			}
		}
	}
	return "", false
}

// guesses yields what the cell may look like once it is finished, best first.
func guesses(before, after string) iter.Seq[string] {
	// The last resort keeps only the names and dots that lead up to the cursor.
	chain := before[len(strings.TrimRightFunc(before, func(r rune) bool { return r == '.' || inName(r) })):]
	return func(yield func(string) bool) {
		for _, start := range []string{before, "%%\n" + before, "%%\n" + chain} {
			start += marker
			c, err := cell.Parse(0, start)
			if err != nil {
				continue
			}
			if !yield(start + after) {
				return
			}
			// An if, a for or a func may lack its body, and a case its colon.
			closers := c.Unclosed()
			for i := range min(len(closers), maxNesting) + 1 {
				for _, missing := range []string{"", " {}", ":", "; {}"} {
					if !yield(start + closers[:i] + missing + closers[i:]) {
						return
					}
				}
			}
		}
	}
}

// maxNesting is how many brackets may lie between the cursor and the start of its statement.
const maxNesting = 8
