package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/players"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/chess/uci"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func (a *app) painter() view.Painter { return view.Painter{Lang: a.lang} }

// excerpt shows the start of what a script prints, on standard error.
func (a *app) excerpt(cmd *cobra.Command, path string) *worker.Excerpt {
	return &worker.Excerpt{Name: filepath.Base(path), Lang: a.lang, Show: func(line string) { fmt.Fprintln(cmd.ErrOrStderr(), line) }}
}

// openScript starts a script that must define function, unless that is "".
func (a *app) openScript(cmd *cobra.Command, path, function string) (*worker.Script, error) {
	s, err := worker.Open(textfile.Local(), path, worker.Options{Seed: a.seed + uint64(len(a.scripts)), Output: a.excerpt(cmd, path), Context: cmd.Context()})
	if fault, ok := errors.AsType[*worker.Fault](err); ok && fault.Key == "script.name.unknown" {
		return nil, message.Refusal("folder.elsewhere", err)
	} else if err != nil {
		return nil, err
	}
	if a.scripts = append(a.scripts, s); function == "" {
		return s, nil
	}
	return s, s.Require(function)
}

func (a *app) closePlayers() {
	for _, s := range a.scripts {
		_ = s.Close() // it only ends a process
	}
	for _, e := range a.engines {
		e.Close()
	}
}

// openPlayer returns the player that a PLAYER argument names.
func (a *app) openPlayer(cmd *cobra.Command, g game.Game, name string) (game.Player, error) {
	if kind, spec, _ := strings.Cut(name, ":"); strings.EqualFold(kind, "uci") {
		return a.enginePlayer(cmd, g, spec)
	}
	if _, judge, isSearch := cutSearch(name); !isSearch && !isPresent(name) && isPresent(judge) {
		return nil, message.Refusal("command.player.judged", judge, name)
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".go":
		return a.scriptPlayer(cmd, g, name)
	case ".agent":
		return a.agentPlayer(cmd, g, name)
	}
	p, err := players.Open(g, name)
	if _, evaluator, _ := strings.Cut(name, ","); err != nil && (isFolder(name) || isFolder(evaluator)) {
		return a.scriptPlayer(cmd, g, name)
	} else if err != nil {
		return nil, err
	}
	return interruptible(cmd.Context(), players.Timed(p, a.moveTime)), players.Ready(p, g)
}

// enginePlayer starts the outside engine of a "uci:PATH[,Option=Value…]".
func (a *app) enginePlayer(cmd *cobra.Command, g game.Game, spec string) (game.Player, error) {
	if !games.Of(g).UCI {
		return nil, message.Refusal("chess.engine.other-game", g.Name())
	}
	engine, err := uci.Open(cmd.Context(), spec, a.moveTime)
	if err != nil {
		return nil, err
	}
	a.engines = append(a.engines, engine)
	return engine, nil
}

// cutSearch parts "search:DEPTH,FILE" at its comma.
func cutSearch(name string) (searcher, path string, found bool) {
	searcher, path, found = strings.Cut(name, ",")
	return searcher, path, found && strings.HasPrefix(strings.ToLower(searcher), "search:")
}

// agentPlayer opens "FILE.agent", or "search:DEPTH,FILE.agent" for a search by the agent's evaluation.
func (a *app) agentPlayer(cmd *cobra.Command, g game.Game, name string) (game.Player, error) {
	searcher, path, found := cutSearch(name)
	if !found {
		return agents.LoadPlayer(textfile.Local(), name, g)
	}
	limits, err := players.Open(g, searcher)
	if err != nil {
		return nil, err
	}
	p := limits.(search.Player)
	if p.Evaluate, err = agents.LoadEvaluation(textfile.Local(), path, g); err != nil {
		return nil, err
	}
	return interruptible(cmd.Context(), players.Timed(p, a.moveTime)), nil
}

// scriptPlayer opens "FILE.go", or "search:DEPTH,FILE.go" for a search by the file's Evaluate. A folder does for the file.
func (a *app) scriptPlayer(cmd *cobra.Command, g game.Game, name string) (game.Player, error) {
	searcher, path, found := cutSearch(name)
	if !found {
		script, err := a.openScript(cmd, name, "")
		if err != nil {
			return nil, err
		}
		return script.Player()
	}
	limits, err := players.Open(g, searcher)
	if err != nil {
		return nil, err
	}
	script, err := a.openScript(cmd, path, "Evaluate")
	if err != nil {
		return nil, err
	}
	return script.Searcher(players.Timed(limits, a.moveTime).(search.Player)), nil
}

// openRules returns the game that a GAME argument names: a Go file has rules, and a text file a maze's map.
func (a *app) openRules(cmd *cobra.Command, name string) (game.Game, error) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".go":
		return a.openOwnGame(cmd, name)
	case ".txt":
		text, err := textfile.Read(name, worker.MaxSource)
		if err != nil {
			return nil, err
		}
		return games.FromMap(text)
	}
	g, err := games.Open(name)
	if err != nil && isFolder(name) {
		return a.openOwnGame(cmd, name)
	}
	return g, err
}

func isPresent(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// isFolder is asked only of a name that is not built in, so that a folder called "random" changes no command.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// openOwnGame tries the rules out first. If they fail later, the command is cancelled with their fault.
func (a *app) openOwnGame(cmd *cobra.Command, path string) (game.Game, error) {
	script, err := a.openScript(cmd, path, "")
	if err != nil {
		return nil, err
	}
	g, err := script.Game(a.abandon)
	if err != nil {
		return nil, err
	}
	tryRules(g)
	return g, context.Cause(cmd.Context())
}

// tryRules returns how many boards it has tried, which in a big game are not all.
func tryRules(g game.Game) int {
	const most = 20_000
	if positions, err := game.Positions(g, most); err == nil {
		return len(positions)
	}
	return most
}

// openGame reads the arguments GAME PLAYER..., in that order.
func (a *app) openGame(cmd *cobra.Command, args []string) (game.Game, []game.Player, error) {
	g, err := a.openRules(cmd, args[0])
	list := make([]game.Player, len(args)-1)
	for i := 0; err == nil && i < len(list); i++ {
		list[i], err = a.openPlayer(cmd, g, args[i+1])
	}
	return g, list, err
}
