package uci

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A setting is the value that a person asks for an option.
type setting struct{ name, value string }

// readSpec reads "PATH[,Option=Value…]". A path may hold commas, so it is the longest beginning that names a program.
func readSpec(spec string) (path string, settings []setting, err error) {
	parts := strings.Split(spec, ",")
	n := len(parts) + 1
	for path == "" && n > 1 {
		n--
		path, err = findProgram(strings.Join(parts[:n], ","))
	}
	if err != nil {
		return "", nil, err
	}
	for _, part := range parts[n:] {
		name, value, found := strings.Cut(part, "=")
		if !found || strings.ContainsFunc(part, unicode.IsControl) {
			return "", nil, message.Refusal("chess.option.form", excerpt(part))
		}
		settings = append(settings, setting{strings.TrimSpace(name), strings.TrimSpace(value)})
	}
	return path, settings, nil
}

// findProgram looks on PATH and then in the current folder. It expands "~/", which a shell leaves alone after "uci:".
func findProgram(name string) (string, error) {
	if name == "" {
		return "", message.Refusal("chess.engine.no-path")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(name, "~/") {
		name = filepath.Join(home, name[2:])
	}
	path, err := exec.LookPath(name)
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot) {
		path, err = exec.LookPath("./" + name)
	}
	if err == nil {
		return path, nil
	}
	if _, err := os.Stat(name); err == nil {
		return "", message.Refusal("chess.engine.not-program", name)
	}
	return "", message.Refusal("chess.engine.missing", name)
}

// A declaration is an option as an engine announces it, as in "option name Hash type spin default 16 min 1 max 512".
type declaration struct {
	name, kind string
	low, high  string
	choices    []string
}

func optionsIn(greeting []string) (declared []declaration) {
	for _, line := range greeting {
		rest, isOption := strings.CutPrefix(strings.Join(strings.Fields(line), " "), "option name ")
		name, rest, typed := strings.Cut(rest, " type ")
		if !isOption || !typed {
			continue
		}
		words := strings.Fields(rest)
		after := func(key string) string {
			if i := slices.Index(words[:len(words)-1], key); i >= 0 {
				return words[i+1]
			}
			return ""
		}
		declared = append(declared, declaration{name, words[0], after("min"), after("max"), strings.Split(rest, " var ")[1:]})
	}
	return declared
}

// setOptions checks the settings against the engine's options, and returns the commands that make them.
func setOptions(path string, declared []declaration, settings []setting) (commands []string, err error) {
	var names []string
	for _, d := range declared {
		names = append(names, d.name)
	}
	asked := func(name string) bool {
		return slices.ContainsFunc(settings, func(s setting) bool { return strings.EqualFold(s.name, name) })
	}
	// By itself UCI_Elo does nothing, and the match would be against the engine's full strength.
	if limit := "UCI_LimitStrength"; asked("UCI_Elo") && !asked(limit) && indexFold(names, limit) >= 0 {
		settings = append([]setting{{limit, "true"}}, settings...)
	}
	for _, s := range settings {
		i := indexFold(names, s.name)
		if len(names) == 0 {
			return nil, message.Refusal("chess.option.none", path, s.name)
		} else if i < 0 {
			return nil, message.Refusal("chess.option.unknown", path, s.name, names)
		}
		command, err := declared[i].set(s.value)
		if err != nil {
			return nil, err
		}
		commands = append(commands, command)
	}
	return commands, nil
}

// set returns the command that gives the option a value, spelled as the engine spells it.
func (d declaration) set(value string) (string, error) {
	command := "setoption name " + d.name
	switch d.kind {
	case "button":
		if value != "" {
			return "", message.Refusal("chess.option.button", d.name)
		}
		return command, nil
	case "spin":
		n, err := strconv.Atoi(value)
		low, noLow := strconv.Atoi(d.low)
		high, noHigh := strconv.Atoi(d.high)
		if err != nil || noLow == nil && n < low || noHigh == nil && n > high {
			return "", message.Refusal("chess.option.range", d.name, value, d.low, d.high)
		}
		value = strconv.Itoa(n)
	case "check":
		d.choices = []string{"true", "false"}
		fallthrough
	case "combo":
		i := indexFold(d.choices, value)
		if i < 0 {
			return "", message.Refusal("chess.option.choice", d.name, value, d.choices)
		}
		value = d.choices[i]
	}
	return command + " value " + value, nil
}

func indexFold(words []string, word string) int {
	return slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}
