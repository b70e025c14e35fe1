package cli

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/players"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A value says what an argument or a flag takes, for the help and for the Tab key.
type value struct {
	// placeholder stands for a flag's value in the help.
	placeholder string
	// names, unless nil, lists the built-in choices, given the arguments typed so far.
	names func(args []string) []string
	// path says whether a file or a folder will do, and extensions which files, if not all.
	path       pathKind
	extensions []string
}

type pathKind int

const (
	noPath pathKind = iota
	folderPath
	anyPath
)

func fileValue(extensions ...string) value {
	return value{placeholder: "FILE", path: anyPath, extensions: extensions}
}

func nameValue(names ...string) value { return value{placeholder: "NAME"}.or(names...) }

// or returns v with some names to choose from as well.
func (v value) or(names ...string) value {
	v.names = func([]string) []string { return names }
	return v
}

func (v value) called(placeholder string) value {
	v.placeholder = placeholder
	return v
}

func gameValue() value { return fileValue("go", "txt").or(games.Names()...).called("GAME") }

// argumentValue describes the argument that a command's usage calls name.
func argumentValue(cmd *cobra.Command, name string) value {
	switch name {
	case "GAME":
		return gameValue()
	case "PLAYER", "A", "B":
		return value{names: playerChoices, path: anyPath, extensions: []string{"go", "agent"}}
	case "AGENT":
		return fileValue("agent")
	case "KIND":
		return nameValue("player", "reward", "evaluator")
	case "SHELL":
		return nameValue(slices.Sorted(maps.Keys(completionScripts(cmd.Root())))...)
	case "COMMAND":
		return value{names: func(words []string) []string { return commandChoices(cmd.Root(), words) }}
	case "DEPTH", "JUPYTER_FLAG":
		return value{}
	case "NOTEBOOK":
		return fileValue("ipynb")
	case "SOURCE":
		return fileValue("md", "ipynb")
	}
	return fileValue()
}

func flagValue(cmd *cobra.Command, f *pflag.Flag) value {
	switch kind := f.Value.Type(); {
	case kind == "bool":
		return value{}
	case kind == "duration":
		return value{placeholder: "TIME"}
	case !strings.HasPrefix(kind, "string"):
		return value{placeholder: "N"}
	}
	switch f.Name {
	case "lang":
		return nameValue(string(message.English), string(message.Spanish)).called("en|es")
	case "kernel":
		return nameValue(string(install.GoNB), string(install.BuiltIn))
	case "referee":
		return nameValue("showdown", "model")
	case "method":
		return value{placeholder: "NAME", names: methodChoices}
	case "game":
		return gameValue()
	case "bot", "opponent":
		names := roster.Names()
		if cmd.Name() == "play" {
			names = append(names, "me")
		}
		return fileValue("go").or(names...).called("PLAYER")
	case "teams":
		return fileValue().or(scripted.TeamNames()...).called("PATH")
	case "from":
		if cmd.Name() == "train" {
			return fileValue().or("shipped")
		}
	case "reward", "evaluate":
		return fileValue("go")
	case "pgn", "weights", "examples", "worksheet", "journal", "compare":
		return fileValue()
	case "out", "lesson":
		return fileValue().called("PATH")
	case "dir", "data", "replays":
		return value{placeholder: "DIR", path: folderPath}
	case "addr", "server":
		return value{placeholder: "ADDRESS"}
	case "name", "challenge", "host":
		return nameValue()
	}
	return value{placeholder: "TEXT"}
}

// gameAmong returns the built-in game of the first argument. The usual game stands
// in for any other, since pressing Tab must not run a script.
func gameAmong(args []string) game.Game {
	if len(args) > 0 {
		if g, err := games.Open(args[0]); err == nil {
			return g
		}
	}
	return games.Usual()
}

func playerChoices(args []string) (names []string) {
	for _, name := range players.Names(gameAmong(args)) {
		names = append(names, strings.SplitAfter(name, ":")[0]) // the DEPTH of search:DEPTH is left to type
	}
	return names
}

func methodChoices(args []string) []string {
	_, err := tableMethod("?", gameAmong(args))
	if unknown, ok := errors.AsType[*game.NameError](err); ok {
		return unknown.Known
	}
	return nil
}

func commandChoices(root *cobra.Command, words []string) (names []string) {
	if group, rest, err := root.Find(words); err == nil && len(rest) == 0 {
		for _, sub := range group.Commands() {
			if sub.IsAvailableCommand() {
				names = append(names, sub.Name())
			}
		}
	}
	return names
}
