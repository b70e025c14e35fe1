package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/probe"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) script() *cobra.Command {
	return a.group("script", "command.script", a.scriptNew(), a.scriptCheck())
}

func (a *app) scriptNew() *cobra.Command {
	starterKinds := []string{"player", "reward", "evaluator"}
	return a.command("new KIND [FILE]", "command.script.new", func(cmd *cobra.Command, args []string) error {
		kind := strings.ToLower(args[0])
		if !slices.Contains(starterKinds, kind) {
			return message.Refusal("command.script.kind", args[0], starterKinds)
		}
		name, starter := append(args, kind)[1], a.lang.Text(message.In("starter", kind))+"\n"
		if inGoModule(name) {
			starter = "//go:build ignore\n\npackage main\n\n" + starter
		}
		path, err := createFile(name, ".go", starter)
		if err != nil {
			return err
		}
		return a.report(cmd, nil, a.lang.Text("command.script.written", path)+"\n"+a.lang.Text("command.script.written.game", path))
	})
}

// inGoModule reports whether a file lies in a Go module, such as a clone of SAMUEL.
// There the go command would take a script for part of a package, and fail to build it.
func inGoModule(file string) bool {
	path, err := filepath.Abs(file)
	for err == nil && path != filepath.Dir(path) {
		path = filepath.Dir(path)
		if _, err := os.Stat(filepath.Join(path, "go.mod")); err == nil {
			return true
		}
	}
	return false
}

func (a *app) scriptCheck() *cobra.Command {
	var name string
	cmd := a.command("check FILE", "command.script.check", func(cmd *cobra.Command, args []string) error {
		g, err := a.openRules(cmd, name)
		if err != nil {
			return err
		}
		script, err := a.openScript(cmd, args[0], "")
		if err != nil {
			return err
		}
		trials, err := probe.Run(script, g, game.NewDice(a.seed, 0))
		if fault, ok := errors.AsType[*probe.Fault](err); ok {
			fmt.Fprintln(cmd.ErrOrStderr(), a.painter().Board(fault.State).Text)
			return failure{suggestGame(fault.Err, args[0])}
		} else if err != nil {
			return a.checkRules(cmd, script, err)
		}
		var lines []string
		for _, t := range trials {
			if t.Battles > 0 {
				lines = append(lines, a.lang.Text("stadium.script.passed", t.Function, t.Battles))
				continue
			}
			if t.Rounds > 0 {
				lines = append(lines, a.lang.Text("matrix.script.passed", t.Function, t.Rounds))
				continue
			}
			lines = append(lines, a.lang.Text("command.script.passed", t.Function, t.Boards))
			if t.Doubt != nil {
				lines = append(lines, a.lang.Text("command.script.doubt", t.Doubt))
			}
		}
		return a.report(cmd, map[string]any{"functions": trials}, strings.Join(lines, "\n"))
	})
	cmd.Flags().StringVar(&name, "game", games.Usual().Name(), a.lang.Text("command.script.game"))
	a.withSeed(cmd)
	a.withJSON(cmd)
	return cmd
}

// checkRules tries the game that a script declares. With none, it returns the complaint that was made of the script.
func (a *app) checkRules(cmd *cobra.Command, script *worker.Script, complaint error) error {
	if fault, ok := errors.AsType[*worker.Fault](complaint); !ok || !strings.HasPrefix(string(fault.Key), "script.role.") {
		return complaint
	}
	g, err := script.Game(a.abandon)
	if fault, ok := errors.AsType[*worker.Fault](err); ok && fault.Key == "script.role.rules" {
		return complaint
	} else if err != nil {
		return err
	}
	boards := tryRules(g)
	if err := context.Cause(cmd.Context()); err != nil {
		return err
	}
	return a.report(cmd, map[string]any{"functions": []probe.Trial{{Function: "Rules", Boards: boards}}},
		a.lang.Text("command.script.rules", strings.TrimPrefix(g.Name(), "own:"), boards))
}

// suggestGame points to --game if the script at path failed by calling a method of another game.
func suggestGame(err error, path string) error {
	fault, ok := errors.AsType[*worker.Fault](err)
	if !ok {
		return err
	}
	if name, ok := strings.CutPrefix(string(fault.Key), "lab.only-"); ok && slices.Contains(games.Names(), name) {
		return message.Failure("command.script.its-game", err, path, name)
	}
	if fault.Key == "lab.not-here" {
		return message.Failure("command.script.other-game", err, games.Names())
	}
	return err
}
