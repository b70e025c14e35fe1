package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/players"
	"github.com/samuel/samuel/kernelext/internal/textfile"
	"github.com/samuel/samuel/kernelext/store"
	"github.com/samuel/samuel/kernelext/view"
	"github.com/samuel/samuel/kernelext/worker"
)

func (a *app) painter() view.Painter { return view.Painter{Lang: a.lang} }

// openScript starts a script that must define function. What it prints goes to standard error.
func (a *app) openScript(cmd *cobra.Command, path, function string) (*worker.Script, error) {
	prints := &worker.Excerpt{Name: filepath.Base(path), Lang: a.lang, Show: func(line string) { fmt.Fprintln(cmd.ErrOrStderr(), line) }}
	s, err := worker.Open(path, worker.Options{Seed: a.seed + uint64(len(a.scripts)), Output: prints, Context: cmd.Context()})
	if err != nil {
		return nil, err
	}
	if a.scripts = append(a.scripts, s); function == "" {
		return s, nil
	}
	return s, s.Require(function)
}

func (a *app) closeScripts() {
	for _, s := range a.scripts {
		_ = s.Close() // it only ends a process
	}
}

// openPlayer returns the player that a PLAYER argument names.
func (a *app) openPlayer(cmd *cobra.Command, g game.Game, name string) (game.Player, error) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".go":
		return a.openScript(cmd, name, "Move")
	case ".agent":
		agent, err := store.LoadAgent(name, g)
		if err != nil {
			return nil, err
		}
		return agent.Policy(), nil
	}
	return players.Open(g, name)
}

// openRules returns the game that a GAME argument names. A text file is a maze's map.
func openRules(name string) (game.Game, error) {
	if !strings.EqualFold(filepath.Ext(name), ".txt") {
		return games.Open(name)
	}
	text, err := textfile.Read(name, worker.MaxSource)
	if err != nil {
		return nil, err
	}
	return maze.New(text, 0)
}

// openGame reads the arguments GAME PLAYER..., in that order.
func (a *app) openGame(cmd *cobra.Command, args []string) (game.Game, []game.Player, error) {
	g, err := openRules(args[0])
	list := make([]game.Player, len(args)-1)
	for i := 0; err == nil && i < len(list); i++ {
		list[i], err = a.openPlayer(cmd, g, args[i+1])
	}
	return g, list, err
}
