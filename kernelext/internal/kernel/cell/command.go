package cell

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Verb says what a command does.
type Verb int

// The verbs.
const (
	List       Verb = iota // %ls
	Remove                 // %rm: Args are the names
	Reset                  // %reset
	Help                   // %help
	Shell                  // !: Text is the line
	WriteFile              // %%writefile: Args is the path, and Text the rest of the cell
	AppendFile             // %%writefile -a
)

func (v Verb) writes() bool { return v == WriteFile || v == AppendFile }

// A Command is a line for the kernel and not for the compiler.
type Command struct {
	Verb Verb
	Args []string
	Text string
}

// onlyInGoNB lets a refusal tell a command that exists elsewhere from a typing error.
var onlyInGoNB = strings.Fields(`%args %autoget %capture %cd %env %exec %goflags %goworkfix
	%noautoget %test %track %untrack %version %wasm %widgets %widgets_hb %with_inputs
	%with_password %%bash %%gx %%script %%sh`)

var withoutArgs = map[string]Verb{"%ls": List, "%list": List, "%reset": Reset, "%help": Help}

func (c *Cell) addCommand(line string, at int) error {
	rest := strings.TrimSpace(line[1:])
	if rest == "" {
		return message.Refusal("cell.command.empty", line[:1])
	}
	if line[0] == '!' {
		c.Commands = append(c.Commands, Command{Verb: Shell, Text: rest})
		return nil
	}
	words := splitWords("%" + rest)
	name, args := words[0], words[1:]
	verb, bare := withoutArgs[name]
	switch {
	case name == "%%" || name == "%main":
		return c.startMain(args, at)
	case name == "%%writefile":
		return c.addWrite(args, at)
	case name == "%rm" || name == "%remove":
		if len(args) == 0 {
			return message.Refusal("cell.command.no-names")
		}
		c.Commands = append(c.Commands, Command{Verb: Remove, Args: args})
	case bare && len(args) > 0:
		return message.Refusal("cell.command.alone", name)
	case bare:
		c.Commands = append(c.Commands, Command{Verb: verb})
	case slices.Contains(onlyInGoNB, name):
		return message.Refusal("cell.command.gonb", name)
	case strings.HasPrefix(name, "%%") && strings.ContainsAny(rest, "(="):
		return message.Refusal("cell.main.alone")
	default:
		return message.Refusal("cell.command.unknown", name)
	}
	return nil
}

func (c *Cell) startMain(args []string, at int) error {
	if c.mainLine > 0 {
		return message.Refusal("cell.main.twice", strconv.Itoa(c.mainLine))
	}
	// GoNB hands these words to the program as arguments, so code here would be lost in silence.
	if len(args) > 0 && !strings.HasPrefix(args[0], "//") {
		return message.Refusal("cell.main.alone")
	}
	c.mainLine = at
	return nil
}

func (c *Cell) addWrite(args []string, at int) error {
	if at != 1 {
		return message.Refusal("cell.write.first")
	}
	verb := WriteFile
	if len(args) > 0 && args[0] == "-a" {
		verb, args = AppendFile, args[1:]
	}
	if len(args) != 1 || args[0] == "" {
		return message.Refusal("cell.write.path")
	}
	c.Commands = append(c.Commands, Command{Verb: verb, Args: args})
	return nil
}

// splitWords splits at spaces, except between double quotes.
func splitWords(line string) []string {
	words := regexp.MustCompile(`(?:"[^"]*"?|[^\s"])+`).FindAllString(line, -1)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, `"`, "")
	}
	return words
}
