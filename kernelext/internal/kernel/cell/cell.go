// Package cell holds GoNB's rules for turning notebook cells into Go programs.
// It runs nothing and touches no file, so a kernel and a grader can share it.
//
// [Parse] splits a cell into its commands and its Go. A [Memory] holds what
// earlier cells declared, and [Memory.Compose] joins the two into a program:
//
//	c, err := cell.Parse(number, text)
//	memory = memory.Obey(c.Commands...)
//	source, next, err := memory.Compose(c)
//	// If source compiles, memory = next, whatever happens when it runs.
package cell

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Cell is one cell's text, taken apart.
type Cell struct {
	// Commands are the lines that start with % or !. They run in order, before the Go.
	Commands []Command

	number int
	// code has a line for each of the cell's, so that line numbers carry over.
	// It is blank where the cell has a command or %%.
	code []string
	// mainLine is the line of %%, counted from 1, or 0.
	mainLine int
}

// Parse takes a cell apart. The number is the one shown beside the cell, which
// errors quote. It refuses a command that is unknown or badly written.
func Parse(number int, text string) (*Cell, error) {
	c := &Cell{number: number}
	lines := strings.Split(textfile.Decode([]byte(text)), "\n")
	for len(c.code) < len(lines) {
		at := len(c.code)
		line := unescaped(lines[at])
		if len(line) < 2 || line[0] != '%' && line[0] != '!' {
			c.code = append(c.code, withoutPackageClause(lines[at]))
			continue
		}
		c.code = append(c.code, "")
		for strings.HasSuffix(line, `\`) && len(c.code) < len(lines) {
			line = strings.TrimSuffix(line, `\`) + " " + unescaped(lines[len(c.code)])
			c.code = append(c.code, "")
		}
		if err := c.addCommand(line, at+1); err != nil {
			return nil, c.errorAt(at+1, line, err)
		}
		if len(c.Commands) == 1 && c.Commands[0].Verb.writes() {
			c.Commands[0].Text = strings.Join(lines[len(c.code):], "\n") + "\n"
			break
		}
	}
	return c, nil
}

// HasGo reports whether there is anything to compile.
func (c *Cell) HasGo() bool {
	return c.mainLine > 0 || strings.TrimSpace(strings.Join(c.code, "")) != ""
}

// unescaped removes the prefix that lets a command pass for a comment in an editor.
func unescaped(line string) string { return strings.TrimPrefix(line, "//gonb:") }

func withoutPackageClause(line string) string {
	if strings.HasPrefix(line, "package ") {
		return ""
	}
	return line
}

// goText returns the cell as Go declarations, line for line.
func (c *Cell) goText() string {
	if c.mainLine == 0 {
		return strings.Join(c.code, "\n") + "\n"
	}
	above, below := c.code[:c.mainLine], c.code[c.mainLine:]
	return strings.Join(above, "\n") + "func main() {\n" + strings.Join(below, "\n") + "\n}\n"
}

func (c *Cell) errorAt(line int, text string, cause error) error {
	return message.Refusal("cell.at", strconv.Itoa(c.number), strconv.Itoa(line), cause, strings.TrimSpace(text))
}

// Main returns the cell with only %% and what follows it, on the same lines.
func (c *Cell) Main() *Cell {
	main := &Cell{number: c.number, mainLine: c.mainLine, code: make([]string, len(c.code))}
	if c.mainLine > 0 {
		copy(main.code[c.mainLine:], c.code[c.mainLine:])
	}
	return main
}

// Go returns the cell's Go, without its commands.
func (c *Cell) Go() string { return strings.Join(c.code, "\n") }
