package cell

import (
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Unrun is the number of a cell that was only read from the notebook, and so has none beside it.
const Unrun = -1

// label is what errors call a cell, between square brackets.
func label(number int) string {
	if number == Unrun {
		return "↑"
	}
	return strconv.Itoa(number)
}

// Name is what a program's faults call the cell.
func (c *Cell) Name() string { return "Cell[" + label(c.number) + "]" }

// Lacks returns the names that a cell uses and that neither it nor the memory declares, in order.
// Packages and Go's own names are among them.
func (m Memory) Lacks(c *Cell) []string {
	own, _ := c.declarations() // a cell that is not Go lacks nothing
	known := m.With(Memory{own}).All()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(Memory{own}.Mentions())), func(name string) bool { return slices.Contains(known, name) })
}

// Borrow returns the declarations of from that give the names, with their methods and all that
// those need in turn, but for what the memory has already. It also returns every name that it looked for.
func (m Memory) Borrow(from Memory, names []string) (loan Memory, sought []string) {
	known, mentions := m.All(), from.mentions()
	sought = slices.Clone(names)
	taken := make([]bool, len(from.declarations))
	for next := 0; next < len(sought); next++ {
		gives := func(name string) bool { return name == sought[next] || strings.HasPrefix(name, sought[next]+".") }
		for i, d := range from.declarations {
			// A group of which the memory has a part would replace that part.
			if taken[i] || !slices.ContainsFunc(d.names, gives) || slices.ContainsFunc(d.names, func(name string) bool { return slices.Contains(known, name) }) {
				continue
			}
			taken[i], loan = true, loan.with(d)
			for _, name := range slices.Sorted(maps.Keys(mentions[i])) {
				if !slices.Contains(sought, name) && !slices.Contains(known, name) {
					sought = append(sought, name)
				}
			}
		}
	}
	return loan, sought
}

// Text returns the declarations as the text of a cell.
func (m Memory) Text() string {
	var text strings.Builder
	for _, d := range m.sorted() {
		text.WriteString(d.text + "\n")
	}
	return text.String()
}

// At returns a name of the declaration that has some text on a line of its cell, or "".
func (m Memory) At(line int, text string) string {
	for _, d := range m.declarations {
		if lines := strings.Split(d.text, "\n"); line >= d.line && line-d.line < len(lines) && lines[line-d.line] == text {
			return d.names[0]
		}
	}
	return ""
}

// Headings returns the lines that look like the start of a declaration, by the name that they
// declare. It needs no more than that of the text, so it serves a cell that is not Go.
func Headings(text string) map[string]string {
	found := map[string]string{}
	for _, match := range regexp.MustCompile(`(?m)^(?:func|var|const|type) +([\pL\d_]+).*`).FindAllStringSubmatch(text, -1) {
		if token.IsIdentifier(match[1]) {
			found[match[1]] = strings.TrimSpace(match[0])
		}
	}
	return found
}
